// After a change to a format that is not yet released, `npm run fixtures` mends these tests.
import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { brokenPromises, FIXTURES, folderOf, markReleased } from '../../scripts/formats/frozen';
import { currentSchemas } from '../../scripts/formats/schemas';
import { GAME_IDS } from '../../src/run/setup/games';
import { VERSIONS } from '../../src/storage/formats';
import { cursorOn, readReplay } from '../../src/storage/replays/replay-file';
import { firstDivergence } from '../../src/storage/replays/verify';
import { readScores } from '../../src/storage/scores/score-files';
import { SettingsStore } from '../../src/storage/settings';
import { crashCopy, playSome, stateWithoutLog, tempSaves } from '../support/saves';

afterEach(() => jest.restoreAllMocks());

function fixtures(format) {
  return fs.readdirSync(join(FIXTURES, format)).flatMap((version) => {
    const folder = join(FIXTURES, format, version);
    return fs
      .readdirSync(folder)
      .filter((file) => file.endsWith('.expected'))
      .map((file) => {
        const name = file.replace('.expected', '');
        const title = `${format} ${version} ${name}`;
        const expected = JSON.parse(fs.readFileSync(join(folder, file), 'utf8'));
        return [title, { path: join(folder, name), expected }] as const;
      });
  });
}

/** Where a fixture's files are, less their extension. Version 1's are not compressed. */
function unpacked(path) {
  if (!fs.existsSync(`${path}.json.br`)) return path;
  const { data } = tempSaves();
  const files = JSON.parse(brotliDecompressSync(fs.readFileSync(`${path}.json.br`)).toString());
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(data, name)), { recursive: true });
    fs.writeFileSync(join(data, name), text);
  }
  return join(data, basename(path));
}

const landmarks = ({ view, chronicle }) => ({ ...view, actions: chronicle.actions });

describe('every frozen fixture opens', () => {
  test.each(['save', 'replay', 'scores'])('%s has one for every game', (format) => {
    const wanted = GAME_IDS.map((game) => `${format} v${VERSIONS[format]} ${game}`);
    expect(fixtures(format).map(([title]) => title)).toEqual(expect.arrayContaining(wanted));
  });

  test.each(fixtures('save'))('%s, and plays on', (_, { path, expected }) => {
    const saves = tempSaves();
    fs.cpSync(unpacked(path), join(saves.data, 'saves', 'old'), { recursive: true });
    const session = saves.resume();
    expect(session.notices.join()).not.toMatch(/damaged|lost/);
    // Other rules may give other figures, but a classic's never change.
    const { actions, turn } = expected;
    const isClassic = session.run.setup.game !== 'descent';
    expect(landmarks(session.run)).toMatchObject(isClassic ? expected : { actions, turn });
    expect(playSome(session, 20)).not.toEqual([]);
    expect(stateWithoutLog(crashCopy(saves).resume().run)).toEqual(stateWithoutLog(session.run));
    session.act({ type: 'resign' });
    expect(readReplay(session.outcome().replay).record.length).toBe(session.run.chronicle.actions);
  });

  test.each(fixtures('replay'))('%s, and reaches its end', (_, { path, expected }) => {
    const replay = readReplay(`${unpacked(path)}.jsonl`);
    const cursor = cursorOn(replay);
    while (!cursor.atEnd) cursor.forward();
    expect({ ...cursor.frame.seen, actions: cursor.position }).toMatchObject(expected);
    // A classic is played again, and the Descent only if its rules are still today's.
    expect([replay.damage, firstDivergence(replay)]).toEqual([undefined, undefined]);
    if (replay.result.game !== 'descent') expect(replay.record.hasTodaysRules).toBe(true);
  });

  test.each(fixtures('scores'))('%s', (_, { path, expected }) => {
    const { data } = tempSaves();
    fs.cpSync(`${unpacked(path)}.json`, join(data, 'scores', 'old.json'));
    expect(readScores(data)).toMatchObject({ scores: [expected], problems: [] });
  });

  test.each(fixtures('settings'))('%s, and takes a change', (_, { path, expected }) => {
    const copy = join(tempSaves().data, 'settings.json');
    fs.cpSync(`${path}.json`, copy);
    const store = new SettingsStore(copy);
    expect(store).toMatchObject({ values: expected, problems: [] });
    store.set('theme', 'mono');
    expect(new SettingsStore(copy).values).toMatchObject({ ...expected, theme: 'mono' });
  });
});

test('no released format has changed without a new version', () => {
  const schemas = currentSchemas();
  expect(brokenPromises(VERSIONS, schemas)).toEqual([]);
  // The description reaches right down.
  for (const field of ['legend', 'expected', 'keyframe']) expect(schemas.save).toContain(field);
  expect(Object.values(schemas).join()).not.toMatch(/[:(|] ?any\b/);
});

test('that check fails for each broken promise', () => {
  const root = tempSaves().data;
  fs.writeFileSync(join(root, 'released.json'), '{}');
  const write = (version, schema) => {
    fs.mkdirSync(folderOf('save', version, root), { recursive: true });
    fs.writeFileSync(join(folderOf('save', version, root), 'schema.txt'), schema);
  };
  const check = (version, save) => brokenPromises({ save: version }, { save }, root).join();
  write(1, 'old');
  expect(check(1, 'new')).toBe('');
  markReleased('save', 1, root);
  expect(check(1, 'old')).toBe('');
  expect(check(1, 'new')).toContain('raise its version');
  expect(check(2, 'new')).toMatch(/has no fixtures/);
  write(2, 'new');
  expect(check(2, 'new')).toBe('');
  write(1, 'new');
  expect(check(1, 'new')).toContain('frozen, but has been changed');
});
