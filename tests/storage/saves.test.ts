import fs from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { lockHolder, takeLock } from '../../src/platform/node/lock';
import { GAME_IDS } from '../../src/run/setup/games';
import { loadPacks } from '../../src/run/setup/packs';
import { Run } from '../../src/run/run';
import { frameOf } from '../../src/run/state/frame';
import { cursorOn, readReplay } from '../../src/storage/replays/replay-file';
import { firstDivergence } from '../../src/storage/replays/verify';
import { BACKUP_EVERY } from '../../src/storage/saves/saved-session';
import { readScores } from '../../src/storage/scores/score-files';
import {
  crashCopy,
  endlessRun,
  filesIn,
  folderOf,
  playSome,
  stateOf,
  tempSaves,
} from '../support/saves';

afterEach(() => jest.restoreAllMocks());

describe.each(GAME_IDS)('%s', (game) => {
  // Only the entities that an action reached are compared, so this would show any that it missed.
  test('every recorded position is whole, forwards and backwards', () => {
    jest.spyOn(fs, 'fsyncSync').mockImplementation(() => {});
    for (const night of [false, true]) {
      const session = tempSaves().create(Run.start({ game, seed: `whole ${night}` }));
      const { run } = session;
      const states = [];
      const note = () => states.push(JSON.stringify(frameOf(run).state));
      const act = (action) => (session.act(action), note());
      note();
      act({ type: 'night', on: night });
      playSome({ run, act }, 120);
      if (!run.view.ending) act({ type: 'resign' });
      const cursor = cursorOn(readReplay(session.outcome().replay));
      for (const at of [...states.keys(), ...[...states.keys()].reverse()]) {
        cursor.seek(at);
        expect(JSON.stringify(cursor.frame.state)).toBe(states[at]);
      }
    }
  });

  test('saving and loading after every action equals unbroken play', () => {
    jest.spyOn(fs, 'fsyncSync').mockImplementation(() => {});
    const move = fc.record({ pick: fc.nat(), crash: fc.boolean(), night: fc.nat(9) });
    const moves = fc.array(move, { minLength: 8, maxLength: 14 });
    const property = fc.property(fc.string(), moves, (seed, picks) => {
      const unbroken = Run.start({ game, seed });
      let saves = tempSaves();
      let session = saves.create(Run.start({ game, seed }));
      for (const { pick, crash, night } of picks) {
        const { legal } = unbroken.view;
        const action = night ? legal[pick % legal.length] : { type: 'night', on: crash };
        expect(session.act(action)).toEqual(unbroken.act(action));
        if (unbroken.view.ending) break;
        if (crash) saves = crashCopy(saves);
        session.close();
        session = saves.resume();
        expect(session.notices).toEqual([]);
        expect(stateOf(session.run)).toEqual(stateOf(unbroken));
        expect(session.run.view).toEqual(unbroken.view);
      }
      session.act({ type: 'resign' });
      expect(firstDivergence(readReplay(session.outcome().replay))).toBeUndefined();
    });
    fc.assert(property, { seed: 4, numRuns: 3 });
  });
});

test('a run is saved from its start, and a new one leaves the others alone', () => {
  const saves = tempSaves();
  const first = saves.create(Run.start({ game: 'bugs', seed: '../../etc' }));
  expect(crashCopy(saves).list()).toMatchObject([{ about: { setup: { game: 'bugs' } }, turn: 0 }]);
  first.close();
  fs.readdirSync(folderOf(saves, first)).forEach((name) =>
    fs.utimesSync(join(folderOf(saves, first), name), 1, 1),
  );
  const before = filesIn(folderOf(saves, first));
  const second = saves.create(endlessRun());
  playSome(second, 7);
  second.close();
  expect(filesIn(folderOf(saves, first))).toEqual(before);
  expect(saves.list()).toMatchObject([{ id: second.id, turn: 7 }, { id: first.id }]);
  expect(saves.resume().id).toBe(second.id);
});

