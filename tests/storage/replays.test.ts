import fs from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { InputError } from '../../src/core/input-error';
import { Run } from '../../src/run/run';
import { writeLine } from '../../src/storage/record/lines';
import { pack } from '../../src/storage/record/packing';
import { recordReplay } from '../../src/storage/replays/record-replay';
import { cursorOn, listReplays, readReplay } from '../../src/storage/replays/replay-file';
import { firstDivergence } from '../../src/storage/replays/verify';
import { command, expectRefusal } from '../support/command';
import { cuts, ENDLESS, playSome, stateOf, tempSaves } from '../support/saves';

afterEach(() => jest.restoreAllMocks());

function recorded(request, count) {
  const actions = playSome(Run.start(request), count);
  const run = Run.start(request);
  const states = [stateOf(run), ...actions.map((action) => (run.act(action), stateOf(run)))];
  const path = join(tempSaves().data, 'run.jsonl');
  const read = (text) => (fs.writeFileSync(path, text), readReplay(path));
  return { actions, states, text: recordReplay(request, actions), read, path };
}

/** As a later release might: from this action on, `change` follows every action. */
function changeRules(at, change) {
  const { act } = Run.prototype;
  jest.spyOn(Run.prototype, 'act').mockImplementation(function (action) {
    act.call(this, action);
    if (this.chronicle.actions === at) change(this.world);
    return this.view;
  });
}

test('stepping, stepping back and jumping all show the run as it was, and play nothing', () => {
  const { states, text, read } = recorded(ENDLESS, 560);
  const act = jest.spyOn(Run.prototype, 'act');
  const cursor = cursorOn(read(text));
  expect(cursor.record.blocks.map(({ from }) => from)).toEqual([0, 501]);
  for (const at of [1, 2, 1, 0, 560, 559, 502, 501, 500, 499, 140, 139, 30, 500, 501, 560, 0]) {
    cursor.seek(at);
    expect([cursor.position, stateOf(cursor.resumed().run)]).toEqual([at, states[at]]);
  }
  expect(act).not.toHaveBeenCalled();
});

test('every position of a Descent is restored exactly, down to the order of its statuses', () => {
  const { states, text, read } = recorded({ game: 'descent', seed: 'order' }, 80);
  const cursor = cursorOn(read(text));
  for (const [at, state] of states.entries()) {
    cursor.seek(at);
    const restored = stateOf(cursor.resumed().run);
    expect(restored).toEqual(state);
    expect(JSON.stringify(restored.store)).toBe(JSON.stringify(state.store));
  }
});

describe('verifying names the first action that diverges', () => {
  const hunt = { game: 'bugs', seed: '3', options: { width: 60, height: 60, smart: 0 } };
  const unseenBug = (world) =>
    world.entities.having('behaviour').find((bug) => !world.inSight(bug.position));

  test.each([
    ['a bug that is out of sight', (world) => world.place(unseenBug(world), { x: 0, y: 0 })],
    ['one extra roll of the dice', (world) => world.dice.combat.chance(1, 2)],
  ])('when only %s differs', (_, change) => {
    const { text, read } = recorded(hunt, 30);
    expect(firstDivergence(read(text))).toBeUndefined();
    changeRules(17, change);
    expect(firstDivergence(read(text))).toMatchObject({ at: 17 });
  });

  test("when the player's figures differ", () => {
    const { text, read } = recorded(hunt, 30);
    changeRules(16, (world) => world.player.stats.resolve++);
    expect(firstDivergence(read(text))).toMatchObject({ at: 17, why: 'it comes out differently' });
  });

  test('when the seed gives another board', () => {
    const { text, read } = recorded(hunt, 3);
    const { start } = Run;
    jest.spyOn(Run, 'start').mockImplementation((request) => start({ ...request, seed: '4' }));
    expect(firstDivergence(read(text))).toMatchObject({ at: 0 });
  });

  test('when the engine failed on it', () => {
    const { actions, read } = recorded(ENDLESS, 9);
    changeRules(6, () => {
      throw new Error('a bug');
    });
    const divergence = firstDivergence(read(recordReplay(ENDLESS, actions)));
    expect(divergence).toMatchObject({ at: 6, why: 'the game fails on it (a bug)' });
  });
});

