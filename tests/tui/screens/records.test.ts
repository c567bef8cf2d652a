import fs from 'node:fs';
import { join } from 'node:path';
import { GAME_IDS } from '../../../src/run/setup/games';
import { Run } from '../../../src/run/run';
import { dailySeed } from '../../../src/storage/daily';
import { writeScore } from '../../../src/storage/scores/score-files';
import { watchReplay } from '../../../src/tui/screens/records/run-list';
import { openRecords } from '../../../src/tui/screens/records/records';
import { playerSaves } from '../../../src/presenter/runs/saves';
import { TitleScreen } from '../../../src/tui/screens/title/title';
import { fakeApp } from '../../support/fake-terminal';
import { editFile, playSome } from '../../support/saves';

beforeEach(() => {
  jest.useFakeTimers();
  jest.spyOn(fs, 'fsyncSync').mockImplementation(() => {});
});
afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

function titled() {
  const opened = fakeApp();
  opened.app.push(new TitleScreen(opened.app));
  return opened;
}

/** Walks east along one row of the Crawl, in the dark. */
function walk(row, steps, seed = 'walk') {
  const request = { game: 'crawl', seed, options: { night: true }, board: { rows: [row] } };
  const session = playerSaves().create(Run.start(request));
  for (let n = 0; n < steps; n++) session.act({ type: 'move', dir: 'e' });
  session.close();
  return session;
}

const CORRIDOR = '@.........X.......';

