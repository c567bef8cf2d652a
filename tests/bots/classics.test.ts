import { botNames, createBot } from '../../src/bots/bots';
import { Run } from '../../src/run/run';

const CAP = 20_000;

/** Plays to the end, and fails if the rules refuse an action or the bot stalls. */
function finish(run, name) {
  const bot = createBot(name, run);
  const actions = [];
  while (!run.view.ending) {
    actions.push(bot());
    const refusal = run.refusal(actions.at(-1));
    if (refusal || actions.length > CAP)
      throw new Error(`${run.setup.seed}: ${refusal ?? 'stalled'}`);
    run.act(actions.at(-1));
  }
  return { ...run.view, actions };
}

const playMany = (game, name, runs, options = {}) =>
  Array.from({ length: runs }, (_, seed) =>
    finish(Run.start({ game, seed: `bots-${seed}`, options }), name),
  );
const onBoard = (game, rows, legend = {}, options = {}) =>
  Run.start({ game, seed: 'board', board: { rows, legend }, options });

describe.each([
  ['bugs', { night: false, obstacles: false, reveal: true }],
  ['bugs', { smart: 0, stupid: 2, width: 30 }],
  ['crawl', { night: true, obstacles: true, traps: 20, enemies: 10 }],
  ['crawl', { width: 3, height: 3, traps: 4, enemies: 1 }],
  ['quest', { race: 'hobbit', width: 9, height: 7, items: 30, armed: 60, obstacles: true }],
  ['quest', { race: 'elf', width: 5, height: 5, enemies: 20, items: 80 }],
  ['arena', { creature: 'imp' }],
])('%s with %j', (game, options) => {
  test.each(botNames(game))('%s finishes with legal actions, the same way each time', (name) => {
    const [first] = playMany(game, name, 2, options);
    expect(playMany(game, name, 1, options)[0].actions).toEqual(first.actions);
  });

  test('careful can take over in mid-run', () => {
    const run = Run.start({ game, seed: 'takeover', options });
    const opener = createBot('rush', run);
    for (let count = 0; count < 3 && !run.view.ending; count++) run.act(opener());
    expect(finish(run, 'careful').status).not.toBe('playing');
  });
});

test('asking a bot changes nothing in the run', () => {
  for (const game of ['bugs', 'crawl', 'quest', 'arena']) {
    const run = Run.start({ game, seed: 'still' });
    const before = JSON.stringify(run.state());
    for (const name of botNames(game)) createBot(name, run)();
    expect(JSON.stringify(run.state())).toBe(before);
  }
});

test('an unknown bot is refused with the known ones', () => {
  expect(() => createBot('constructor', Run.start({ game: 'bugs', seed: '1' }))).toThrow(
    'the bots are random, rush, careful',
  );
});

test('in Bug Hunt, careful ends its first turn in a mist, out of reach', () => {
  const run = onBoard('bugs', ['..@..B'], {}, { night: false, reveal: true });
  const bot = createBot('careful', run);
  run.act(bot());
  const { player, events } = run.act(bot());
  expect(player).toMatchObject({ x: 1, mist: true, resolve: 5 });
  expect(events.filter(({ type }) => type === 'attack')).toEqual([]);
});

test('in the Crawl, careful crosses the edge to get round a wall of traps', () => {
  const { status, actions } = finish(
    onBoard('crawl', ['.@TX...', '..T....', '..T....']),
    'careful',
  );
  expect(status).toBe('won');
  expect(actions).toEqual(Array(5).fill({ type: 'move', dir: 'w' }));
});

test.each([
  ['bugs', ['@.#.b']],
  ['crawl', ['T@..TX']],
  ['crawl', ['###', '#@#', '###', '.X.']],
])('careful resigns a %s board that cannot be won: %j', (game, rows) => {
  const run = onBoard(game, rows, {}, { night: false });
  expect(finish(run, 'careful').ending.how).toBe('resigned');
});

describe('in Quest, careful', () => {
  test('swaps a dagger for a sword before it fights', () => {
    const run = onBoard('quest', ['@d.s.e'], { d: 'dagger', s: 'sword', e: 'elf' });
    const { actions, player } = finish(run, 'careful');
    const deeds = actions.map(({ type }) => type).filter((type) => type !== 'move');
    expect(deeds.slice(0, 4)).toEqual(['pickup', 'drop', 'pickup', 'attack']);
    expect(player.inventory.map(({ kind }) => kind)).toEqual(['sword']);
  });

  test('waits for dawn before it faces an orc', () => {
    const run = onBoard('quest', ['@....o'], { o: 'orc' });
    const bot = createBot('careful', run);
    let action;
    while ((action = bot()).type !== 'attack') run.act(action);
    expect(run.view).toMatchObject({ turn: 10, phase: 'day' });
  });

  test('Q10: leaves when no fight can be won', () => {
    const content = structuredClone(onBoard('quest', ['@h'], { h: 'human' }).content);
    content.creatures.dwarf.fighting.defence = 99;
    const board = { rows: ['@.d'], legend: { d: 'dwarf' } };
    for (const name of ['careful', 'rush']) {
      const run = Run.start({ game: 'quest', seed: '1', board, content });
      expect(finish(run, name).ending.how).toBe('exit');
    }
  });
});
