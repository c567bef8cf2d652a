// The version of each format. docs/contributing/formats.md says how to change one.
import { fileErrorReason } from '../content/text-file';
import { InputError } from '../core/input-error';
import {
  type Migrations,
  RECORD_MIGRATIONS,
  SCORE_MIGRATIONS,
  SETTINGS_MIGRATIONS,
} from './migrations';
import { SETTINGS_VERSION } from './settings/schema';

/**
 * A save and a replay are the same record, so the two are raised together. Files from before
 * `oldest` are no records, and record/convert.ts converts them.
 */
const RECORD = { version: 3, oldest: 3, migrations: RECORD_MIGRATIONS };

export const FORMATS = {
  save: RECORD,
  replay: RECORD,
  scores: { version: 3, migrations: SCORE_MIGRATIONS },
  settings: { version: SETTINGS_VERSION, migrations: SETTINGS_MIGRATIONS },
};

export type Format = keyof typeof FORMATS;

/** Brings a value from version `from` up to `version`. */
export function migrate<T>(
  { version, migrations }: { version: number; migrations: Migrations<T> },
  from: number,
  value: T,
): T {
  let migrated = value;
  for (let at = from; at < version; at++) {
    const migration = migrations[at];
    if (!migration) throw new Error(`there is no migration from version ${at}`);
    migrated = migration(migrated);
  }
  return migrated;
}

/** What every file of the format starts with. */
export const stamp = (format: Format): { format: string; version: number } => ({
  format: `torchbound-${format}`,
  version: FORMATS[format].version,
});

/** What is wrong with the form of a line of a record, or of a score's result, if anything is. */
export const recordFault = (kind: string, value: unknown): string | undefined =>
  (require('./schemas') as typeof import('./schemas')).recordFault(kind, value);

const NEWER_VERSION = 'newer-version';
const GAME_FAULT = 'game-fault';

export const isNewerVersion = (error: unknown): error is InputError =>
  error instanceof InputError && error.code === NEWER_VERSION;

export const isGameFault = (error: unknown): error is InputError =>
  error instanceof InputError && error.code === GAME_FAULT;

/** For work on what was read whole from `path`: if that throws, the file is not to blame. */
export function blamingTheGame<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (isGameFault(error)) throw error;
    throw new InputError(
      `this version of Torchbound cannot open ${path} (${(error as Error).message}); ` +
        "the fault is the game's, and nothing has been changed",
      GAME_FAULT,
    );
  }
}

/** The version that a stamp names, or undefined if it is no stamp. Refuses a newer version. */
export function versionOf(format: Format, given: unknown, path: string): number | undefined {
  const { format: name, version } = (given ?? {}) as Record<string, unknown>;
  if (name !== stamp(format).format || typeof version !== 'number') return undefined;
  if (!Number.isInteger(version) || version < 1) return undefined;
  if (version <= FORMATS[format].version) return version;
  throw new InputError(
    `${path} is from a newer Torchbound (${format} version ${version}; this one reads up to ` +
      `${FORMATS[format].version}), and is left as it is`,
    NEWER_VERSION,
  );
}

/** For a list of files, in a few words. */
export function whyUnreadable(error: unknown): string {
  if (isNewerVersion(error)) return 'from a newer Torchbound';
  return isGameFault(error) ? 'this version cannot open it' : fileErrorReason(error);
}
