import fs from 'node:fs';
import { join } from 'node:path';
import { createBot } from '../../src/bots/bots';
import { InputError } from '../../src/core/input-error';
import { Run } from '../../src/run/run';
import { gameContent } from '../../src/run/setup/games';
import { sweep } from '../../src/storage/files';
import { FORMATS } from '../../src/storage/formats';
import { recordLine } from '../../src/storage/records';
import { firstDivergence, Playback } from '../../src/storage/replays/playback';
import { writeReplay } from '../../src/storage/replays/record-replay';
import { readReplay } from '../../src/storage/replays/replay-file';
import { listReplays } from '../../src/storage/replays/replay-list';
import { saveAll } from '../../src/storage/saves/open-sessions';
import { readScores } from '../../src/storage/scores/score-files';
import {
  crashCopy,
  cuts,
  editFile,
  ENDLESS,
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

  test('a journal of endless rubbish is read no further than it need be', () => {
    const { saves, states, file } = crashedRun();
    fs.appendFileSync(file('journal.jsonl'), Buffer.alloc(20_000_000, '\n'));
    const read = jest.spyOn(fs, 'readSync');
    expect(stateOf(saves.resume().run)).toEqual(states[8]);
    expect(read.mock.calls.length).toBeLessThan(50);
  });
});

describe('a later release', () => {
  const changeAct = (change) => {
    const { act } = Run.prototype;
    jest.spyOn(Run.prototype, 'act').mockImplementation(function (action) {
      act.call(this, action);
      change(this);
      return this.view;
    });
  };

  test.each([
    [
      'a migration that throws',
      () => {
        const { version, migrations } = FORMATS.save;
        const fail = (run) => run.no.such;
        const next = { version: version + 1, migrations: { ...migrations, [version]: fail } };
        jest.replaceProperty(FORMATS, 'save', next);
      },
    ],
    [
      'a crash on loading',
      () => {
        for (const name of ['restore', 'start'])
          jest.spyOn(Run, name).mockImplementation((given) => given.no.such);
      },
    ],
  ])('with %s takes the blame, and changes no file', (_, release) => {
    const { saves } = crashedRun();
    const before = filesIn(saves.data);
    release();
    expect(() => saves.resume()).toThrow(/cannot open .*'such'.*the fault is the game's/);
    expect(filesIn(saves.data)).toEqual(before);
  });

  test('that lacks a stored behaviour names it on loading, in a save and in a replay', () => {
    const live = tempSaves();
    const content = structuredClone(gameContent('bugs'));
    const kind = Object.keys(content.creatures).find((id) => content.creatures[id].behaviour);
    content.creatures[kind].behaviour = [{ do: 'skulk' }];
    live.create(Run.start({ game: 'bugs', seed: '1', content }));
    const saves = crashCopy(live);
    const before = filesIn(saves.data);
    const named = new RegExp(`content.creatures.${kind}.behaviour.*skulk.*the fault is the game's`);
    expect(() => saves.resume()).toThrow(named);
    expect(filesIn(saves.data)).toEqual(before);
    const replay = join(live.data, 'run.jsonl');
    writeReplay(replay, { game: 'bugs', seed: '1', content }, []);
    expect(() => readReplay(replay)).toThrow(named);
  });

  test.each([
    ['differs', (world) => world.player.inventory.gold++],
    ['crashes', (world) => world.no.such],
  ])('stops at the first move that %s, and changes no file until the player moves', (_, change) => {
    const { saves, states, file } = crashedRun();
    const before = filesIn(saves.data);
    const journal = fs.readFileSync(file('journal.jsonl'), 'latin1');
    changeAct(({ chronicle, world }) => chronicle.actions === 6 && change(world));
    const first = saves.resume();
    expect(stateOf(first.run)).toEqual(states[5]);
    expect(first.notices[0]).toMatch(/rules have changed.*The last 3 moves were taken back/);
    first.close();
    expect(filesIn(saves.data)).toEqual(before);

    const second = saves.resume();
    Run.prototype.act.mockRestore();
    playSome(second, 1);
    expect(Object.values(filesIn(join(saves.data, 'earlier-rules')))).toEqual([journal]);
    const third = crashCopy(saves).resume();
    expect([stateOf(third.run), third.notices]).toEqual([stateOf(second.run), []]);
  });

  test('that furnishes floors otherwise leaves a killed run on the floor it had', () => {
    const live = tempSaves();
    const session = live.create(Run.start({ game: 'descent', seed: '1' }));
    const bot = createBot('careful', session.run);
    while (session.run.view.floor.number === 1) session.act(bot());
    const act = jest.spyOn(Run.prototype, 'act');
    const resumed = crashCopy(live).resume();
    expect(stateOf(resumed.run)).toEqual(stateOf(session.run));
    expect(act).not.toHaveBeenCalled();
  });

  test.each([
    [undefined, ['earlier rules']],
    [true, ['pack']],
  ])('marks a run begun from older content (pack: %s) for what it is', (pack, marks) => {
    const saves = tempSaves();
    const content = structuredClone(gameContent('quest'));
    content.creatures.human.health++;
    const replay = join(saves.data, 'run.jsonl');
    writeReplay(replay, { ...ENDLESS, content }, []);
    if (!pack) editFile(replay, (text) => text.replace(',"pack":true', ''));
    const again = saves.create(
      Run.start({ game: 'quest', seed: '1', content: readReplay(replay).content }),
    );
    again.act({ type: 'resign' });
    expect(again.outcome().result.marks).toEqual(marks);
  });
});

/** A file where a folder should be stops even root. tests/e2e/disk.test.ts has the full disk. */
function block(saves, folder) {
  const path = join(saves.data, folder);
  fs.writeFileSync(path, '');
  return () => fs.rmSync(path);
}

describe('when a folder cannot be used', () => {
  const reason = 'part of its path is not a folder';

  test('a new run is played with a warning, and catches up in full', async () => {
    const saves = tempSaves();
    const mend = block(saves, 'saves');
    const session = saves.create(endlessRun());
    playSome(session, 5);
    expect(session.warning).toBe(`Not saving: ${reason}.`);
    expect(saveAll()).toEqual([`This run of Quest could not be saved: ${reason}.`]);
    mend();
    await session.catchUp();
    playSome(session, 1);
    expect([session.warning, saveAll()]).toEqual([undefined, []]);
    expect(stateOf(crashCopy(saves).resume().run)).toEqual(stateOf(session.run));
    session.act({ type: 'exit' });
    expect(firstDivergence(readReplay(session.outcome().replay))).toBeUndefined();
  });

  test('a run that was put away goes on trying, and then lets go of its folder', async () => {
    const saves = tempSaves();
    const mend = block(saves, 'saves');
    const session = saves.create(endlessRun());
    playSome(session, 5);
    session.close();
    mend();
    await session.catchUp();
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

test('a run whose folder is removed in mid-play is saved afresh', async () => {
  const saves = tempSaves();
  const session = saves.create(endlessRun());
  playSome(session, 3);
  fs.rmSync(join(saves.data, 'saves'), { recursive: true });
  playSome(session, 2);
  await session.catchUp();
  expect(stateOf(crashCopy(saves).resume().run)).toEqual(stateOf(session.run));
});

test.each([
  ['played on', (other) => playSome(other, 3, 'other')],
  ['finished', (other) => other.act({ type: 'resign' })],
])('a run that was taken over and %s is never written over', (_, play) => {
  const saves = tempSaves();
  const stopped = saves.create(endlessRun());
  sweep(folderOf(saves, stopped), (name) => name.startsWith('lock-'));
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
