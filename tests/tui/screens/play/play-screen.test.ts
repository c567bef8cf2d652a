import { Run } from '../../../../src/run/run';
import { playing, playingRun } from '../../../support/playing';
import { atFirstCamp, onTheStairs } from '../../../support/shortcuts';

const LEGEND = { o: 'orc', s: 'sword', d: 'dagger' };
const quest = (rows) => playing('quest', rows, { legend: LEGEND });
const lastEvents = (game) => game.run.chronicle.entries.flatMap((entry) => entry.events);

beforeEach(() => jest.useFakeTimers({ now: 0, doNotFake: ['queueMicrotask'] }));
afterEach(() => jest.useRealTimers());

describe('RAID', () => {
  test('with no bug in reach it goes into the air at once', () => {
    const game = playing('bugs', ['@.....b']);
    game.press('r');
    expect(game.run.view.player.mist).toBe(true);
  });

  test('with one in reach it asks, shows its range, and can be cancelled for nothing', () => {
    const game = playing('bugs', ['@.b..']);
    game.press('r');
    const tinted = (dx) =>
      game.app.theme.tint(game.styleAt(dx, 0), 'target') === game.styleAt(dx, 0);
    expect([tinted(1), tinted(3)]).toEqual([true, false]);
    expect(game.hints()).toContain('[Enter/r] at the bug 2 east  [Tab] into the air');
    game.press('escape');
    expect(game.run.chronicle.actions).toBe(0);
    game.press('r', 'r');
    expect(game.run.view.events[0]).toMatchObject({ type: 'attack', attack: 'raid' });
  });
});

describe('Quest', () => {
  test('Q3 a cancelled prompt costs nothing, and each of the ten commands counts', () => {
    const game = quest(['@s.', '..o']);
    game.press('e', 'p', 'd', 'escape', 'x', 'n', 'e', 'escape', 'm', 'escape', '.', 'home');
    expect(game.run.view).toMatchObject({ turn: 2, status: 'playing' });
    game.press('d', 'enter', 'd', 'l', 'i', 'a', 's', 'w', 'n');
    expect(game.run.view).toMatchObject({ turn: 10, player: { x: 0, y: 0, inventory: [] } });
    game.press('x', 'enter');
    expect(game.text()).toMatch(/Ended +Went home[^]* 0 gold, 1 foe left, 10 /);
  });

  test('fight on stops at nightfall for an orc', () => {
    const game = playing('quest', ['@h'], { legend: { h: 'hobbit' }, options: { race: 'orc' } });
    game.press('e', 'f');
    jest.runAllTimers();
    expect(game.run.view).toMatchObject({ turn: 5, phase: 'night', status: 'playing' });
  });

  test('the odds card tells the attacks of both sides', () => {
    const game = quest(['@o']);
    game.press('e', 'c');
    expect(game.text()).toMatch(/Odds[^]*Win \d+%[^]*Your \w+ +67%[^]*Its \w+ +25%/);
  });
});

describe('getting about', () => {
  const LONG = ['@' + '.'.repeat(30) + 'o'];

  test.each([[['o']], [['/', 'right']]])('%j goes on by itself until any key', (keys) => {
    const game = quest(LONG);
    game.press(...keys);
    jest.advanceTimersToNextTimer(2);
    const { x } = game.run.view.player;
    expect(x).toBeGreaterThan(1);
    game.press('left');
    jest.runAllTimers();
    expect(game.run.view.player.x).toBe(x);
  });

  test('examine goes round what is in sight, and Enter travels there', () => {
    const game = quest(['@.s..o']);
    game.press(';');
    expect(game.text()).toMatch(/2 east.*\n.*sword.*\n.*Long, sharp/);
    game.press('tab');
    expect(game.text()).toMatch(/5 east[^]*attack 25 \(hits 25%\)/);
    game.press('c');
    expect(game.text()).toMatch(/Win \d+%/);
    expect(game.run.view.turn).toBe(0);
    game.press('enter');
    jest.runAllTimers();
    expect(game.run.view.player.x).toBe(5);
  });

  test('a click attacks a foe in reach, and a click on a hint presses its key', () => {
    const game = playing('bugs', ['@...', '.b.b']);
    game.click(1, 1);
    expect(game.run.view.events[0]).toMatchObject({ type: 'attack', attack: 'stomp' });
    game.terminal.clickOn('[Space]');
    expect(lastEvents(game)).toContainEqual({ type: 'waited' });
  });

  test("the examine cursor tints a foe's reach", () => {
    const game = playing('crawl', ['@..E...X']);
    const isTinted = (dx) =>
      game.app.theme.tint(game.styleAt(dx, 0), 'threat') === game.styleAt(dx, 0);
    expect(isTinted(2)).toBe(false);
    game.press(';');
    expect([1, 2, 4, 5].map(isTinted)).toEqual([false, true, true, false]);
  });
});