test('the run played last comes first, whatever the files say of the time', () => {
  const saves = tempSaves();
  const [a, b] = [saves.create(endlessRun()), saves.create(endlessRun())];
  b.close();
  playSome(a, 1);
  a.close();
  const future = new Date(Date.now() + 86_400_000);
  fs.utimesSync(join(folderOf(saves, b), 'journal.jsonl'), future, future);
  expect(saves.list().map(({ id }) => id)).toEqual([a.id, b.id]);
  // As with saves that an older release wrote.
  fs.rmSync(join(saves.data, 'saves', '.order.txt'));
  expect(saves.resume().id).toBe(a.id);
});

test('quitting syncs the journal, the backup and the folders', () => {
  const saves = tempSaves();
  const session = saves.create(endlessRun());
  playSome(session, 3);
  const synced = [];
  jest.spyOn(fs, 'fsyncSync').mockImplementation((file) => synced.push(fs.fstatSync(file).ino));
  session.close();
  const names = ['journal.jsonl', 'backup.jsonl', '.', '..', '../..'];
  const inodeOf = (name) => fs.statSync(join(folderOf(saves, session), name)).ino;
  expect(new Set(synced)).toEqual(new Set(names.map(inodeOf)));
});

test('with nothing saved, resuming says so', () => {
  expect(() => tempSaves().resume()).toThrow('there is no unfinished run');
});

test('an action is in the journal as it returns, and neither it nor the start waits for a sync', () => {
  const sync = jest.spyOn(fs, 'fsyncSync');
  const saves = tempSaves();
  const session = saves.create(endlessRun());
  const actions = playSome(session, 2 * BACKUP_EVERY);
  const journal = fs.readFileSync(join(folderOf(saves, session), 'journal.jsonl'), 'utf8');
  const last = JSON.parse(journal.trimEnd().split('\n').at(-1));
  expect(last.action).toEqual({ n: actions.length, action: actions.at(-1) });
  expect(sync).not.toHaveBeenCalled();
});

test('the backup is renewed in a pause, once it is far enough behind', () => {
  const saves = tempSaves();
  const session = saves.create(endlessRun());
  const backedUp = [5, BACKUP_EVERY, 5].map((count) => {
    playSome(session, count);
    session.catchUp();
    const copy = crashCopy(saves);
    fs.rmSync(join(folderOf(copy, session), 'journal.jsonl'));
    return copy.resume().run.chronicle.actions;
  });
  expect(backedUp).toEqual([0, BACKUP_EVERY + 5, BACKUP_EVERY + 5]);
});

test('a run of several blocks resumes as it stood, whether it was quit or killed', () => {
  const saves = tempSaves();
  const session = saves.create(endlessRun());
  playSome(session, 1100);
  const killed = crashCopy(saves);
  session.close();
  for (const from of [killed, saves])
    expect(stateOf(from.resume().run)).toEqual(stateOf(session.run));
});

test('listing reads only the ends of a large save', () => {
  const saves = tempSaves();
  const options = { width: 200, height: 200 };
  const session = saves.create(Run.start({ game: 'quest', seed: '1', options }));
  playSome(session, 1);
  session.close();
  const read = jest.spyOn(fs, 'readSync');
  expect(saves.list()).toHaveLength(1);
  expect(read.mock.results.reduce((sum, { value }) => sum + value, 0)).toBeLessThan(20_000);
});

test('a save carries its pack, and is marked for it', () => {
  const saves = tempSaves();
  const pack = join(saves.data, 'pack.json');
  fs.writeFileSync(pack, '{"format": 2, "quest": {"creatures": {"human": {"health": 999}}}}');
  const content = loadPacks([pack], 'quest');
  fs.rmSync(pack);
  saves.create(Run.start({ game: 'quest', seed: '1', content })).close();
  const session = saves.resume();
  expect(session.run.content).toEqual(content);
  session.act({ type: 'resign' });
  const { result, replay } = session.outcome();
  expect(result.marks).toEqual(['pack']);
  expect(firstDivergence(readReplay(replay))).toBeUndefined();
});

