import fs from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../src/core/input-error';
import { Run } from '../../src/run/run';
import { recordLine } from '../../src/storage/records';
import { firstDivergence, Playback } from '../../src/storage/replays/playback';
import { recordReplay } from '../../src/storage/replays/record-replay';
import { readReplay } from '../../src/storage/replays/replay-file';
import { listReplays } from '../../src/storage/replays/replay-list';
import { cuts, ENDLESS, playSome, stateOf, tempSaves } from '../support/saves';

afterEach(() => jest.restoreAllMocks());

function recorded(request, count) {
  const actions = playSome(Run.start(request), count);
  const run = Run.start(request);
  const states = [stateOf(run), ...actions.map((action) => (run.act(action), stateOf(run)))];
  const path = join(tempSaves().data, 'run.jsonl');
  const read = (text) => (fs.writeFileSync(path, text), readReplay(path));
  return { actions, states, text: recordReplay(request, actions), read };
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

test('stepping, stepping back and jumping all show the run as it was', () => {
  const { states, text, read } = recorded(ENDLESS, 260);
  const playback = new Playback(read(text));
  expect([...playback.replay.snapshots.keys()]).toEqual([0, 100, 200, 260]);
  for (const at of [1, 2, 1, 0, 260, 259, 258, 201, 200, 199, 198, 140, 139, 30, 150, 260, 0]) {
    playback.seek(at);
    expect([playback.position, stateOf(playback.run)]).toEqual([at, states[at]]);
  }
  expect(playback.divergence).toBeUndefined();
});

describe('verifying names the first action that diverges', () => {
  const hunt = { game: 'bugs', seed: '3', options: { width: 60, height: 60, smart: 0 } };
  const unseenBug = (world) =>
    world.entities.having('behaviour').find((bug) => !world.inSight(bug.position));

  test.each([
    ['a bug that is out of sight', (world) => (unseenBug(world).statuses = { grounded: 1e9 })],
    ['one extra roll of the dice', (world) => world.dice.combat.chance(1, 2)],
    ["the player's figures", (world) => world.player.stats.resolve++],
  ])('when only %s differs', (_, change) => {
    const { text, read } = recorded(hunt, 30);
    expect(firstDivergence(read(text))).toBeUndefined();
    changeRules(17, change);
    expect(firstDivergence(read(text))).toMatchObject({ at: 17 });
  });

  test('when an action was edited or removed', () => {
    const { text, read } = recorded(hunt, 30);
    const edited = text.replace(/("n":9,"action":)\{.*?\}/, '$1{"type":"night","on":false}');
    expect(firstDivergence(read(edited))).toMatchObject({ at: 9, why: 'it comes out differently' });
    expect(firstDivergence(read(text.replace(/.*"n":5,.*\n/, '')))).toMatchObject({ at: 5 });
  });

  test('when the seed was edited', () => {
    const { text, read } = recorded(hunt, 3);
    const edited = text.replace('"seed":"3","options"', '"seed":"4","options"');
    expect(firstDivergence(read(edited))).toMatchObject({ at: 0 });
  });

  test('or the next snapshot, for something far off that never moves', () => {
    const { text, read } = recorded(ENDLESS, 120);
    changeRules(17, (world) => world.entities.add((id) => ({ id, kind: 'sword' })));
    expect(firstDivergence(read(text))).toMatchObject({ at: 100 });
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

test.each([
  ['plays on', (world) => world.player.inventory.gold++],
  ['ends early', (world) => world.end({ status: 'lost', how: 'slain' })],
])('a replay that diverges and %s skips to the next snapshot, showing nothing new', (_, change) => {
  const { states, text, read } = recorded(ENDLESS, 130);
  changeRules(40, change);
  const playback = new Playback(read(text));
  playback.seek(39);
  playback.forward();
  expect(playback.divergence).toMatchObject({ at: 40 });
  expect([playback.position, stateOf(playback.run)]).toEqual([100, states[100]]);
  playback.seek(99);
  expect([playback.position, stateOf(playback.run)]).toEqual([39, states[39]]);
  while (!playback.atEnd) playback.forward();
  expect(stateOf(playback.run)).toEqual(states[130]);
});

test('refused actions and mid-run settings stay in step', () => {
  const session = tempSaves().create(Run.start(ENDLESS));
  session.act({ type: 'move', dir: 'n' });
  session.act({ type: 'night', on: false });
  session.act({ type: 'spray' });
  session.act({ type: 'drop', item: 999 });
  session.act({ type: 'exit' });
  const replay = readReplay(session.outcome().replay);
  expect([replay.length, firstDivergence(replay)]).toEqual([5, undefined]);
});

describe('a replay from outside', () => {
  test('is refused clearly wherever it is cut', () => {
    const { text, read } = recorded(ENDLESS, 12);
    for (const length of cuts(text, 40).filter((cut) => cut < text.length - 1)) {
      expect(() => read(text.slice(0, length))).toThrow(/is damaged: |is not a Torchbound replay/);
    }
  });

  test.each([
    [/"version":\d+/, '"version":99', 'from a newer Torchbound'],
    ['"torch":3', '"torch":1e9', 'line 4 is cut short or has been changed'],
    [/"action":\{.*?\}/, '"action":{"type":"fly"}', 'line 6 is cut short or has been changed'],
    ['"setup":{"game":"quest"', '"setup":{"game":"arena"', 'it names two games'],
    ['"n":2,', '"n":1,', 'line 7 is out of order'],
    [/.*"at":0,.*\n/, recordLine('snapshot', { at: 0, state: {} }), "the fault is the game's"],
  ])('with %s changed is refused', (from, to, message) => {
    const { text, read } = recorded(ENDLESS, 3);
    const open = () => new Playback(read(text.replace(from, to)));
    expect(open).toThrow(InputError);
    expect(open).toThrow(message);
  });

  test('may have any number of blank lines, and they are counted', () => {
    const { text, read } = recorded(ENDLESS, 3);
    const stamp = text.slice(0, text.indexOf('\n'));
    expect(() => read(`${stamp}${'\r\n'.repeat(1_000_000)}x`)).toThrow('line 1000001 is cut short');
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