describe('animation', () => {
  /** Once the work that is done between keys, which takes no time, is out of the way. */
  function timersLeft() {
    jest.advanceTimersByTime(0);
    return jest.getTimerCount();
  }

  const settings = { animation: true };

  test('a plain step has none, and leaves no timer running', () => {
    const game = playing('crawl', ['@...X...'], { settings });
    game.press('right');
    expect(timersLeft()).toBe(0);
  });

  test('an attack is shown briefly, and any key skips it', () => {
    const game = playing('bugs', ['....', '@b.b'], { settings });
    const label = / (miss|splat!) .*\n.*@/;
    game.press('tab');
    expect(game.text()).toMatch(label);
    game.press('z');
    expect(game.text()).not.toMatch(label);
    expect(timersLeft()).toBe(0);
  });

  test('it can be turned off', () => {
    playing('bugs', ['@b.b']).press('tab');
    expect(timersLeft()).toBe(0);
  });
});

test('hints show the keys as they are bound', () => {
  const game = playing('bugs', ['@b']);
  expect(game.hints()).toContain('[Tab] stomp bug  [r] RAID');
  game.app.set('keys', { spray: ['z'] });
  expect(game.hints()).toContain('[Tab] stomp bug  [z] RAID');
});

test('a tip is shown once', () => {
  const game = playing('bugs', ['@#...b'], { settings: { hints: true } });
  game.press('.', '.');
  expect(game.text().match(/Tip: \[r\] sprays/g)).toHaveLength(1);
  game.app.home();
  expect(game.app.settings.hintsSeen).toContain('mist');
});

test('how to light a spent torch is told once, however often it is spent', () => {
  const game = playing('descent', ['@.u.....>'], {
    legend: { u: 'lit-brazier', '>': 'stairs' },
    settings: { hints: true },
  });
  let said = '';
  for (let time = 0; time < 2; time++) {
    game.run.world.player.fuel = 1;
    game.press('.', '.', '.');
    expect(game.run.view.player.fuel).toBe(0);
    game.press('m');
    said = game.text();
    game.press('escape', 'right', 't', 'left');
  }
  expect(said.match(/Your torch is spent/g)).toHaveLength(2);
  expect(said.match(/beside any brazier/g)).toHaveLength(1);
});

test('no tip repeats a lesson that was passed', () => {
  const settings = { hints: true, hintsSeen: ['lesson-bugs'] };
  expect(playing('bugs', ['@#...b'], { settings }).text()).not.toContain('sprays');
});

test('a bot plays until a key takes over', () => {
  const game = playing('quest', undefined, { bot: 'rush' });
  jest.advanceTimersByTime(2000);
  const { turn } = game.run.view;
  expect(turn).toBeGreaterThan(3);
  game.press('left');
  jest.runAllTimers();
  expect(game.run.view.turn).toBe(turn);
  expect(game.text()).toContain('You take over.');
});

describe('the end', () => {
  test('a run can be given up from Settings, after a question', () => {
    const game = playing('crawl');
    game.press('escape', 'end', 'enter');
    expect(game.run.view.status).toBe('playing');
    game.press('enter');
    expect(game.text()).toContain('Gave up.');
  });

  test('a defeat shows its cause, the last turns and what was unused', () => {
    const game = playing('bugs', ['@.B']);
    while (!game.run.view.ending) game.press('.');
    expect(game.text()).toMatch(/Defeat +Routed by a bug[^]*flee, shrieking[^]*Left unused: RAID/);
  });

  test('retry keeps the seed and the board, and play again takes a new seed', () => {
    const game = playing('crawl', ['@X.'], { seed: 'kept' });
    game.press('right', 'down', 'enter');
    const setup = () => game.app.top.run.setup;
    expect(setup()).toEqual(game.run.setup);
    game.press('right', 'enter');
    expect(setup().seed).not.toBe('kept');
  });
});

describe('the Descent', () => {
  test('the torch and the ability have keys, and their state is shown', () => {
    const game = playing('descent');
    expect(game.text()).toMatch(/floor 1 of 8[^]*\[f\] Rally(?! in)/);
    game.press('t');
    expect(game.text()).toMatch(/Torch \S+ out/);
    game.press('f');
    expect(game.text()).toMatch(/Rally +in \d+ turns/);
  });

  test('an item is dropped from the inventory, and offered again underfoot', () => {
    const game = playing('descent');
    game.press('i', 'd');
    expect(game.run.view.events[0]).toMatchObject({ type: 'dropped' });
    expect(game.hints()).toContain('[g] pick up');
  });
});

describe('deep in the Descent', () => {
  test('Enter walks to the stairs and takes them', () => {
    const run = onTheStairs(Run.start({ game: 'descent', seed: '1' }));
    run.act(run.view.legal.find(({ type }) => type === 'move'));
    const game = playingRun(run);
    // Depending on what has been found, the game may ask which way, or whether to look further.
    for (let presses = 0; presses < 4 && game.run.view.choices.length === 0; presses++)
      game.press('enter');
    expect(game.text()).toContain('Choose a boon');
    game.run.act({ type: 'choose', index: 0 });
    expect(game.run.view.floor.number).toBe(2);
  });

  test('a camp lists its choices, and retiring is asked first', () => {
    const game = playingRun(atFirstCamp());
    expect(game.text()).toMatch(/Camp, below[^]*\d+ gold[^]*retire[^]*move on/);
    game.press('up', 'up', 'enter');
    expect(game.run.view.status).toBe('playing');
    game.press('enter');
    expect(game.run.view.ending.how).toBe('retired');
  });
});
