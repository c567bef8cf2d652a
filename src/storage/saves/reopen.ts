import fs from 'node:fs';
import { fileErrorReason } from '../../content/text-file';
import { InputError } from '../../core/input-error';
import { errorCode } from '../files';
import { isGameFault, isNewerVersion } from '../formats';
import { busyError, lockHolder, RUN_BUSY, takeLock } from './lock';
import { recover, type Recovered } from './recover';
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
function lockIfWritable(folder: string): (() => void) | undefined {
  try {
    return takeLock(folder);
  } catch (error) {
    if (errorCode(error) === RUN_BUSY) throw error;
    const holder = lockHolder(folder);
    if (holder !== undefined) throw busyError(holder);
    return undefined;
  }
}

const journalSize = (folder: string): number | undefined =>
  fs.statSync(journalPath(folder), { throwIfNoEntry: false })?.size;

export function reopen(folder: string): SessionParts {
  let unlock: (() => void) | undefined;
  let found: Recovered | undefined;
  let size: number | undefined;
  try {
    checkVersions(folder);
    unlock = lockIfWritable(folder);
    size = journalSize(folder);
    found = recover(folder);
  } catch (error) {
    unlock?.();
    if (
      isNewerVersion(error) ||
      isGameFault(error) ||
      [RUN_BUSY, 'no-save'].includes(errorCode(error) ?? '')
    )
      throw error;
    throw new InputError(`cannot read the save in ${folder}: ${fileErrorReason(error)}`);
  }
  if (!found) {
    unlock?.();
    throw new InputError(
      `the save in ${folder} is damaged beyond repair, and is left as it is`,
      'damaged',
    );
  }

  const recovered = found;
  const notices = recoveryNotices(folder, recovered);
  const take = (): void => {
    if (!unlock) {
      if (journalSize(folder) !== size) throw new Error('the run was played on elsewhere');
      unlock = takeLock(folder);
    }
    repair(folder, recovered);
  };
  const writer = new SaveWriter(folder, { take, release: () => unlock?.() });
  const { run, about, actions, snapshotAt } = recovered;
  return { run, about, folder, writer, actions, snapshotAt, notices };
}