describe('the viewer', () => {
  function watching(change = (text) => text) {
    const { app, terminal } = titled();
    const { replay } = walk(CORRIDOR, 10).outcome();
    editFile(replay, change);
    watchReplay(app, replay);
    return terminal;
  }

  test('plays, changes speed, pauses, steps both ways and jumps', () => {
    const terminal = watching();
    jest.advanceTimersByTime(500);
    expect(terminal.text()).toMatch(/Playing +2 of 10 .* 4 a second/);
    terminal.press('up');
    jest.advanceTimersByTime(500);
    terminal.press('space');
    jest.advanceTimersByTime(5000);
    expect(terminal.text()).toMatch(/Paused +6 of 10 .* 8 a second/);
    terminal.press('left', 'left', 'right');
    expect(terminal.text()).toMatch(/Paused +5 of 10/);
    terminal.press('end');
    expect(terminal.text()).toMatch(/The treasure is yours[^]*The end +10 of 10/);
    terminal.press('home');
    expect(terminal.text()).not.toContain('The treasure is yours');
    terminal.press('escape');
    expect(terminal.text()).toContain('High scores');
  });

  test('lifts the fog, and lets it fall', () => {
    const terminal = watching();
    const seesTreasure = () => /@.*X/.test(terminal.text());
    expect(seesTreasure()).toBe(false);
    terminal.press('f');
    expect(seesTreasure()).toBe(true);
    terminal.press('f');
    expect(seesTreasure()).toBe(false);
  });

  test('tells of damage that it can play past', () => {
    const terminal = watching((text) => text.replace(/"packed":"./, '"packed":"?'));
    expect(terminal.text()).toContain('Part of this replay is damaged or missing');
    jest.advanceTimersByTime(5000);
    expect(terminal.text()).toMatch(/The end +10 of 10/);
  });

  test('explains a damaged file', () => {
    expect(watching((text) => text.slice(0, -50)).text()).toContain('damaged');
  });
});

describe('the records screen', () => {
  test('ranks and marks scores, and opens their reports and replays', () => {
    const { app, terminal } = titled();
    walk('@.T..X', 2, 'trapped');
    walk(CORRIDOR, 10, '\x1b[2J{red-fg}');
    openRecords(app);
    expect(terminal.text()).toMatch(/1\* +won +\d+ .*found the treasure.*\n.*2\* +lost .*a trap/);
    expect(terminal.text()).toContain('* board, night on  seed [2J{red-fg}');
    terminal.press('down', 'r');
    expect(terminal.text()).toContain('Killed by a trap');
    terminal.press('escape', 'enter');
    expect(terminal.text()).toMatch(/Playing +0 of 2/);
    terminal.press('escape', 'c');
    expect(terminal.text()).toContain('No scores in Dungeon Crawl yet');
  });

  test('speaks of editions only to a player with scores of edition 1, one table at a time', () => {
    const { app, terminal } = titled();
    const session = playerSaves().create(Run.start({ game: 'descent', seed: 'of-2' }));
    session.act({ type: 'resign' });
    session.close();
    openRecords(app);
    expect(terminal.text()).not.toMatch(/edition/i);
    terminal.press('escape');

    const { result } = session.outcome();
    const first = {
      ...result,
      seed: 'of-1',
      edition: undefined,
      ended: '1969-01-01T00:00:00.000Z',
    };
    for (const id of ['a', 'b']) writeScore(playerSaves().data, id, first);
    openRecords(app);
    const rows = () => terminal.text().match(/0 gold/g).length;
    expect([rows(), terminal.text()]).toEqual([1, expect.stringMatching(/Edition 2[^]*seed of-2/)]);
    terminal.press('e');
    expect([rows(), terminal.text()]).toEqual([2, expect.stringMatching(/Edition 1[^]*seed of-1/)]);
  });

  test('charts and replays of every game draw, before and after there are any', () => {
    const { app, terminal } = titled();
    openRecords(app);
    terminal.press('tab');
    expect(terminal.text()).toContain('Finish a run to see charts');
    terminal.press('escape');
    walk('@.T..X', 2);
    for (const game of [...GAME_IDS, ...GAME_IDS]) {
      const session = playerSaves().create(Run.start({ game, seed: 'charts' }));
      playSome(session, 6);
      session.act({ type: 'resign' });
      session.close();
    }
    openRecords(app);
    terminal.press('tab');
    expect(terminal.text()).toMatch(/Luck: your hits[^]*[\u2801-\u28ff][^]*killed by a trap +\d █/);
    for (const game of GAME_IDS) {
      terminal.press('right');
      expect([game, terminal.text()]).toEqual([game, expect.stringContaining('Causes of defeat')]);
    }
    terminal.press('tab');
    for (const game of GAME_IDS) {
      terminal.press('right', 'enter', 'f', 'end', 'left');
      expect([game, terminal.text()]).toEqual([game, expect.stringContaining('Paused')]);
      terminal.press('escape');
    }
  });
});

describe('the title screen', () => {
  test('Enter continues the latest run, telling of damage; its end gives rank and replay', () => {
    const { terminal, home } = titled();
    walk('@.T..X', 2);
    const { id } = walk('@...X', 3);
    fs.truncateSync(join(home, 'saves', id, 'backup.jsonl'), 99);
    expect(terminal.text()).toMatch(/> Continue +Dungeon Crawl, turn 4/);
    terminal.press('enter');
    expect(terminal.text()).toContain('was damaged');
    terminal.press('enter', 'right');
    jest.advanceTimersByTime(5000);
    terminal.press('enter');
    expect(terminal.text()).toMatch(/The best of your 2 runs of[^]*Dungeon[^]*Crawl!/);
    terminal.clickOn('Replay and report');
    terminal.press('enter');
    expect(terminal.text()).toMatch(/Playing +0 of 4/);
  });

  test('notes on a resumed run that would overflow a dialog get a page that scrolls', () => {
    const { app, terminal } = titled();
    walk(CORRIDOR, 1);
    const session = playerSaves().resume();
    session.notices = Array.from({ length: 30 }, (_, n) => `Thing ${n} is gone.`);
    app.go.savedRun(session);
    expect(terminal.text()).toContain('Thing 0 is gone.');
    terminal.press('end');
    expect(terminal.text()).toContain('Thing 29 is gone.');
  });

  test('lists unfinished runs, any of which can be given up', () => {
    const { terminal } = titled();
    walk(CORRIDOR, 1);
    walk(CORRIDOR, 2);
    terminal.clickOn('Saved runs');
    expect(terminal.text().match(/Dungeon Crawl.*turn \d/g)).toHaveLength(2);
    terminal.press('x', 'escape', 'x', 'enter');
    expect(terminal.text().match(/Dungeon Crawl.*turn \d/g)).toHaveLength(1);
  });

  test('starts the daily run', () => {
    const { terminal } = titled();
    terminal.clickOn('Daily run');
    terminal.press('enter', '.');
    const setup = { game: GAME_IDS[0], seed: dailySeed(new Date()) };
    expect(playerSaves().list()).toMatchObject([{ about: { setup } }]);
  });
});