test('a damaged block is skipped and named, and the rest is shown', () => {
  const { states, text, read, path } = recorded(ENDLESS, 1100);
  const replay = read(text.replace('"from":501', '"from":502'));
  expect(replay.damage).toBe('line 6 is cut short or has been changed');
  expect(firstDivergence(replay)).toMatchObject({ at: 501, why: 'it is missing from the record' });
  const cursor = cursorOn(replay);
  const shown = (wanted) => (cursor.seek(wanted), [cursor.position, cursor.frame.seen.turn]);
  for (const [wanted, at] of [
    [500, 500],
    [501, 1002],
    [1001, 500],
    [1100, 1100],
  ])
    expect(shown(wanted)).toEqual([at, states[at].progress.turn]);
  expectRefusal(['replay', path, '--actions'], 'action 501 is missing');
});

test('--actions prints each action on a line', () => {
  const { actions, text, read, path } = recorded(ENDLESS, 7);
  read(text);
  const { status, stdout } = command(['replay', path, '--actions']);
  expect([status, stdout]).toEqual([0, actions.map((it) => `${JSON.stringify(it)}\n`).join('')]);
});

test('a Descent that is given up at once leaves under 40 KB', () => {
  const text = recordReplay({ game: 'descent', seed: '1' }, [{ type: 'resign' }]);
  expect(text.length).toBeLessThan(40_000);
});

test('refused actions and mid-run settings stay in step', () => {
  const session = tempSaves().create(Run.start(ENDLESS));
  session.act({ type: 'move', dir: 'n' });
  session.act({ type: 'night', on: false });
  session.act({ type: 'spray' });
  session.act({ type: 'drop', item: 999 });
  session.act({ type: 'exit' });
  const replay = readReplay(session.outcome().replay);
  expect([replay.record.length, firstDivergence(replay)]).toEqual([5, undefined]);
});

describe('a replay from outside', () => {
  const block = (frames) => () =>
    writeLine('block', {
      from: 0,
      count: 4,
      steps: pack('[]'),
      frames: deflateRawSync(frames, { level: 1 }).toString('base64'),
    });

  test('is refused clearly wherever it is cut', () => {
    const { text, read } = recorded(ENDLESS, 12);
    for (const length of cuts(text, 40).filter((cut) => cut < text.length - 1)) {
      expect(() => read(text.slice(0, length))).toThrow(/is damaged: |is not a Torchbound replay/);
    }
  });

  test.each([
    [/"version":\d+/, '"version":99', 'from a newer Torchbound'],
    ['"seed":"endless","options"', '"seed":"other","options"', 'line 3 is cut short or has been'],
    [/.*"block".*\n/, block('{}'), "the fault is the game's"],
    [/.*"block".*\n/, block(' '.repeat(65 * 1024 * 1024)), 'unpacks to over 64 MB'],
  ])('with %s changed is refused', (from, to, message) => {
    const { text, read } = recorded(ENDLESS, 3);
    const open = () => cursorOn(read(text.replace(from, to))).resumed();
    expect(open).toThrow(InputError);
    expect(open).toThrow(message);
  });

  test('may have any number of blank lines, and they are counted', () => {
    const { text, read } = recorded(ENDLESS, 3);
    const stamp = text.slice(0, text.indexOf('\n'));
    expect(() => read(`${stamp}${'\r\n'.repeat(1_000_000)}x\n`)).toThrow(
      'line 1000001 is cut short',
    );
  });

  test('reads the same after a trip through Windows', () => {
    const { text, read } = recorded(ENDLESS, 3);
    const saved = Buffer.from(`\ufeff\r\n${text.replaceAll('\n', '\r\n')}\r\n`, 'utf16le');
    expect(firstDivergence(read(saved))).toBeUndefined();
  });
});

test('the list has the newest first, and says which cannot be read', () => {
  const folder = join(tempSaves().data, 'replays');
  fs.mkdirSync(join(folder, 'folder.jsonl'), { recursive: true });
  for (const year of [2001, 2003])
    fs.writeFileSync(
      join(folder, `${year}.jsonl`),
      recordReplay(ENDLESS, [], { now: new Date(year, 1) }),
    );
  fs.writeFileSync(join(folder, 'empty.jsonl'), '');
  expect(listReplays(join(folder, '..')).map(({ id, problem }) => problem ?? id)).toEqual([
    '2003',
    '2001',
    'damaged',
    'it is not an ordinary file',
  ]);
});
