import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createBot } from '../../src/bots/bots';
import { bestTarget } from '../../src/run/auto';
import { gameContent } from '../../src/run/setup/games';
import { Run } from '../../src/run/run';
import { confirmationFor } from '../../src/presenter/actions/confirmations';
import { isRisky } from '../../src/tui/screens/play/is-risky';
import { launch, tempHome } from '../support/pty';

// prettier-ignore
const MOVES = { n: 'up', s: 'down', w: 'left', e: 'right', nw: 'y', ne: 'u', sw: 'b', se: 'n' };

function homeWith(settings) {
  const home = tempHome();
  const all = { version: 1, animation: false, hints: false, ...settings };
  writeFileSync(join(home, 'settings.json'), JSON.stringify(all));
  return home;
}

function boardFile(home, text) {
  writeFileSync(join(home, 'board.txt'), text);
  return join(home, 'board.txt');
}

/** The keys on the hint row that make an action, if it can be made without choosing a target. */
function keysFor(run, action) {
  const best = ['attack', 'spray'].includes(action.type) && bestTarget(run, action.type)?.id;
  if (action.type === 'move') return [MOVES[action.dir]];
  if (action.type === 'choose') return [...Array(action.index).fill('down'), 'enter'];
  if (action.type === 'attack') return (action.target ?? best) === best ? ['tab'] : undefined;
  if (action.type === 'spray')
    return action.target === best ? (best ? ['r', 'enter'] : ['r']) : undefined;
  return { wait: ['.'], pickup: ['p'] }[action.type];
}

/** The first seed on which a bot comes to this end in few keys, and those keys. */
function script(game, options, bot, status, most) {
  for (let number = 0; number < 500; number++) {
    const run = Run.start({ game, seed: `s${number}`, options });
    const next = createBot(bot, run);
    const steps = [];
    while (!run.view.ending && steps.length < most) {
      const action = next();
      const pressed = keysFor(run, action);
      if (!pressed) break;
      // Blows that cannot be the last may be typed ahead, which saves most of the time.
      const isQuick = game === 'arena' && action.type === 'attack' && !isRisky(run, action);
      const question = confirmationFor(run, action);
      if (question && !question.onTheMap) pressed.push('enter');
      steps.push(...pressed.map((key) => ({ key, isQuick })));
      run.act(action);
    }
    if (run.view.status === status) return { seed: run.setup.seed, steps };
  }
  throw new Error(`No short run of ${game} ends as ${status}`);
}

const EASY = { stupid: 1, smart: 1 };
const SMALL = { width: 3, height: 3, enemies: 25 };

test.each([
  ['bugs', 'won', EASY, 'careful', 20, /Victory +Felled every foe/],
  ['bugs', 'lost', { stupid: 4, smart: 3 }, 'random', 10, /Defeat +Routed by a bug/],
  ['crawl', 'won', {}, 'careful', 12, /Victory +Found the treasure/],
  ['crawl', 'lost', {}, 'random', 3, /Defeat +(Killed|Caught) by/],
  ['quest', 'won', SMALL, 'rush', 14, /Victory +Felled every foe[^]*[1-9]\d* gold/],
  ['quest', 'lost', SMALL, 'rush', 14, /Defeat +Slain by/],
  ['arena', 'won', {}, 'rush', 200, /Victory +Won every bout/],
  ['arena', 'lost', {}, 'random', 6, /Defeat +Slain by/],
])(
  'from the title screen, %s is %s by key presses',
  async (id, status, options, bot, most, end) => {
    const { seed, steps } = script(id, options, bot, status, most);
    const { name } = gameContent(id);
    const game = launch([], { home: homeWith({ lastChoices: { [id]: options } }) });
    await game.waitFor('[q] quit');
    game.clickOn(name);
    await game.waitFor('[Enter] begin');
    game.press('end', seed, 'enter');
    await game.waitFor('[?] help  [Esc] settings');
    for (const { key, isQuick } of steps) {
      if (isQuick) game.send(key);
      else await game.tap(key);
      await game.caughtUp();
    }
    await game.waitFor(end);
    await game.waitFor(new RegExp(`Retry this seed +${seed}`));
  },
);

test('the log scrolls, the wheel takes it back, and the history holds it all', async () => {
  const home = homeWith({});
  const game = launch(['play', 'quest', '--board', boardFile(home, '@.o\no = orc\n')], { home });
  await game.waitFor('Pick your fights');
  await game.tap(...'ananananan');
  await game.waitFor('Turn 11');
  await game.waitFor((text) => !text.includes('Pick your fights'));
  for (let turn = 0; turn < 10; turn++) game.wheel('up');
  await game.waitFor(/Log .*\[PgDn\] more.*\n.*Pick your fights/);
  game.press('m');
  await game.waitFor(/Message history[^]*Pick your fights([^]*nothing here to attack){5}/);
});

test('a click travels to a square, round a trap', async () => {
  const home = homeWith({});
  const board = boardFile(home, '..............\n.@.T..X.......\n..............\n');
  const game = launch(['play', 'crawl', '--board', board], { home });
  await game.waitFor('[Esc] settings');
  const { x, y } = game.find('@');
  game.click(x + 10, y);
  await game.waitFor(/Victory[^]*7 turns/);
});

test('a burst of 50 queued moves towards an unseen foe stops at the sight of it', async () => {
  const home = homeWith({ animation: true });
  const board = boardFile(home, `@${'.'.repeat(38)}B${'.'.repeat(20)}\n`);
  const game = launch(['play', 'bugs', '--seed', '1', '--board', board], { home });
  await game.waitFor('nothing');
  game.press(...Array(50).fill('right'));
  const text = await game.waitFor('Careful!');

  const run = Run.start({
    game: 'bugs',
    seed: '1',
    board: { rows: [`@${'.'.repeat(38)}B${'.'.repeat(20)}`], legend: {} },
  });
  while (run.view.entities.length === 0) run.act({ type: 'move', dir: 'e' });
  expect(run.chronicle.actions).toBeLessThan(50);
  expect(text).toMatch(new RegExp(`Turn ${run.view.turn + 1}\\b`));
  game.press('r');
  await game.waitFor(/Spray RAID|mist up/);
});

test('play --bot is watched until a key takes over', async () => {
  const game = launch(['play', 'quest', '--seed', '1', '--bot', 'rush'], { home: homeWith({}) });
  await game.waitFor('Turn 3');
  game.press('space');
  await game.waitFor(/You take over[^]*\[arrows\] move/);
});
