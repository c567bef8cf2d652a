// The version of each format. docs/contributing/formats.md says how to change one.
import { fileErrorReason } from '../content/text-file';
import { InputError } from '../core/input-error';

/** A save and a replay are the same record, so the two are raised together. */
export const VERSIONS = { save: 3, replay: 3, scores: 3, settings: 3 };

export type Format = keyof typeof VERSIONS;

/** What every file of the format starts with. */
export const stamp = (format: Format): { format: string; version: number } => ({
  format: `torchbound-${format}`,
  version: VERSIONS[format],
});

const NEWER_VERSION = 'newer-version';
const GAME_FAULT = 'game-fault';

export const isNewerVersion = (error: unknown): error is InputError =>
  error instanceof InputError && error.code === NEWER_VERSION;

const isGameFault = (error: unknown): error is InputError =>
  error instanceof InputError && error.code === GAME_FAULT;

/** Runs work on a file that passed its checksums. An error is reported as a bug, not as damage. */
export function asGameFault<T>(path: string, work: () => T): T {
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
  if (version <= VERSIONS[format]) return version;
  throw new InputError(
    `${path} is from a newer Torchbound (${format} version ${version}; this one reads up to ` +
      `${VERSIONS[format]}), and is left as it is`,
    NEWER_VERSION,
  );
}

/** For a list of files, in a few words. */
export function whyUnreadable(error: unknown): string {
  if (isNewerVersion(error)) return 'from a newer Torchbound';
  return isGameFault(error) ? 'this version cannot open it' : fileErrorReason(error);
}
