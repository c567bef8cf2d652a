import { fileErrorReason } from '../../content/text-file';
import { InputError } from '../../core/input-error';
import { errorCode, sizeOf, UNFIT_FILE } from '../files';
import { isNewerVersion } from '../formats';
import { busyError, type Lock, lockHolder, RUN_BUSY, takeLock } from './lock';
import { recover } from './recover';
import { recoveryNotices, repair } from './repair';
import { filesOfSave, journalPath, readSaveFile } from './save-files';
import { SaveWriter } from './save-writer';
import type { SessionParts } from './saved-session';

/** Refuses a newer format before anything is touched. */
function checkVersions(folder: string): void {
  const files = filesOfSave(folder);
  if (files.length === 0) throw new InputError('that run is no longer saved', 'no-save');
  for (const path of files) {
    try {
      readSaveFile(path, 1);
    } catch (error) {
      if (isNewerVersion(error)) throw error;
    }
  }
}

/** In a folder that cannot be written to there is no lock, and the run is played unsaved. */
function lockIfWritable(folder: string): Lock | undefined {
  try {
    return takeLock(folder);
  } catch (error) {
    if (errorCode(error) === RUN_BUSY) throw error;
    const holder = lockHolder(folder);
    if (holder !== undefined) throw busyError(holder);
    return undefined;
  }
}

export function reopen(folder: string): SessionParts {
  let lock: Lock | undefined;
  try {
    checkVersions(folder);
    lock = lockIfWritable(folder);
    const journalSize = sizeOf(journalPath(folder));
    const found = recover(folder);
    if (!found) {
      throw new InputError(
        `the save in ${folder} is damaged beyond repair, and is left as it is`,
        'damaged',
      );
    }
    const { run, about, actions, snapshotAt, drifted } = found;
    const notices = recoveryNotices(folder, found);
    const prepare = (): void => repair(folder, found);
    const writer = new SaveWriter(folder, found, { lock, journalSize, snapshotAt, prepare });
    return { run, about, folder, writer, actions, notices, awaitsMove: drifted };
  } catch (error) {
    lock?.release();
    if (error instanceof InputError && error.code !== UNFIT_FILE) throw error;
    throw new InputError(`cannot read the save in ${folder}: ${fileErrorReason(error)}`);
  }
}
