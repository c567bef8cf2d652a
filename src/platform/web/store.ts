// The game needs a synchronous store, so its files live in memory and are written through to
// IndexedDB. A file is kept there in parts, keyed by path and offset, so that an append stays small.
import { Buffer } from 'buffer';
import { type IDBPDatabase, openDB } from 'idb';
import type { Store } from '../store';
import { files, memoryStore, type StoredFile } from './memory-store';

const PARTS = 'parts';

interface Part extends StoredFile {
  path: string;
  from: number;
}

let database: IDBPDatabase | undefined;
/** For each file that the database lacks some of, the first byte that it lacks. */
const unwritten = new Map<string, number>();
const errorListeners = new Set<(error: unknown) => void>();
let failure: Error | undefined;
let isCommitDue = false;
let showProblem: (problem?: string) => void = () => undefined;

function setFailure(error: unknown): void {
  const isFull = (error as Error | null)?.name === 'QuotaExceededError';
  failure = new Error(isFull ? "the browser's storage is full" : 'the browser refuses to store it');
  showProblem(failure.message);
}

function reportFailure(): void {
  if (failure) for (const listener of errorListeners) listener(failure);
}

/** One transaction, so that a run's score, replay and removed save are kept together or not at all. */
async function writeParts(changes: [string, number][], open: IDBPDatabase): Promise<void> {
  const transaction = open.transaction(PARTS, 'readwrite');
  const requests: Promise<unknown>[] = [transaction.done];
  for (const [path, from] of changes) {
    requests.push(transaction.store.delete(IDBKeyRange.bound([path, from], [path, Infinity])));
    const file = files.get(path);
    if (!file) continue;
    const bytes = new Uint8Array(file.bytes.subarray(from));
    requests.push(transaction.store.put({ ...file, path, from, bytes } satisfies Part));
  }
  // Left to itself it would wait for the page, which may be about to close.
  transaction.commit();
  await Promise.all(requests);
}

async function commit(): Promise<void> {
  isCommitDue = false;
  // A failure holds until a write succeeds, or the warning would come and go with every try.
  reportFailure();
  if (!database) return;
  const changes = [...unwritten];
  unwritten.clear();
  try {
    await writeParts(changes, database);
    if (failure && unwritten.size === 0) showProblem((failure = undefined));
  } catch (error) {
    for (const [path] of changes) unwritten.set(path, 0);
    setFailure(error);
    reportFailure();
  }
}

export const webStore: Store = {
  ...memoryStore((path, from) => {
    unwritten.set(path, Math.min(from, unwritten.get(path) ?? from));
    if (!isCommitDue) queueMicrotask(() => void commit());
    isCommitDue = true;
  }),
  onLateError(listener) {
    errorListeners.add(listener);
    return () => errorListeners.delete(listener);
  },
};

/**
 * Loads the files, once `whenFree` says that no other tab has them. If the browser refuses, the game
 * plays from memory. `onProblem` is told why nothing is being saved, and when that has passed.
 */
export async function openStore(
  whenFree: () => Promise<void>,
  onProblem: (problem?: string) => void,
): Promise<void> {
  showProblem = onProblem;
  try {
    const open = await openDB('torchbound', 1, {
      upgrade: (created) => void created.createObjectStore(PARTS, { keyPath: ['path', 'from'] }),
    });
    await whenFree();
    for (const { path, from, bytes, modified } of (await open.getAll(PARTS)) as Part[]) {
      const before = files.get(path)?.bytes ?? new Uint8Array();
      // A part that follows a failed write has no place in its file.
      if (from === before.length)
        files.set(path, { bytes: Buffer.concat([before, bytes]), modified });
    }
    database = open;
  } catch (error) {
    setFailure(error);
  }
}

/** Sends what is waiting, and nothing afterwards. */
export async function closeStore(): Promise<void> {
  const committed = commit();
  database = undefined;
  await committed;
}

// One tab at a time has the player's files, and the newest tab gets them. It takes the first lock
// by force, which tells the older tab to save and stop, and then waits for that tab's second lock.

/** Resolves once this tab has the files. `giveUp` must save and stop when another tab wants them. */
export function takeFiles(giveUp: () => Promise<void>): Promise<void> {
  const held = (): Promise<never> => new Promise(() => undefined);
  const isWanted = navigator.locks
    .request('torchbound-newest', { steal: true }, held)
    .catch(() => undefined);
  return new Promise((resolve, reject) => {
    const hold = async (): Promise<void> => {
      resolve();
      await isWanted;
      await giveUp();
    };
    navigator.locks.request('torchbound-files', hold).catch(reject);
  });
}
