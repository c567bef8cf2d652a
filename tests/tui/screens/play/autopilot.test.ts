import { FRONT_ENDS } from '../../../support/front-ends';
import { keyboardOf } from '../../../support/keyboard';
import { playing } from '../../../support/playing';
import { withStrikers } from '../../../support/strikers';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function pressAndWatch(game, ...keys) {
  game.press(...keys);
  jest.runAllTimers();
}

const lastNote = (game) => game.app.top.panes.log.lines.at(-1).text;

test('Space waits out the whole turn, and says so where there is no waiting', () => {
  const town = playing('bugs', ['@..........b']);
  town.press('space');
  expect(town.run.view).toMatchObject({ turn: 1, actionsLeft: 2 });
  town.press('.', 'space');
  expect(town.run.view).toMatchObject({ turn: 2, actionsLeft: 2 });
  const cave = playing('crawl', ['@...X']);
  cave.press('space');
  expect(lastNote(cave)).toBe('There is no waiting in this game.');
});

test('a fight with no risk is over before any time has passed', () => {
  const legend = { p: 'plate-armour', s: 'large-shield', w: 'sword', f: 'dwarf' };
  const game = playing('quest', ['@pswff'], { legend, settings: { animation: true } });
  game.press('e', 'p', 'e', 'p', 'e', 'p', 'e', 'f');
  expect(game.run.view.foesLeft).toBe(1);
});

test('a second f goes on with a bout in which any blow could kill', () => {
  const game = playing('arena', undefined, { seed: '7' });
  while (game.run.view.choices.length > 0) pressAndWatch(game, 'enter', 'f');
  expect(lastNote(game)).toBe('The next exchange could kill you. Fight on again to risk it.');
  const { actions } = game.run.chronicle;
  pressAndWatch(game, 'f');
  expect(game.run.chronicle.actions).toBeGreaterThan(actions);
});

test('with nothing left to explore, it walks to the only stairs and names the key', () => {
  const game = playing('descent', ['@..>'], { legend: { '>': 'stairs' } });
  pressAndWatch(game, 'o');
  expect(lastNote(game)).toBe('Nothing is left to explore but the stairs. [Enter] takes them.');
  expect(game.run.view).toMatchObject({ status: 'playing', player: { x: 3 } });
});

test('in the Descent, Tab closes in on a foe and Shift+Tab keeps attacking it', () => {
  const game = playing('descent', ['@..H', '...>'], {
    legend: { '>': 'stairs', H: 'miner' },
    content: withStrikers('strike', 'hunt'),
  });
  expect(game.hints()).toContain('[Tab] go to foe');
  for (let press = 0; press < 3 && game.hints().includes('go to foe'); press++)
    pressAndWatch(game, 'tab');
  expect(game.hints()).toContain('[Tab] hit dwarf miner');
  const [{ actions }, { health }] = [game.run.chronicle, game.run.view.player];
  pressAndWatch(game, 'shift+tab');
  expect(game.run.chronicle.actions).toBeGreaterThan(actions + 1);
  const blows = game.run.chronicle.entries.filter(
    ({ action, events }) =>
      action > actions &&
      events.some((it) => it.type === 'health' && it.who.id === game.run.view.player.id),
  );
  expect(blows).toHaveLength(game.run.view.player.health < health ? 1 : 0);
});

const inTheDescent = (rows, legend, content?) =>
  playing('descent', rows, { content, legend: { '>': 'stairs', ...legend } });

test('a walk that a foe stops names the key that goes on', () => {
  const game = inTheDescent(['>@..b.......'], { b: 'smart-bug' });
  for (let press = 0; press < 3; press++) pressAndWatch(game, 'o');
  expect(game.app.top.panes.log.lines.map(({ text }) => text).join()).toMatch(
    /the bug[^,]* \[Tab\] goes towards it\./,
  );
});

test.each([
  ['>@w..b', true],
  ['>@wb', false],
])('with no safe way to the foe in %s, waiting is advised only if it is safe', (row, isSafe) => {
  const game = inTheDescent([row], { b: 'smart-bug', w: 'web' });
  pressAndWatch(game, 'tab');
  expect(lastNote(game)).toMatch(/^You know no safe way there\./);
  expect(lastNote(game).endsWith('. [Space] waits for it.')).toBe(isSafe);
});

