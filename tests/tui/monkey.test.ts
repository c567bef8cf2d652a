import { alea } from 'seedrandom';
import { GAME_IDS } from '../../src/run/setup/games';
import { Run } from '../../src/run/run';
import type { App } from '../../src/tui/kit/app';
import { playerSaves } from '../../src/presenter/runs/saves';
import { KeysScreen } from '../../src/tui/screens/settings/keys';
import { TitleScreen } from '../../src/tui/screens/title/title';
import { cellsOf, fakeApp, type FakeTerminal, linesOf } from '../support/fake-terminal';

const COMMON = ['up', 'down', 'down', 'left', 'right', 'enter', 'enter', 'escape', 'tab'];
const RARE = [
  ...'abcdefghijklmnopqrstuvwxyzR0123456789.;/?>{虫',
  ...['space', 'backspace', 'delete', 'home', 'end', 'pageup', 'pagedown', 'shift+tab', 'f1'],
];
const SIZES = [
  [80, 24],
  [80, 24],
  [81, 25],
  [120, 40],
  [200, 24],
  [80, 60],
  [20, 5],
] as const;
const BUTTONS = ['left', 'left', 'left', 'right', 'wheelup', 'wheeldown'] as const;
const TERMINALS = [
  {},
  { glyphs: 'ascii', colours: 0 },
  { glyphs: 'console', colours: 16 },
] as const;

interface Tour {
  start: string;
  visits: number;
  /** Steps before the monkey is put back at the start. */
  stay: number;
  open(app: App, terminal: FakeTerminal, visit: number): void;
}

function openTitleRow(app: App, terminal: FakeTerminal, visit: number) {
  if (visit === 0) {
    // A finished run, so that the scores, replays and statistics have something to show.
    const session = playerSaves().create(Run.start({ game: 'bugs', seed: '1' }), {});
    session.act({ type: 'wait' });
    session.act({ type: 'resign' });
    session.close();
    app.home();
  }
  terminal.press('end', ...Array<string>(visit).fill('up'), 'enter');
}

const TOURS: Tour[] = [
  ...GAME_IDS.map((game): Tour => ({
    start: game,
    visits: 2,
    stay: 100,
    open: (app, _, visit) => app.go.startRun({ game, seed: `${visit}` }),
  })),
  { start: 'each title row', visits: 14, stay: 40, open: openTitleRow },
  { start: 'rebinding', visits: 4, stay: 40, open: (app) => app.push(new KeysScreen(app)) },
];

const visited = new Set<string>();

beforeEach(() => jest.useFakeTimers({ now: 0 }));
afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

test.each(TOURS)('random keys, clicks and resizes: $start', ({ start, visits, stay, open }) => {
  const random = alea(start);
  // Fresh seeds come from Math.random, and a failure must repeat.
  jest.spyOn(Math, 'random').mockImplementation(alea(`${start} seeds`));
  const pick = <T>(from: readonly T[]) => from[Math.floor(random() * from.length)]!;
  const { app, terminal } = fakeApp(TERMINALS[start.length % TERMINALS.length]);
  app.push(new TitleScreen(app));

  for (let step = 0; step < visits * stay; step++) {
    if (!app.top) app.push(new TitleScreen(app));
    if (step % stay === 0) {
      app.home();
      terminal.resize(80, 24);
      open(app, terminal, step / stay);
      visited.add(app.top?.constructor.name ?? '');
    }
    const roll = random();
    const { width, height } = terminal.canvas;
    if (roll < 0.02 || width < 80) {
      const [columns, rows] = pick(SIZES);
      terminal.resize(columns, rows);
    } else if (roll < 0.2) {
      const [x, y] = [Math.floor(random() * width), Math.floor(random() * height)];
      terminal.send({ type: 'mouse', button: pick(BUTTONS), x, y });
    } else if (roll < 0.25) {
      jest.advanceTimersByTime(200);
    } else {
      terminal.press(pick(roll < 0.65 ? COMMON : RARE));
    }
    visited.add(app.top?.constructor.name ?? '');
    if (step % 15 === 0) {
      const text = terminal.text();
      // Nothing of an earlier frame may be left: a blank screen must get the same cells.
      const cells = JSON.stringify(cellsOf(terminal.canvas));
      terminal.resize(terminal.canvas.width, terminal.canvas.height);
      expect(linesOf(terminal.canvas).join('\n')).toBe(text);
      expect(JSON.stringify(cellsOf(terminal.canvas)) === cells).toBe(true);
      expect(text).not.toMatch(/undefined|NaN|\[object/);
      if (terminal.capabilities.glyphs === 'ascii') expect(text).toMatch(/^[ -~\n]*$/);
    }
  }
});

test('the monkey reached the screens', () => {
  const screens = [
    'TitleScreen',
    'NewGameScreen',
    'SettingsScreen',
    'KeysScreen',
    'HelpScreen',
    'PlayScreen',
    'Dialog',
  ];
  expect([...visited]).toEqual(expect.arrayContaining(screens));
});
