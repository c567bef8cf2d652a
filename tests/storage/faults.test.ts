import fs from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../src/core/input-error';
import { store } from '../../src/platform';
import { Run } from '../../src/run/run';
import { removeMatching } from '../../src/storage/files';
import { listReplays, readReplay } from '../../src/storage/replays/replay-file';
import { firstDivergence } from '../../src/storage/replays/verify';
import { saveAll } from '../../src/storage/saves/open-sessions';
import { readScores } from '../../src/storage/scores/score-files';
import {
  crashCopy,
  cuts,
  editFile,
  endlessRun,
  filesIn,
  folderOf,
  playSome,
  stateOf,
  tempSaves,
} from '../support/saves';

beforeEach(() => jest.spyOn(fs, 'fsyncSync').mockImplementation(() => {}));
afterEach(() => jest.restoreAllMocks());

/** A backup after 4 actions, and a journal of 8. `states[n]` is the run after n actions. */
function crashedRun() {
  const live = tempSaves();
  let session = live.create(endlessRun());
  const states = [stateOf(session.run)];
  for (let n = 1; n <= 8; n++) {
    playSome(session, 1, `move ${n}`);
    states.push(stateOf(session.run));
    if (n !== 4) continue;
    session.close();
    session = live.resume();
  }
  const saves = crashCopy(live);
  session.close();
  const file = (name, from = saves) => join(folderOf(from, session), name);
  const aside = (from = saves) => filesIn(join(from.data, 'damaged', session.id));
  return { saves, states, file, aside };
}

const JOURNAL = 'journal.jsonl';
const BACKUP = 'backup.jsonl';

/** Spoils the lines of a file that have this text in them. */
function spoil(path, ...marks) {
  editFile(path, (text) =>
    text.replace(/.+/g, (line) => (marks.some((it) => line.includes(it)) ? `x${line}` : line)),
  );
}