test('waiting is not advised for a foe that will only wait', () => {
  const game = inTheDescent(['>@w..v'], { v: 'egg', w: 'web' });
  pressAndWatch(game, 'tab');
  expect(lastNote(game)).toBe('You know no safe way there.');
});

test('the stairs key is not advised when the way to the stairs is what is blocked', () => {
  const game = inTheDescent(['@*>'], { '*': 'gas' });
  pressAndWatch(game, 'enter');
  expect(lastNote(game)).toMatch(/Douse your torch to cross it\.$/);
});

test('a walk that stops in reach of such a foe offers neither Tab nor waiting', () => {
  const game = inTheDescent(['>@wb'], { b: 'smart-bug', w: 'web' });
  pressAndWatch(game, 'o');
  expect(lastNote(game)).toBe('You stop: the bug is too close.');
});

test('Tab asks before it walks under an archer’s aim, and a held Tab is no answer', () => {
  const game = inTheDescent(['>@....Al'], { A: 'archer', l: 'lamp' }, withStrikers('strike'));
  pressAndWatch(game, 'space', 'tab');
  expect(lastNote(game)).toMatch(/strike first.* \[Tab\] again goes anyway\.$/);
  const { x } = game.run.view.player;
  game.terminal.send({ type: 'key', key: 'tab', queued: false, held: true });
  jest.runAllTimers();
  expect(game.run.view.player.x).toBe(x);
  pressAndWatch(game, 'tab');
  expect(game.run.view.player.x).toBe(x + 2);
});

describe('at a fork', () => {
  function fork(rows = ['>@..>'], legend = {}) {
    const game = inTheDescent(rows, legend);
    for (const it of game.run['world'].entities.all())
      if (it.kind === 'stairs') it.leadsTo = { floor: 'Cellars', twist: 'slick' };
    game.press('.');
    return game;
  }

  test('exploring ends by asking which way, and Enter walks there and goes down', () => {
    const game = fork();
    pressAndWatch(game, 'o');
    expect(game.text()).toContain('Which way down?');
    pressAndWatch(game, 'tab', 'enter');
    expect(game.run.view).toMatchObject({ status: 'won', player: { x: 4 } });
  });

  /** An egg comes into sight on the way east, and stops the walk. */
  const interruptedFork = () => fork(['>@.....>.e'], { e: 'egg' });

  test('after an interruption, Enter goes on to the flight that was picked', () => {
    const game = interruptedFork();
    pressAndWatch(game, 'enter', 'tab', 'enter');
    expect([lastNote(game), game.run.view.status]).toEqual(['You see an egg.', 'playing']);
    pressAndWatch(game, 'enter');
    expect(game.run.view).toMatchObject({ status: 'won', player: { x: 7 } });
  });

  test('and so does descend in plain mode', async () => {
    const { run } = interruptedFork();
    const { said } = await FRONT_ENDS.plain(run, { lines: ['descend', '2', 'descend'] });
    expect(said).toContain('You see an egg.');
    expect(said.match(/Which way down/g)).toHaveLength(1);
    expect(run.view).toMatchObject({ status: 'won', player: { x: 7 } });
  });

  test('a held Enter does not go down', () => {
    const game = fork();
    const { type, repeat } = keyboardOf(game.terminal);
    type('enter', 400);
    repeat('enter', 30, 30);
    jest.runAllTimers();
    expect(game.run.view.status).toBe('playing');
  });
});

test('a chest is opened by a press of explore, but not by its repeats', () => {
  const open = (press) => {
    const game = playing('descent', ['@...C....>'], {
      legend: { '>': 'stairs', C: 'chest' },
    });
    press(game);
    jest.runAllTimers();
    return game.run.view.choices.length > 0;
  };
  const repeat = { type: 'key', key: 'o', queued: false, held: true };
  expect(open((game) => game.press('o'))).toBe(true);
  expect(open((game) => game.terminal.send(repeat))).toBe(false);
  expect(open((game) => (game.press('o'), game.terminal.send(repeat)))).toBe(false);
});
