// What each release wrote and said. These files are never recorded again: mend the code instead.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import { store } from '../../src/platform';
import { loadPacks } from '../../src/run/setup/packs';
import { Run } from '../../src/run/run';
import * as converter from '../../src/storage/record/convert';
import { cursorOn, readReplay } from '../../src/storage/replays/replay-file';
import { firstDivergence } from '../../src/storage/replays/verify';
import { ReplayViewer } from '../../src/tui/screens/records/viewer';
import { command } from '../support/command';
import { fakeApp } from '../support/fake-terminal';
import { RELEASES, releasedPath, releasedText } from '../support/released';
import {
  crashCopy,
  editFile,
  filesIn,
  playSome,
  stateWithoutLog,
  tempSaves,
} from '../support/saves';

beforeEach(() => jest.spyOn(fs, 'fsyncSync').mockImplementation(() => {}));
afterEach(() => jest.restoreAllMocks());

const landmarks = ({ view, chronicle }) => ({ ...view, actions: chronicle.actions });
const jsonLines = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

const savesOf = (release) => ({
  ...JSON.parse(releasedText('descent-saves.json', release)),
  ...JSON.parse(releasedText('more-saves.json', release)),
});

function withOldSave(files) {
  const saves = tempSaves();
  const folder = join(saves.data, 'saves', 'old');
  fs.mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(join(folder, name), text);
  return { saves, folder, originals: filesIn(folder) };
}

function replayFile(text) {
  const file = join(tempSaves().data, 'victory.jsonl');
  fs.writeFileSync(file, text);
  return file;
}

/** Converting a victory takes seconds, so each is converted once. */
const victories = {};
const victoryOf = (release) =>
  (victories[release] ??= readReplay(replayFile(releasedText('descent-victory.jsonl', release))));

describe.each([
  ['1.0', '147cb7701559e629', '988f7ff690e9e3f4'],
  ['1.1', 'a4c63925e4b05f33', 'c4587582ebfea9ea'],
])('release %s', (release, digest, digestOfMore) => {
  test('the files are as they were released', () => {
    const hashes = [createHash('sha256'), createHash('sha256')];
    for (const name of fs.readdirSync(releasedPath('', release)).sort())
      hashes[Number(name.startsWith('more-'))].update(fs.readFileSync(releasedPath(name, release)));
    expect(hashes.map((hash) => hash.digest('hex').slice(0, 16))).toEqual([digest, digestOfMore]);
  });

  test.each(Object.entries(savesOf(release)))(
    'the save %s opens where it was left, plays on, and leaves a whole replay',
    (name, { files, expected }) => {
      const { saves, originals } = withOldSave(files);
      expect(saves.list()).toMatchObject([{ turn: expected.turn }]);
      const session = saves.resume();
      const { view, chronicle, setup, content } = session.run;
      expect(session.notices.join()).not.toMatch(/damaged|lost/);
      const { id, kind, x, y } = expected.player;
      expect({ ...view, actions: chronicle.actions }).toMatchObject(
        setup.game === 'descent'
          ? { actions: expected.actions, turn: expected.turn, player: { id, kind, x, y } }
          : expected,
      );
      expect(view.player.gold ?? 0).toBeGreaterThanOrEqual(expected.player.gold ?? 0);
      expect(Boolean(content.packs)).toBe(name.includes('pack'));
      expect(Boolean(setup.board)).toBe(name.includes('board'));
      expect(filesIn(join(saves.data, 'earlier-rules', 'old'))).toEqual(originals);

      playSome(session, 25);
      if (!session.run.view.ending)
        expect(stateWithoutLog(crashCopy(saves).resume().run)).toEqual(
          stateWithoutLog(session.run),
        );
      session.act({ type: 'resign' });
      const { replay: path, result } = session.outcome();
      expect(result.marks.includes('earlier rules')).toBe(setup.game === 'descent');
      const replay = readReplay(path);
      expect(firstDivergence(replay)).toBeUndefined();
      // The record still has the position as the release showed it.
      const cursor = cursorOn(replay);
      cursor.seek(expected.actions);
      expect(cursor.frame.seen.player).toMatchObject(expected.player);
    },
  );

  test('the recorded victory is whole, and is drawn from first move to last with no odds', () => {
    const text = releasedText('descent-victory.jsonl', release);
    const replay = victoryOf(release);
    const { record } = replay;
    const steps = jsonLines(text).flatMap(({ step }) => step ?? []);
    expect(steps.map(({ n }) => record.step(n))).toMatchObject(
      steps.map(({ action, turn }) => ({ action, turn })),
    );
    expect(record.replayText(replay.result).length).toBeLessThan(300_000);

    const restore = jest.spyOn(Run, 'restore');
    const { app, terminal } = fakeApp();
    app.push(new ReplayViewer(app, replay));
    terminal.press('home');
    for (let leap = 0; leap < 10; leap++) {
      terminal.press('pagedown', 'f');
      expect(terminal.text()).toMatch(/Health \d+[^]*earlier rules/);
      expect(terminal.text()).not.toMatch(/(harm|death) .?\d+%/);
    }
    expect(terminal.text()).toMatch(/Balrog[^]*The end/);
    expect(restore).not.toHaveBeenCalled();
  });
});

