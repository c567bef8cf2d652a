import { InputError } from '../../core/input-error';
import { store } from '../../platform';
import { type Lock, RUN_BUSY } from '../../platform/store';

const MAX_WAIT_MS = 2000;

function waitForLock(folder: string): Lock | undefined {
  for (const deadline = Date.now() + MAX_WAIT_MS; Date.now() < deadline;) {
    try {
      return store.lock(folder);
    } catch (error) {
      if (!(error instanceof InputError && error.code === RUN_BUSY)) break;
    }
  }
  return undefined;
}

/**
 * Runs `work` while no other window does. Windows do save at one moment, when their terminal is
 * closed. If the lock cannot be had, the work is done without it rather than lost.
 */
export function withFolderLock<T>(folder: string, work: () => T): T {
  const lock = waitForLock(folder);
  try {
    return work();
  } finally {
    lock?.release();
  }
}