describe('damage', () => {
  test('a journal cut anywhere loses only what was cut, and can be added to', () => {
    const { saves, states, file } = crashedRun();
    const text = fs.readFileSync(file(JOURNAL), 'latin1');
    for (const length of cuts(text, 6)) {
      const copy = crashCopy(saves);
      fs.truncateSync(file(JOURNAL, copy), length);
      const whole = text.slice(0, text.lastIndexOf('\n', length) + 1);
      const last = Number([...whole.matchAll(/"(?:step|action)":\{"n":(\d+)/g)].at(-1)?.[1] ?? 0);
      const session = copy.resume();
      expect(stateOf(session.run)).toEqual(states[Math.max(4, last)]);
      expect(session.notices.join()).toMatch(last < 4 ? /cut short.*at turn 5/ : /^$/);
      playSome(session, 2);
      expect(stateOf(crashCopy(copy).resume().run)).toEqual(stateOf(session.run));
      session.act({ type: 'exit' });
      expect(firstDivergence(readReplay(session.outcome().replay))).toBeUndefined();
    }
  });

  test('any one damaged line, in either file, loses no move that a later line holds', () => {
    const { saves, states, file, aside } = crashedRun();
    for (const name of [JOURNAL, BACKUP]) {
      const lines = fs.readFileSync(file(name), 'latin1').split('\n');
      // The journal's last line is the only word of the last action.
      for (const index of lines.slice(0, name === JOURNAL ? -2 : -1).keys()) {
        const copy = crashCopy(saves);
        const text = lines.with(index, lines[index].replace(/"/, "'")).join('\n');
        fs.writeFileSync(file(name, copy), text, 'latin1');
        const session = copy.resume();
        expect(stateOf(session.run)).toEqual(states[8]);
        expect(session.notices.join()).toContain(`damaged (${name})`);
        expect(session.notices.join()).not.toContain('lost');
        expect(aside(copy)).toEqual({ [name]: text });
        session.close();
        expect(copy.resume().notices).toEqual([]);
      }
    }
  });

  test('damage is copied away once, however often it is met', () => {
    const { saves, file, aside } = crashedRun();
    spoil(file(BACKUP), '"n":2,');
    const damaged = fs.readFileSync(file(BACKUP));
    for (let times = 0; times < 3; times++) {
      fs.writeFileSync(file(BACKUP), damaged);
      saves.resume().close();
      saves.resume().close();
    }
    expect(Object.keys(aside())).toEqual([BACKUP]);
  });

  test.each([
    ['other JSON', () => '[1, 2, 3]\n'],
    ['zeroes', (text) => '\0'.repeat(text.length)],
    ['half of it', (text) => text.slice(0, 2000)],
  ])('with %s for a backup, the run goes on from its journal', (_, change) => {
    const { saves, states, file, aside } = crashedRun();
    editFile(file(BACKUP), change);
    expect(stateOf(saves.resume().run)).toEqual(states[8]);
    expect(Object.keys(aside())).toEqual([BACKUP]);
  });

  test('with every word of a move gone, the run stops short of it, and says so', () => {
    const { saves, states, file, aside } = crashedRun();
    spoil(file(JOURNAL), '{"n":7,');
    const session = saves.resume();
    expect(stateOf(session.run)).toEqual(states[6]);
    expect(session.notices.join()).toContain('The last 2 moves were lost');
    expect(aside()[JOURNAL]).toContain('"n":8');
  });

  test('a block that is damaged in both files costs the replay that stretch, and the run nothing', () => {
    const saves = tempSaves();
    const first = saves.create(endlessRun());
    playSome(first, 600);
    first.close();
    for (const name of [JOURNAL, BACKUP]) spoil(join(folderOf(saves, first), name), '"block"');
    const session = saves.resume();
    expect(session.run.view.player).toEqual(first.run.view.player);
    expect(session.notices.join()).toMatch(/damaged.*at turn 601. Its replay will have a gap/);
  });

  test('files that were given Windows line ends and a byte-order mark open whole', () => {
    const { saves, states, file } = crashedRun();
    for (const name of [JOURNAL, BACKUP])
      editFile(file(name), (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`);
    const session = saves.resume();
    expect([stateOf(session.run), session.notices]).toEqual([states[8], []]);
  });

  test('a backup that cannot be read is passed over', () => {
    const { saves, states, file, aside } = crashedRun();
    fs.rmSync(file(BACKUP));
    fs.mkdirSync(file(BACKUP));
    const session = saves.resume();
    expect([stateOf(session.run), session.notices, aside()]).toEqual([states[8], [], {}]);
  });

  test.each([
    ['deleted', fs.rmSync],
    ['emptied', fs.truncateSync],
  ])('with its journal %s, a run goes on from its backup, and says so', (_, lose) => {
    const { saves, states, file } = crashedRun();
    lose(file(JOURNAL));
    const session = saves.resume();
    expect([stateOf(session.run), session.warning]).toEqual([states[4], undefined]);
    expect(session.notices.join()).toMatch(/journal is missing or cut short.*at turn 5/);
  });

  test('a save with nothing sound in it is left as it is', () => {
    const { saves, file } = crashedRun();
    for (const name of fs.readdirSync(file(''))) fs.writeFileSync(file(name), 'rubbish\n');
    const before = filesIn(saves.data);
    expect(saves.list()).toMatchObject([{ problem: 'damaged' }]);
    expect(() => saves.resume()).toThrow('damaged beyond repair');
    expect(filesIn(saves.data)).toEqual(before);
  });

  test('a file past the size limit is refused unread', () => {
    const { saves, file } = crashedRun();
    fs.truncateSync(file(JOURNAL), 257 * 1024 * 1024);
    expect(() => saves.resume()).toThrow('larger than the limit of 256 MB');
  });

  test.each([JOURNAL, BACKUP])('a newer %s is refused, untouched', (name) => {
    const { saves, file } = crashedRun();
    editFile(file(name), (text) => text.replace(/"version":\d+/, '"version":99'));
    const before = filesIn(saves.data);
    expect(() => saves.resume()).toThrow(InputError);
    expect(() => saves.resume()).toThrow('from a newer Torchbound');
    expect(filesIn(saves.data)).toEqual(before);
  });

  test('a journal that ends in endless rubbish still opens', () => {
    const { saves, states, file } = crashedRun();
    fs.appendFileSync(file(JOURNAL), 'x\n'.repeat(1_000_000));
    expect(stateOf(saves.resume().run)).toEqual(states[8]);
  });
});

describe('a later release', () => {
  test('that crashes on loading takes the blame, and changes no file', () => {
    const { saves } = crashedRun();
    const before = filesIn(saves.data);
    jest.spyOn(Run, 'restore').mockImplementation((it) => it.no.such);
    expect(() => saves.resume()).toThrow(/cannot open .*'such'.*the fault is the game's/);
    expect(filesIn(saves.data)).toEqual(before);
  });

  test('that fails on the action that a kill cut off stops short of it, and says so', () => {
    const { saves, states } = crashedRun();
    const { act } = Run.prototype;
    jest.spyOn(Run.prototype, 'act').mockImplementation(function (action) {
      return act.call(this, action).no.such;
    });
    const session = saves.resume();
    expect(stateOf(session.run)).toEqual(states[7]);
    expect(session.notices.join()).toContain('The last move was lost');
  });
});

test('an error that the store meets late is shown, and all is written again', () => {
  const listen = jest.spyOn(store, 'onLateError');
  const saves = tempSaves();
  const session = saves.create(endlessRun());
  playSome(session, 3);
  fs.truncateSync(join(folderOf(saves, session), JOURNAL));
  listen.mock.calls[0][0]({ code: 'ENOSPC' });
  expect(session.warning).toBe('Not saving: the disk is full.');
  session.catchUp();
  expect(session.warning).toBeUndefined();
  expect(stateOf(crashCopy(saves).resume().run)).toEqual(stateOf(session.run));
});

/** A file where a folder should be stops even root. tests/e2e/disk.test.ts has the full disk. */
function block(saves, folder) {
  const path = join(saves.data, folder);
  fs.writeFileSync(path, '');
  return () => fs.rmSync(path);
}

describe('when a folder cannot be used', () => {
  const reason = 'part of its path is not a folder';

  test('a new run is played with a warning, and catches up in full', () => {
    const saves = tempSaves();
    const mend = block(saves, 'saves');
    const session = saves.create(endlessRun());
    playSome(session, 5);
    expect(session.warning).toBe(`Not saving: ${reason}.`);
    expect(saveAll()).toEqual([`This run of Quest could not be saved: ${reason}.`]);
    mend();
    session.catchUp();
    playSome(session, 1);
    expect([session.warning, saveAll()]).toEqual([undefined, []]);
    expect(stateOf(crashCopy(saves).resume().run)).toEqual(stateOf(session.run));
    session.act({ type: 'exit' });
    expect(firstDivergence(readReplay(session.outcome().replay))).toBeUndefined();
  });

  test('a run that was put away goes on trying, and then lets go of its folder', () => {
    const saves = tempSaves();
    const mend = block(saves, 'saves');
    const session = saves.create(endlessRun());
    playSome(session, 5);
    session.close();
    mend();
    session.catchUp();
    const resumed = saves.resume();
    expect(resumed).not.toBe(session);
    expect(stateOf(resumed.run)).toEqual(stateOf(session.run));
  });

  test('a run that ends keeps its save until its score can be written', () => {
    const saves = tempSaves();
    const session = saves.create(endlessRun());
    session.act({ type: 'exit' });
    const mend = block(saves, 'scores');
    expect(session.outcome().problem).toBe(reason);
    expect(saveAll().join()).toMatch(/^The score of this run.*Resuming/);
    expect(saves.list()).toMatchObject([{ busy: false }]);
    expect(saves.resume()).toBe(session);
    mend();
    const later = crashCopy(saves);
    later.resume().close();
    expect([readScores(later.data).scores.length, later.list()]).toEqual([1, []]);
  });

  test('each list names the cause', () => {
    const saves = tempSaves();
    for (const folder of ['saves', 'scores', 'replays']) block(saves, folder);
    const named = expect.stringContaining(reason);
    expect(saves.list()).toMatchObject([{ problem: named }]);
    expect(() => saves.resume()).toThrow(`cannot read ${join(saves.data, 'saves')}: ${reason}`);
    expect(readScores(saves.data).problems).toEqual([named]);
    expect(listReplays(saves.data)).toMatchObject([{ problem: named }]);
  });
});

test('a run whose folder is removed in mid-play is saved afresh', () => {
  const saves = tempSaves();
  const session = saves.create(endlessRun());
  playSome(session, 3);
  fs.rmSync(join(saves.data, 'saves'), { recursive: true });
  playSome(session, 2);
  session.catchUp();
  expect(stateOf(crashCopy(saves).resume().run)).toEqual(stateOf(session.run));
});

test.each([
  ['played on', (other) => playSome(other, 3, 'other')],
  ['finished', (other) => other.act({ type: 'resign' })],
])('a run that was taken over and %s is never written over', (_, play) => {
  const saves = tempSaves();
  const stopped = saves.create(endlessRun());
  removeMatching(folderOf(saves, stopped), (name) => name.startsWith('lock-'));
  const other = saves.resume();
  play(other);
  other.close();
  const before = filesIn(saves.data);
  playSome(stopped, 6);
  expect(stopped.warning).toContain('played on elsewhere');
  stopped.act({ type: 'resign' });
  stopped.close();
  stopped.release();
  expect(filesIn(saves.data)).toEqual(before);
});