describe('a victory of the first release', () => {
  function converted() {
    const { record, result } = victoryOf('1.0');
    return replayFile(record.replayText(result));
  }

  test('is checked, and not played again', () => {
    const file = join(RELEASES, '..', 'winning-descent.jsonl');
    expect(command(['replay', file, '--verify'])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Checked: .*killed the Balrog.*\n.*earlier rules/),
    });
  });

  test('has a review with no verdicts', () => {
    const { moments, judged, summary } = JSON.parse(
      command(['review', converted(), '--json']).stdout,
    );
    expect([judged, summary]).toEqual([false, expect.stringContaining('I cannot judge it')]);
    expect(moments.map(Object.keys)).toEqual(Array(5).fill(['after', 'turn', 'played', 'text']));
  });

  test("can be practised, under today's rules", () => {
    const args = ['replay', converted(), '--from', '300', '--plain'];
    const { status, stdout } = command(args, 'wait\n');
    expect([status, stdout]).toEqual([0, expect.stringMatching(/practise under\s+today's/)]);
  });
});

test("one of the player's own old replays is converted once, and left as it is", () => {
  const { data } = tempSaves();
  jest.spyOn(store, 'folders').mockReturnValue({ data, config: data });
  const path = join(data, 'replays', 'old.jsonl');
  fs.cpSync(join(RELEASES, '..', 'formats', 'replay', 'v1', 'descent.jsonl'), path);
  const before = filesIn(data);
  const convert = jest.spyOn(converter, 'convertOldFiles');
  const [first, second] = [readReplay(path), readReplay(path)];
  expect(convert).toHaveBeenCalledTimes(1);
  expect(second.record.replayText(second.result)).toBe(first.record.replayText(first.result));
  expect(filesIn(data)).toMatchObject(before);

  const [copy] = fs.readdirSync(join(data, 'converted'));
  fs.truncateSync(join(data, 'converted', copy), 2000);
  expect(readReplay(path).damage).toBeUndefined();
});

describe('converting a save', () => {
  const { files, expected } = savesOf('1.1')['pack-quit'];

  test('loses nothing and changes no original, whichever write fails or is the last before a kill', () => {
    const steps = ['write', 'remove'] as const;
    for (let allowed = 0, isStopped = true; isStopped; allowed++) {
      const { saves, folder, originals } = withOldSave(files);
      let left = allowed;
      const spies = steps.map((step) => {
        const real = store[step];
        return jest.spyOn(store, step).mockImplementation((...args) => {
          if (left-- <= 0) throw Object.assign(new Error('full'), { code: 'ENOSPC' });
          real(...args);
        });
      });
      const session = saves.resume();
      isStopped = left < 0;
      for (const spy of spies) spy.mockRestore();
      const killed = crashCopy(saves);
      session.release();
      expect({
        ...filesIn(folder),
        ...filesIn(join(saves.data, 'earlier-rules', 'old')),
      }).toMatchObject(originals);
      const again = killed.resume();
      expect(again.notices.join()).not.toMatch(/damaged|lost/);
      expect(stateWithoutLog(again.run)).toEqual(stateWithoutLog(session.run));
      expect(filesIn(join(killed.data, 'earlier-rules', 'old'))).toEqual(originals);
    }
  });

  test.each([
    ['snapshot-40.jsonl', (text) => text.slice(0, -99), 40, /damaged \(snapshot-40/],
    ['journal.jsonl', (text) => text.replace('"n":20,', '"n":2,'), 40, /will have a gap/],
    ['journal.jsonl', () => '', 40, /journal is missing or cut short/],
  ])('with a damaged %s gives up only what is damaged', (name, change, actions, notice) => {
    const { saves, folder } = withOldSave(files);
    editFile(join(folder, name), change);
    const session = saves.resume();
    expect([session.run.chronicle.actions, session.run.view.turn]).toEqual([
      actions,
      expected.turn,
    ]);
    expect(session.notices.join()).toMatch(notice);
  });
});

test('the example pack of format 2 still loads, with all that the Descent still reads', () => {
  const path = releasedPath('apothecary.jsonc', '1.1');
  const { descent } = parse(fs.readFileSync(path, 'utf8'));
  const content = loadPacks([path], 'descent');
  for (const item of Object.values(descent.items)) delete item.weight;
  expect(content).toMatchObject({ ...descent, campaign: {} });
  expect(Run.start({ game: 'descent', seed: '1', content }).setup.options.edition).toBe(2);
});

test.each(['ferret.jsonc', 'relic-and-group.jsonc'])("release 2.0's %s loads whole", (name) => {
  const path = releasedPath(name, '2.0');
  const { descent } = parse(fs.readFileSync(path, 'utf8'));
  const content = loadPacks([path], 'descent');
  delete descent.campaign.floors;
  expect(content).toMatchObject(descent);
  expect(content.packs.flatMap(({ notes }) => notes)).toEqual([]);
});

test.each(
  Object.entries(JSON.parse(releasedText('menagerie-runs.json'))).filter(
    ([game]) => game !== 'descent',
  ),
)('the example pack gives the same run of %s', (game, { seed, actions, expected }) => {
  const run = Run.start({
    game,
    seed,
    content: loadPacks([releasedPath('menagerie.jsonc')], game),
  });
  for (const action of actions) run.act(action);
  expect(landmarks(run)).toMatchObject(expected);
});

// A reply may gain fields. It may not lose or change one, and its lists stay as they were.
// The Descent's transcript is kept, but is of rules that are gone.
test.each(['bugs', 'crawl', 'quest', 'arena'])('the agent answers %s as it did', (game) => {
  const transcript = jsonLines(releasedText(`agent-${game}.jsonl`));
  const requests = transcript.map(({ request }) => `${JSON.stringify(request)}\n`).join('');
  const replies = jsonLines(command('agent', requests).stdout);
  expect(replies).toHaveLength(transcript.length);
  transcript.forEach(({ request, reply }, index) => {
    // The wording of an error may change; its code may not.
    delete reply.error?.message;
    expect({ index, request, reply: replies[index] }).toMatchObject({ index, request, reply });
  });
});
