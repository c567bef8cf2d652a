import { keyboardOf } from '../../../support/keyboard';
import { playing } from '../../../support/playing';

const CORRIDOR = '@' + '.'.repeat(9);
const key = (name, queued, held) => ({ type: 'key' as const, key: name, queued, held });
const again = (name) => ({ ...key(name, false, false), again: true });
const burst = (name, count) => Array.from({ length: count }, (_, at) => key(name, at > 0, at > 0));

/** A trap comes into the torchlight at x = 7. */
const nightCrawl = () =>
  playing('crawl', [`${CORRIDOR}T....X${'.'.repeat(9)}`], { options: { night: true } });

beforeEach(() => jest.useFakeTimers({ now: 0 }));
afterEach(() => jest.useRealTimers());

test('queued moves and the repeats after them are dropped at a new danger', () => {
  const game = nightCrawl();
  game.terminal.send(...burst('right', 50));
  for (let repeat = 0; repeat < 20; repeat++) game.terminal.send(key('right', false, true));
  expect(game.run.view.player.x).toBe(7);
  expect(game.text().match(/Careful!/g)).toHaveLength(1);
});

test("a key's first repeat, which looks like a new press, does not let the rest through", () => {
  const game = nightCrawl();
  game.press(...Array(7).fill('right'));
  jest.advanceTimersByTime(400);
  game.terminal.send(again('right'));
  game.terminal.send(key('right', false, true));
  expect(game.run.view.player.x).toBe(8);
});

test('after a pause, a burst works again', () => {
  const game = nightCrawl();
  game.terminal.send(...burst('right', 50));
  game.terminal.send(...burst('left', 4));
  expect(game.run.view.player.x).toBe(3);
});

test('a held key stops short of a trap in plain sight, and a fresh press asks', () => {
  const game = playing('crawl', [`${CORRIDOR}T.X`]);
  game.terminal.send(...burst('right', 50));
  expect(game.run.view).toMatchObject({ status: 'playing', player: { x: 9 } });
  expect(game.text()).toContain('Careful!');
  game.press('right');
  expect(game.text()).toContain('Certain death');
  game.press('enter');
  expect(game.run.view.status).toBe('lost');
});

test("a held key's first repeat does not tread on a trap, but one more press and Enter do", () => {
  const game = playing('crawl', ['@.T.X']);
  game.press('right');
  jest.advanceTimersByTime(400);
  game.terminal.send(again('right'));
  game.terminal.send(key('right', false, true));
  jest.advanceTimersByTime(400);
  expect(game.run.view).toMatchObject({ status: 'playing', player: { x: 1 } });
  game.terminal.send(again('right'));
  jest.advanceTimersByTime(200);
  game.press('enter');
  expect(game.run.view.status).toBe('lost');
});

test('a held attack stops once the next exchange could kill', () => {
  const game = playing('quest', ['@o'], { legend: { o: 'orc' }, options: { race: 'hobbit' } });
  game.press('e');
  game.terminal.send(...burst('a', 200));
  expect(game.run.view.status).toBe('playing');
  expect(game.run.view.player.health).toBeLessThanOrEqual(25);
});

test('a key that spends no time is never dropped', () => {
  const game = nightCrawl();
  game.terminal.send(...burst('right', 50), key('q', true, false));
  expect(game.terminal.hasQuit).toBe(true);
});

describe('through the tokeniser', () => {
  const typing = (...args: Parameters<typeof playing>) => {
    const game = playing(...args);
    return { ...game, ...keyboardOf(game.terminal) };
  };
  const atChest = () => {
    const game = typing('descent', ['@C.>'], {
      legend: { C: 'chest', '>': 'stairs' },
    });
    game.type('right');
    return game;
  };

  test.each([30, 120, 150])('an arrow repeating every %i ms stops at a trap', (gap) => {
    const game = typing('crawl', ['@.....T..X']);
    game.repeat('right', 12, gap);
    expect(game.run.view).toMatchObject({ status: 'playing', player: { x: 5 } });
  });

  test('a held torch key acts once', () => {
    const game = typing('descent');
    game.hold('t', 30);
    expect(game.run.chronicle.actions).toBe(1);
  });

  test('a held Enter opens a chest and takes nothing', () => {
    const game = atChest();
    game.hold('enter', 30);
    expect(game.run.view.choices.length).toBeGreaterThan(0);
  });

  test.each([100, 400])('two taps of Enter, %i ms apart, open a chest and take from it', (gap) => {
    const game = atChest();
    game.type('enter', gap);
    expect(game.run.view.choices.length).toBeGreaterThan(0);
    game.type('enter');
    expect(game.run.view.choices).toEqual([]);
  });

  test('a double click on a chest does not take from it', () => {
    const game = atChest();
    game.click(0, 0);
    const y = game.lines().findIndex((line) => /^│ ?> /.test(line));
    const click = {
      type: 'mouse',
      button: 'left',
      x: game.lines()[y].indexOf('> ') + 4,
      y,
    } as const;
    game.terminal.send({ ...click, again: true });
    expect(game.run.view.choices.length).toBeGreaterThan(0);
    game.terminal.send(click);
    expect(game.run.view.choices).toEqual([]);
  });

  test('quick typing is obeyed, prompts and all', () => {
    const game = typing('quest');
    for (const key of ['l', 'i', 'l', 'x', 'enter']) game.type(key, 50);
    expect(game.run.chronicle.actions).toBe(4);
    expect(game.run.view.ending).toBeDefined();
  });

  test.each(['ф', 'Ф', 'α'])('%s is in the place of a', (letter) => {
    const game = typing('crawl', ['X.@']);
    game.type(letter);
    expect(game.run.view.player.x).toBe(1);
  });

  test('a letter that the player has bound keeps its own use', () => {
    const game = typing('crawl', ['X.@.']);
    game.app.set('keys', { east: ['ф'] });
    game.type('ф');
    expect(game.run.view.player.x).toBe(3);
  });
});
