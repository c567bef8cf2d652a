import { strToU8, zipSync } from 'fflate';
import fs from 'node:fs';
import { join } from 'node:path';
import { Run } from '../../src/run/run';
import { listReplays, readScores, SettingsStore } from '../../src/storage';
import { exportArchive, importArchive } from '../../src/storage/archive';
import { ENDLESS, playSome, tempSaves } from '../support/saves';

const NOTHING = { saves: 0, replays: 0, scores: 0, settings: 0 };
const home = process.env.TORCHBOUND_HOME;
afterAll(() => {
  if (home === undefined) delete process.env.TORCHBOUND_HOME;
  else process.env.TORCHBOUND_HOME = home;
});

function useHome(saves = tempSaves()) {
  process.env.TORCHBOUND_HOME = saves.data;
  return saves;
}

function playOn(session, count) {
  playSome(session, count);
  session.close();
}

const exported = () => exportArchive(new SettingsStore().values);
const imported = (zip) => importArchive('x.zip', zip, new SettingsStore());

test('an export carries saves, replays, scores and settings, and leaves the settings chosen here', () => {
  const there = useHome();
  playOn(there.create(Run.start(ENDLESS)), 5);
  const ended = there.create(Run.start({ game: 'bugs', seed: '1' }));
  ended.act({ type: 'resign' });
  ended.close();
  new SettingsStore().set('theme', 'light');
  new SettingsStore().set('mouse', false);
  const zip = exported();

  const here = useHome();
  new SettingsStore().set('theme', 'mono');
  expect(imported(zip)).toEqual({ saves: 1, replays: 1, scores: 1, settings: 1 });
  expect(imported(zip)).toEqual(NOTHING);
  expect(new SettingsStore().values).toMatchObject({ theme: 'mono', mouse: false });
  expect(readScores().scores).toMatchObject([{ game: 'bugs' }]);
  expect(listReplays()).toMatchObject([{ result: { game: 'bugs' } }]);
  expect(here.resume().run.chronicle.actions).toBe(5);
});

test('a run that went on elsewhere comes in beside its earlier self, and one that ended here stays ended', () => {
  const here = useHome();
  playOn(here.create(Run.start(ENDLESS)), 5);
  const early = exported();
  const there = useHome();
  imported(early);
  playOn(there.resume(), 4);
  const later = exported();
  const ending = there.resume();
  ending.act({ type: 'resign' });
  ending.close();
  expect(imported(early)).toEqual(NOTHING);

  useHome(here);
  expect(imported(later).saves).toBe(1);
  expect(imported(later)).toEqual(NOTHING);
  expect(
    here
      .list()
      .map(({ id }) => here.resume(id).run.chronicle.actions)
      .sort(),
  ).toEqual([5, 9]);
});

test('a zip file with other names, or one that is cut short, writes nothing', () => {
  const { data } = useHome();
  const names = ['../out.txt', 'scores/../../out.json', 'saves/../journal.jsonl', 'notes.txt'];
  const zip = zipSync(Object.fromEntries(names.map((name) => [name, strToU8('x')])));
  expect(() => imported(zip)).toThrow('x.zip is no Torchbound export');
  expect(() => imported(exported().subarray(0, 60))).toThrow('cut short');
  expect(fs.readdirSync(join(data))).toEqual([]);
});
