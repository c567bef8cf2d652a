import { createBot } from '../../src/bots/bots';
import { playOut } from '../../src/bots/sim/play-out';
import { Run } from '../../src/run/run';
import { firstDivergence } from '../../src/storage/replays/verify';
import { readReplay } from '../../src/storage/replays/replay-file';
import { ranked } from '../../src/presenter/reports/ranking';
import { ATTACK, changed, isRefused, quest, WAIT } from '../support/classics';
import { stateOf, tempSaves } from '../support/saves';
import { scenario } from '../support/scenario';

const counts = ({ entities }) =>
  ['trap', 'enemy', 'wraith'].map((kind) => entities.filter((it) => it.kind === kind).length);
const DEEPER = { type: 'choose', index: 0 };

describe('B12', () => {
  // Each bug is walled in, so that only the player decides what is seen.
  const TOWN = ['###..........###', '#b#.....@....#b#', '###..........###'];
  const pass = (game, turns) => Array.from({ length: 2 * turns }, () => game.act(WAIT)).at(-1);

  test('after ten dark turns with no bug in sight, the nearest is heard', () => {
    const game = scenario('bugs', TOWN);
    expect(pass(game, 9).sounds).toBeUndefined();
    expect(pass(game, 1).sounds).toEqual([{ sound: 'skittering', dir: 'e' }]);
    game.move('w');
    expect(game.move('w').sounds).toEqual([{ sound: 'skittering', dir: 'w' }]);
  });

  test('a sight of one, or daylight, starts the count again', () => {
    const game = scenario('bugs', TOWN);
    pass(game, 12);
    expect(game.act({ type: 'night', on: false }).sounds).toBeUndefined();
    game.act({ type: 'night', on: true });
    expect(pass(game, 9).sounds).toBeUndefined();
    expect(pass(game, 1).sounds).toHaveLength(1);
  });

  test('it changes no roll and no event, and a run without the rule keeps no trace of it', () => {
    const content = changed('bugs', ({ rules }) => delete rules.nearestHeard);
    const [now, old] = [undefined, content].map((it) => scenario('bugs', TOWN, { content: it }));
    expect({ ...pass(now, 11), sounds: undefined }).toEqual(pass(old, 11));
    expect(now.behaviour.asked).toEqual(old.behaviour.asked);
    old.act({ type: 'night', on: false });
    expect(old.world.progress).not.toHaveProperty('foeSeenAt');
  });
});

describe('C6', () => {
  const atTreasure = (options) => {
    const game = scenario('crawl', ['#####', '#@XE#', '#####'], { options });
    return { ...game, won: game.move('e') };
  };

  test('without the option the treasure ends the run', () => {
    const { won } = atTreasure({});
    expect(won.ending).toEqual({ status: 'won', how: 'treasure' });
    expect(won).not.toHaveProperty('streak');
  });

  test('with it, enemies stand still while the player picks a harder board, which holds what was said', () => {
    const game = atTreasure({ streak: 2 });
    expect(game.won).toMatchObject({ status: 'playing', streak: 2 });
    expect(game.won.choices[0].holds).toEqual({ trap: 14, enemy: 7, wraith: 1 });
    expect(isRefused(game.move('w'))).toBe(true);
    expect(counts(game.act(DEEPER))).toEqual([14, 7, 1]);
  });

  test('climbing out is a win', () => {
    const view = atTreasure({ streak: 1 }).act({ type: 'choose', index: 1 });
    expect(view).toMatchObject({ status: 'won', streak: 1 });
  });

  test("a streak's boards are the seed's classic one, and then the same however they are reached", () => {
    const start = (streak) => Run.start({ game: 'crawl', seed: '1', options: { streak } });
    const layout = ({ view }) =>
      [view.player, ...view.entities].map(({ kind, x, y }) => [kind, x, y]);
    const run = start(1);
    expect(layout(run)).toEqual(layout(start(0)));
    for (const bot = createBot('careful', run); run.view.choices.length === 0 && !run.view.ending;)
      run.act(bot());
    run.act(DEEPER);
    expect(layout(run)).toEqual(layout(start(2)));
  });

  test.each([
    { width: 3, height: 3, traps: 0, enemies: 0 },
    { width: 3, height: 3, traps: 2, enemies: 5 },
    { width: 7, height: 4, traps: 12, enemies: 1, obstacles: true },
    {},
  ])('boards stop growing when they are full: %j', (options) => {
    const { view } = Run.start({
      game: 'crawl',
      seed: 'full',
      options: { ...options, streak: 99 },
    });
    const squares = new Set([view.player, ...view.entities].map(({ x, y }) => `${x},${y}`));
    expect(squares.size).toBe(view.entities.length + 1);
    expect(squares.size).toBeGreaterThan(0.8 * view.map.width * view.map.height);
  });
});

describe('Q11', () => {
  test('the run ends as by exit after that many commands, refused ones among them', () => {
    const game = quest(['@.H'], { limit: 3 });
    expect(game.view().turnsLeft).toBe(3);
    game.move('w');
    game.act({ type: 'night', on: false });
    expect(game.act({ type: 'look' })).toMatchObject({ status: 'playing', turnsLeft: 1 });
    expect(game.move('e').ending).toMatchObject({ status: 'quit', how: 'exit' });
    expect(quest(['@.H']).view()).not.toHaveProperty('turnsLeft');
  });

  test('felling the last foe with the last command is a win', () => {
    const game = quest(['@e'], { limit: 3 });
    game.move('e');
    game.combat.will(true, false, true, true, false);
    game.act(ATTACK);
    expect(game.act(ATTACK)).toMatchObject({ status: 'won', player: { gold: 10 } });
  });
});

describe.each([
  ['crawl', { streak: 1 }, 'streak', ({ stage }) => stage - 1],
  ['quest', { limit: 200 }, 'limit', ({ gold }) => gold],
])('%s with %j', (game, options, mode, scoreOf) => {
  test('careful play beats rash play threefold, and every run ends', () => {
    const [rash, careful] = ['rush', 'careful'].map((bot) => {
      const plan = { request: { game, seed: 'mode', options }, bot, runs: 6, maxActions: 2000 };
      const results = Array.from({ length: plan.runs }, (_, index) => playOut(plan, index + 1));
      for (const { outcome } of results) expect(['lost', 'quit']).toContain(outcome);
      return results.reduce((sum, result) => sum + scoreOf(result), 0);
    });
    expect(careful).toBeGreaterThan(3 * rash);
  });

  test('is saved, replayed, and ranked apart with no mark', () => {
    const saves = tempSaves();
    const first = saves.create(Run.start({ game, seed: '1', options }));
    const bot = createBot('careful', first.run);
    for (let count = 0; count < 30; count++) first.act(bot());
    first.close();
    const session = saves.resume();
    expect(stateOf(session.run)).toEqual(stateOf(first.run));
    for (const rash = createBot('rush', session.run); !session.run.view.ending;)
      session.act(rash());

    const { result, replay } = session.outcome();
    expect(firstDivergence(readReplay(replay))).toBeUndefined();
    expect(result).toMatchObject({ mode, marks: [] });
    expect(ranked([result], { game })).toEqual([]);
    expect(ranked([result], { game, mode })).toEqual([result]);
  });
});