test('an ended run leaves a score, a replay and a report, and no save', () => {
  const saves = tempSaves((run, { result }) => `${run.content.name} ${result.status}`);
  const session = saves.create(endlessRun());
  session.act({ type: 'exit' });
  session.act({ type: 'look' });
  session.close();
  session.close();
  const files = filesIn(saves.data);
  const { id } = session;
  expect(Object.keys(files).sort()).toEqual([
    join('replays', `${id}.jsonl`),
    join('reports', `${id}.txt`),
    join('scores', `${id}.json`),
  ]);
  expect(files[join('reports', `${id}.txt`)]).toBe('Quest quit');
});

test('a kill just after the last action cannot undo it, and the score still comes', () => {
  const saves = tempSaves();
  const session = saves.create(endlessRun());
  session.act({ type: 'exit' });
  const crashed = crashCopy(saves);
  session.close();
  expect(crashed.resume().outcome().result.status).toBe('quit');
  expect(readScores(crashed.data).scores).toHaveLength(1);
  expect(crashed.list()).toEqual([]);
});

test("a bot's run stays out of the scores, even after it is resumed", () => {
  const saves = tempSaves();
  saves.create(endlessRun(), { bot: 'careful' }).close();
  const session = saves.resume();
  session.act({ type: 'exit' });
  expect(readReplay(session.outcome().replay).result.bot).toBe('careful');
  expect(readScores(saves.data).scores).toEqual([]);
});

test('an action that throws is not saved, and nor is what it half did', () => {
  const saves = tempSaves();
  const session = saves.create(endlessRun());
  playSome(session, 4);
  const before = stateOf(session.run);
  const act = session.run.act.bind(session.run);
  session.run.act = (action) => {
    act(action);
    throw new Error('a bug');
  };
  expect(() => session.act({ type: 'look' })).toThrow('a bug');
  session.close();
  expect(stateOf(saves.resume().run)).toEqual(before);
});

describe('locks', () => {
  test('a run that is open cannot be opened again until it is closed', () => {
    const saves = tempSaves();
    const session = saves.create(endlessRun());
    expect(saves.list()[0].busy).toBe(true);
    expect(() => saves.resume()).toThrow('being played in another window');
    session.close();
    expect(saves.resume().warning).toBeUndefined();
  });

  const stale = [['is dead', 'lock-999999999-1_a']];
  if (process.platform === 'linux') stale.push(['has a reused id', `lock-${process.ppid}-1_a`]);

  test.each(stale)('a lock whose process %s is cleared away', (_, name) => {
    const saves = tempSaves();
    const session = saves.create(endlessRun());
    session.close();
    const lock = join(folderOf(saves, session), name);
    fs.writeFileSync(lock, '');
    expect(saves.list()[0].busy).toBe(false);
    saves.resume().close();
    expect(fs.existsSync(lock)).toBe(false);
  });

  test('where its process cannot be told from another, a lock holds only while it is touched', () => {
    const saves = tempSaves();
    const session = saves.create(endlessRun());
    session.close();
    const lock = join(folderOf(saves, session), `lock-${process.ppid}-unknown`);
    fs.writeFileSync(lock, '');
    expect(() => saves.resume()).toThrow('being played in another window');
    const then = new Date(Date.now() - 16_000);
    fs.utimesSync(lock, then, then);
    expect(saves.resume().warning).toBeUndefined();
  });

  test('without /proc, a lock is touched for as long as it is held', () => {
    const { data } = tempSaves();
    jest.useFakeTimers();
    jest.spyOn(fs, 'readFileSync').mockImplementation(() => fs.statSync(join(data, 'proc')));
    const lock = takeLock(data);
    jest.advanceTimersByTime(60_000);
    const holder = lockHolder(data);
    lock.release();
    const timers = jest.getTimerCount();
    jest.useRealTimers();
    expect([holder, timers]).toEqual([process.pid, 0]);
  });
});
