// Export and import: the player's files as one zip file, laid out as their folder is.
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { fileErrorReason, fileWork } from '../content/text-file';
import { InputError } from '../core/input-error';
import { isSameData } from '../core/plain-data';
import { store } from '../platform';
import { MEGABYTE, namesIn, readBytes, readText } from './files';
import { VERSIONS } from './formats';
import { checksum } from './record/lines';
import { replayPath } from './replays/replay-file';
import { JOURNAL, SaveFolder } from './saves/save-files';
import type { SettingsStore } from './settings';
import { DEFAULT_SETTINGS, readSettings, type Settings } from './settings/schema';
import { parseSettingsText } from './settings/text';

/** Both packed and unpacked. */
export const MAX_ARCHIVE_BYTES = 512 * MEGABYTE;

const [SETTINGS, SEEDS] = ['settings.json', 'seeds.txt'];
/** Only these paths are carried, so no name in a zip file can lead out of the player's folder. */
const CARRIED =
  /^((replays|scores|reports)\/\w[\w-]*\.(jsonl?|txt)|saves\/\w[\w-]*\/(journal|backup|snapshot-\d+)\.jsonl|settings\.json|seeds\.txt)$/;

/** How many of each were new. */
export type Imported = Record<'saves' | 'replays' | 'scores' | 'settings', number>;

type Files = Record<string, Uint8Array>;
type SettingsDoor = Pick<SettingsStore, 'values' | 'set'>;

const inData = (path: string): string => store.join(store.folders().data, ...path.split('/'));

export const readWhole = (path: string): Uint8Array =>
  fileWork(`read ${path}`, () => readBytes(path, MAX_ARCHIVE_BYTES));

export function exportArchive(settings: Readonly<Settings>): Uint8Array {
  const inside = (folder: string): string[] =>
    store.stat(inData(folder))?.isFolder
      ? namesIn(inData(folder)).map((name) => `${folder}/${name}`)
      : [];
  const paths = [SEEDS, ...['replays', 'scores', 'reports', ...inside('saves')].flatMap(inside)];
  const files: Files = {
    [SETTINGS]: strToU8(JSON.stringify({ version: VERSIONS.settings, ...settings }, null, 2)),
  };
  for (const path of paths.filter((it) => CARRIED.test(it) && store.stat(inData(it))))
    files[path] = readWhole(inData(path));
  return zipSync(files);
}

function unpack(name: string, zip: Uint8Array): Files {
  let [files, total]: [Files, number] = [{}, 0];
  try {
    files = unzipSync(zip, {
      filter: ({ name, size, originalSize }) =>
        CARRIED.test(name) && (total += Math.max(size, originalSize)) <= MAX_ARCHIVE_BYTES,
    });
  } catch {
    throw new InputError(`${name} is no zip file, or is cut short`);
  }
  if (total > MAX_ARCHIVE_BYTES)
    throw new InputError(`${name} holds more than the limit of ${MAX_ARCHIVE_BYTES / MEGABYTE} MB`);
  if (Object.keys(files).length === 0) throw new InputError(`${name} is no Torchbound export`);
  return files;
}

/** A run that has ended here is left out. One that stands differently here comes in beside it. */
function importSave(id: string, files: Files): boolean {
  const { data } = store.folders();
  const journal = files[`saves/${id}/${JOURNAL}`];
  if (!journal || store.stat(replayPath(data, id))) return false;
  let folder = new SaveFolder(data, id);
  if (store.stat(folder.file(JOURNAL))) {
    const text = strFromU8(journal);
    if (readText(folder.file(JOURNAL), MAX_ARCHIVE_BYTES) === text) return false;
    folder = new SaveFolder(data, `${id}-${checksum(text)}`);
  }
  if (folder.names().length > 0 || store.stat(replayPath(data, folder.id))) return false;
  const prefix = `saves/${id}/`;
  for (const [path, bytes] of Object.entries(files))
    if (path.startsWith(prefix)) store.write(folder.file(path.slice(prefix.length)), bytes);
  return true;
}

/** Takes each setting that the player has left at its default here. */
function importSettings(text: string, settings: SettingsDoor): number {
  const theirs = readSettings(parseSettingsText(text).stored).settings;
  const isDefault = (values: Readonly<Settings>, name: keyof Settings): boolean =>
    isSameData(values[name], DEFAULT_SETTINGS[name]);
  const names = (Object.keys(theirs) as (keyof Settings)[]).filter(
    (name) => isDefault(settings.values, name) && !isDefault(theirs, name),
  );
  for (const name of names) settings.set(name, theirs[name]);
  return names.length;
}

function importSeeds(text: string): void {
  const path = inData(SEEDS);
  const own = store.stat(path) ? readText(path, MAX_ARCHIVE_BYTES) : '';
  const lines = new Set(`${own}\n${text}`.split('\n').filter(Boolean));
  store.write(path, [...lines].map((line) => `${line}\n`).join(''));
}

/** Adds what the player lacks, and overwrites nothing. Throws an InputError that names the cause. */
export function importArchive(name: string, zip: Uint8Array, settings: SettingsDoor): Imported {
  const files = unpack(name, zip);
  const counts: Imported = { saves: 0, replays: 0, scores: 0, settings: 0 };
  try {
    for (const [path, bytes] of Object.entries(files)) {
      const [kind, id = '', file] = path.split('/');
      if (path === SETTINGS) counts.settings = importSettings(strFromU8(bytes), settings);
      else if (path === SEEDS) importSeeds(strFromU8(bytes));
      else if (kind === 'saves') counts.saves += Number(file === JOURNAL && importSave(id, files));
      else if (!store.stat(inData(path))) {
        store.write(inData(path), bytes);
        if (kind === 'replays' || kind === 'scores') counts[kind]++;
      }
    }
  } catch (error) {
    throw new InputError(`only a part of ${name} was imported: ${fileErrorReason(error)}`);
  }
  return counts;
}
