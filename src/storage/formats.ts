// The version of each format, and how older versions are brought up to it. docs/saves.md says how
// to change one.
import { fileErrorReason } from '../content/text-file';
import { InputError } from '../core/input-error';
import { SETTINGS_VERSION } from './settings-schema';

export type Format = 'save' | 'replay' | 'scores' | 'settings';

/** Turns one record into that of the next version. `kind` says which record it is. */
export type Migration = (value: unknown, kind: string) => unknown;

export interface FormatHistory {
  version: number;
  /** By the version that each starts from. */
  migrations: Partial<Record<number, Migration>>;
}

export const FORMATS: Record<Format, FormatHistory> = {
  save: { version: 1, migrations: {} },
  replay: { version: 1, migrations: {} },
  scores: { version: 1, migrations: {} },
  settings: { version: SETTINGS_VERSION, migrations: {} },
};

export function migrate(format: Format, from: number, kind: string, value: unknown): unknown {
  const { version, migrations } = FORMATS[format];
  let migrated = value;
  for (let at = from; at < version; at++) {
    const migration = migrations[at];
    if (!migration) throw new Error(`No migration of ${format} from version ${at}`);
    migrated = migration(migrated, kind);
  }
  return migrated;
}

/** What every file of the format starts with. */
export const stamp = (format: Format): { format: string; version: number } => ({
  format: `torchbound-${format}`,
  version: FORMATS[format].version,
});

const NEWER_VERSION = 'newer-version';

export const isNewerVersion = (error: unknown): error is InputError =>
  error instanceof InputError && error.code === NEWER_VERSION;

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
export const whyUnreadable = (error: unknown): string =>
  isNewerVersion(error) ? 'from a newer Torchbound' : fileErrorReason(error);
