import fs from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../src/core/input-error';
import { Run } from '../../src/run/run';
import { recordLine } from '../../src/storage/records';
import { firstDivergence, Playback } from '../../src/storage/replays/playback';
import { readReplay } from '../../src/storage/replays/replay-file';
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

/** Snapshots at 0 and 4 actions, and a journal of 8. `states[n]` is the run after n actions. */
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

describe('damage', () => {
  test('a journal cut anywhere loses only what was cut, and can be added to', () => {
    const { saves, states, file } = crashedRun();
    const text = fs.readFileSync(file('journal.jsonl'), 'latin1');
    for (const length of cuts(text, 6)) {
      const copy = crashCopy(saves);
      fs.truncateSync(file('journal.jsonl', copy), length);
      const steps = text.slice(0, length).match(/"step".*"print":\d+\}\}/g)?.length ?? 0;
      const session = copy.resume();
      expect(stateOf(session.run)).toEqual(states[Math.max(4, steps)]);
      expect(session.notices).toEqual(steps < 4 ? [expect.stringContaining('cut short')] : []);
      playSome(session, 2);
      expect(stateOf(crashCopy(copy).resume().run)).toEqual(stateOf(session.run));
      session.act({ type: 'exit' });
      const playback = new Playback(readReplay(session.outcome().replay));
      while (!playback.atEnd) playback.forward();
      expect(stateOf(playback.run)).toEqual(stateOf(session.run));
    }
  });

  test('a snapshot cut anywhere loses no move, is set aside, and the player is told', () => {
    const { saves, states, file, aside } = crashedRun();
    const text = fs.readFileSync(file('snapshot-4.jsonl'), 'latin1');
    for (const length of cuts(text, 30).filter((cut) => cut < text.length - 1)) {
      const copy = crashCopy(saves);
      fs.truncateSync(file('snapshot-4.jsonl', copy), length);
      const session = copy.resume();
      expect(stateOf(session.run)).toEqual(states[8]);
      expect(session.notices.join()).toMatch(/damaged \(snapshot-4.*No move was lost/);
      expect(aside(copy)).toEqual({ 'snapshot-4.jsonl': text.slice(0, length) });
      session.close();
      expect(copy.resume().notices).toEqual([]);
    }
  });

  test.each([
    ['an edited figure', (text) => text.replace(/"gold":0/g, '"gold":9')],
    ['an edited rule', (text) => text.replace('"torch":3', '"torch":9')],
    ['other JSON', () => '[1, 2, 3]\n'],
    ['zeroes', (text) => '\0'.repeat(text.length)],
  ])('with %s in every snapshot, the run is rebuilt from its seed', (_, change) => {
    const { saves, states, file, aside } = crashedRun();
    for (const name of ['snapshot-0.jsonl', 'snapshot-4.jsonl']) editFile(file(name), change);
    expect(stateOf(saves.resume().run)).toEqual(states[8]);
    expect(Object.keys(aside())).toHaveLength(2);
  });

  test('an edited journal line costs the moves from there on, and says so', () => {
    const { saves, states, file, aside } = crashedRun();
    editFile(file('journal.jsonl'), (text) =>
      text.replace(/("n":7,"action":)\{.*?\}/, '$1{"type":"exit"}'),
    );
    const session = saves.resume();
    expect(stateOf(session.run)).toEqual(states[6]);
    expect(session.notices.join()).toContain('The last 2 moves were lost');
    expect(aside()['journal.jsonl']).toContain('"n":8');
  });

  test('files that were given Windows line ends and a byte-order mark open whole', () => {
    const { saves, states, file } = crashedRun();
    for (const name of ['journal.jsonl', 'snapshot-4.jsonl'])
      editFile(file(name), (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`);
    const session = saves.resume();
    expect([stateOf(session.run), session.notices]).toEqual([states[8], []]);
  });

  test.each([
    ['cannot be read', (path) => fs.mkdirSync(path.replace('-4', '-6'))],
    [
      'cannot be restored',
      (path) =>
        editFile(path, (text) =>
          text.replace(/.*"snapshot".*\n/, recordLine('snapshot', { at: 4, state: {} })),
        ),
    ],
  ])('a snapshot that %s is passed over, and left where it is', (_, change) => {
    const { saves, states, file, aside } = crashedRun();
    change(file('snapshot-4.jsonl'));
    const session = saves.resume();
    expect([stateOf(session.run), session.notices, aside()]).toEqual([states[8], [], {}]);
  });

  test.each([
    ['deleted', fs.rmSync],
    ['emptied', fs.truncateSync],
  ])('with its journal %s, a run goes on from its snapshot, and says so', (_, lose) => {
    const { saves, states, file } = crashedRun();
    lose(file('journal.jsonl'));
    const session = saves.resume();
    expect(stateOf(session.run)).toEqual(states[4]);
    expect(session.notices.join()).toMatch(/journal is missing or cut short.*at turn 4/);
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
    fs.truncateSync(file('journal.jsonl'), 257 * 1024 * 1024);
    expect(() => saves.resume()).toThrow('larger than the limit of 256 MB');
  });

  test.each(['journal.jsonl', 'snapshot-4.jsonl'])('a newer %s is refused, untouched', (name) => {
    const { saves, file } = crashedRun();
    editFile(file(name), (text) => text.replace(/"version":\d+/, '"version":99'));
    const before = filesIn(saves.data);
    expect(() => saves.resume()).toThrow(InputError);
    expect(() => saves.resume()).toThrow('from a newer Torchbound');
    expect(filesIn(saves.data)).toEqual(before);
  });

  test('when changed rules make a journalled move fatal, the run stops short of it', () => {
    const live = tempSaves();
    const board = { rows: ['@.T..X'] };
    const first = live.create(Run.start({ game: 'crawl', seed: '1', board }));
    const action = { type: 'move', dir: 'e' } as const;
    first.act(action);
    const saves = crashCopy(live);
    first.close();
    const line = recordLine('step', { n: 2, action, turn: 2, print: 1 });
    fs.appendFileSync(join(folderOf(saves, first), 'journal.jsonl'), line);
    const session = saves.resume();
    expect(session.run.view).toMatchObject({ status: 'playing', player: { x: 1 } });
    expect(session.notices[0]).toContain('The rules have changed');
  });
});

const refusal = (code) => Object.assign(new Error(code), { code });

/** Each returns a function that mends the disk. */
const FAULTS = {
  'the disk is full': () => {
    const write = fs.writeSync;
    let room = 30;
    const spy = jest.spyOn(fs, 'writeSync').mockImplementation((file, bytes, at, length, to) => {
      if (room === 0 || typeof bytes === 'string') throw refusal('ENOSPC');
      const count = write(file, bytes, at, Math.min(room, length), to);
      room -= count;
      return count;
    });
    return () => spy.mockRestore();
  },
  'permission is denied': () => {
    const open = fs.openSync;
    const deny = () => {
      throw refusal('EACCES');
    };
    const isWrite = (flags) => (typeof flags === 'string' ? flags !== 'r' : flags & 3);
    const spies = [
      jest
        .spyOn(fs, 'openSync')
        .mockImplementation((path, flags, mode) =>
          isWrite(flags) ? deny() : open(path, flags, mode),
        ),
      ...['mkdirSync', 'renameSync', 'rmSync', 'copyFileSync'].map((name) =>
        jest.spyOn(fs, name).mockImplementation(deny),
      ),
    ];
    return () => spies.forEach((spy) => spy.mockRestore());
  },
};

describe.each(Object.entries(FAULTS))('when %s', (reason, breakDisk) => {
  test('play goes on with a warning, and the last good save is kept', () => {
    const { saves, states } = crashedRun();
    const mend = breakDisk();
    const session = saves.resume();
    playSome(session, 5);
    expect(session.run.chronicle.actions).toBe(13);
    expect(session.warning).toBe(`Not saving: ${reason}.`);
    session.close();
    mend();
    const resumed = saves.resume();
    expect([stateOf(resumed.run), resumed.notices]).toEqual([states[8], []]);
  });

  test('a new run catches up in full once the disk is mended', async () => {
    const saves = tempSaves();
    const mend = breakDisk();
    const session = saves.create(endlessRun());
    playSome(session, 5);
    expect(session.warning).toBe(`Not saving: ${reason}.`);
    mend();
    await session.catchUp();
    playSome(session, 1);
    expect(session.warning).toBeUndefined();
    expect(stateOf(crashCopy(saves).resume().run)).toEqual(stateOf(session.run));
    session.act({ type: 'exit' });
    expect(firstDivergence(readReplay(session.outcome().replay))).toBeUndefined();
  });

  test('a run that ends keeps its save until its score can be written', () => {
    const saves = tempSaves();
    const session = saves.create(endlessRun());
    session.act({ type: 'exit' });
    const mend = breakDisk();
    expect(session.outcome().problem).toBe(reason);
    expect(session.warning).toBe(`Not saving: ${reason}.`);
    mend();
    // The lock could not be removed, and would have died with its process.
    const later = crashCopy(saves);
    later.resume().close();
    expect(readScores(later.data).scores).toHaveLength(1);
  });
});

test('a run opened read-only never writes over what was played elsewhere meanwhile', async () => {
  const { saves } = crashedRun();
  const mend = FAULTS['permission is denied']();
  const unsaved = saves.resume();
  mend();
  const other = saves.resume();
  playSome(other, 3, 'other');
  other.close();
  playSome(unsaved, 6);
  await unsaved.catchUp();
  expect(unsaved.warning).toContain('played on elsewhere');
  unsaved.close();
  expect(stateOf(saves.resume().run)).toEqual(stateOf(other.run));
});
