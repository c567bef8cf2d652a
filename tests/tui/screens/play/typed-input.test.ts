import fc from 'fast-check';
import type { Play } from '../../../../src/tui/screens/play/play';
import { AMBIGUOUS_WAIT_MS, PASTE_WAIT_MS } from '../../../../src/tui/kit/terminal/input';
import { bracketed, cutUp, keyboardOf, REPLIES } from '../../../support/keyboard';
import { playing } from '../../../support/playing';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function typing(...args: Parameters<typeof playing>) {
  const game = playing(...args);
  return { ...game, ...keyboardOf(game.terminal) };
}

const ROOM = ['.........', '....@....', '........>'];
const inRoom = (settings = {}) => typing('descent', ROOM, { legend: { '>': 'stairs' }, settings });
const place = ({ run }) => [run.view.player.x, run.view.player.y];

describe('a refusal drops the keys behind it', () => {
  test.each([
    ['a key that needs a press of its own', 'tl'],
    ['a key with nothing to do', '=l'],
    ['an action that the rules refuse', 'gl'],
  ])('%s', (_, keys) => {
    const game = inRoom();
    game.type(keys);
    expect(place(game)).toEqual([4, 1]);
    game.type('l');
    expect(place(game)).toEqual([5, 1]);
  });

  test('with no refusal, all are played', () => {
    const game = inRoom();
    game.type('lk');
    expect(place(game)).toEqual([5, 0]);
  });
});

test('Settings, opened by the first byte of an arrow, closes when the rest comes', () => {
  const game = inRoom();
  game.type('\x1b', 80);
  expect(game.text()).toContain('Night mode');
  game.type('[D', 100);
  expect(game.text()).not.toContain('Night mode');
  game.type('left');
  expect(game.app.settings.night).toBeUndefined();
  expect(place(game)).toEqual([3, 1]);
});

test('an arrow whose first byte cancelled an aim is not a step, nor are those behind it', () => {
  const game = inRoom();
  game.type('x');
  game.type('\x1b', 80);
  game.type('[D\x1b[D');
  expect(game.run.chronicle.actions).toBe(0);
});

test('however keys, replies and pastes are cut up and delayed, only typed keys are played', () => {
  const STEPS = { '\x1b[D': 'w', '\x1bOC': 'e', '\x1b[1;2C': 'ne', k: 'n', '2': 's' };
  const text = fc.string({ unit: fc.constantFrom(...'tlqx;/é \n\x1b[O'), maxLength: 12 });
  const item = fc.oneof(
    fc.constantFrom(...Object.keys(STEPS)),
    fc.constantFrom(...REPLIES),
    text.map(bracketed),
  );
  const pause = fc.oneof(
    fc.constant(0),
    fc.integer({ min: 0, max: 60 }),
    fc.nat(AMBIGUOUS_WAIT_MS - 1),
  );
  const cuts = fc.array(fc.tuple(fc.integer({ min: 1, max: 9 }), pause), { minLength: 1 });
  const game = inRoom({ mouse: false });
  const [screen, settings] = [game.app.top, JSON.stringify(game.app.settings)];
  const played: string[] = [];
  jest.spyOn(game.app as never, 'render').mockImplementation(() => undefined as never);
  jest
    .spyOn(screen as never, 'attempt')
    .mockImplementation((({ dir }) => played.push(dir)) as never);
  let steps = 0;
  const trial = fc.property(fc.array(item, { minLength: 1, maxLength: 5 }), cuts, (items, cuts) => {
    played.length = 0;
    for (const [bytes, wait] of cutUp(items.join(''), cuts)) game.send(bytes, wait);
    jest.advanceTimersByTime(PASTE_WAIT_MS);
    const typed = items.flatMap((it) => STEPS[it] ?? []);
    expect(typed.join(' ')).toMatch(new RegExp(played.map((dir) => `\\b${dir}\\b`).join('.*')));
    expect(game.app.top === screen && !game.terminal.hasQuit).toBe(true);
    expect(screen.hints().map((hint) => hint.text)).toContain('settings');
    expect(game.run.chronicle.actions).toBe(0);
    expect(JSON.stringify(game.app.settings)).toBe(settings);
    steps += played.length;
  });
  fc.assert(trial, { seed: 23, numRuns: Number(process.env.TRIALS ?? 300) });
  expect(steps).toBeGreaterThan(100);
});

describe('PgUp, PgDn, Home and End', () => {
  function withLongLog(settings = {}) {
    const game = inRoom();
    for (const [name, value] of Object.entries(settings))
      game.app.set(name as never, value as never);
    for (let line = 1; line <= 40; line++) (game.app.top as never as Play).note(`Line ${line}.`);
    game.text();
    return game;
  }

  test('scroll the log, and take no step', () => {
    const game = withLongLog();
    game.type('pageup');
    expect(game.text()).toContain('[PgDn] more');
    expect(game.text()).not.toContain('Line 40.');
    game.type('pagedown');
    expect(game.text()).toContain('Line 40.');
    game.type('home');
    expect(game.text()).toContain('Line 1.');
    game.type('end');
    expect(game.text()).toContain('Line 40.');
    expect(game.run.chronicle.actions).toBe(0);
  });

  test('move diagonally if the setting says so', () => {
    const game = withLongLog({ keypadDiagonals: true });
    game.type('pageup');
    expect(place(game)).toEqual([5, 0]);
    game.type('end');
    expect(place(game)).toEqual([4, 1]);
  });

  test.each([false, true])("give way to the player's own keys (keypad: %s)", (keypadDiagonals) => {
    const game = withLongLog({ keypadDiagonals, keys: { west: ['pageup'], yield: ['end'] } });
    expect(game.app.keys.problems).toEqual([]);
    game.type('pageup');
    expect(place(game)).toEqual([3, 1]);
  });
});

test.each([0, 300, 60_000])('%i ms after a run ends, Enter shows the summary', (pause) => {
  const game = typing('crawl', ['@X'], { settings: { animation: true } });
  game.type('right', 50 + pause);
  expect(game.hints()).toContain('[Enter] continue');
  game.type('enter', 60_000);
  expect(game.text()).toContain('Play again');
});
