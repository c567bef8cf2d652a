import fs from 'node:fs';
import { dirname } from 'node:path';
import { errorCode, nap, quietly, removeQuietly } from './files';

/** On Windows, a virus scanner or an indexer holds a new file for a moment. */
const HELD_ON_WINDOWS = ['EPERM', 'EACCES', 'EBUSY'];
const RENAME_WAITS = [5, 10, 20, 40, 80, 160, 320];

export function rename(from: string, to: string, platform = process.platform): void {
  for (const wait of platform === 'win32' ? RENAME_WAITS : []) {
    try {
      return fs.renameSync(from, to);
    } catch (error) {
      if (!HELD_ON_WINDOWS.includes(errorCode(error) ?? '')) throw error;
      nap(wait);
    }
  }
  fs.renameSync(from, to);
}

function withFile(path: string, flags: string, work: (file: number) => void): void {
  const file = fs.openSync(path, flags);
  try {
    work(file);
  } finally {
    fs.closeSync(file);
  }
}

/** Waits until the files, and the names in the folders, are on the disk. */
export function syncNow(files: readonly string[], folders: readonly string[]): void {
  for (const path of files) withFile(path, 'r+', fs.fsyncSync);
  // Windows and some network disks cannot sync a folder.
  for (const path of folders) quietly(() => withFile(path, 'r', fs.fsyncSync));
}

/** The same, off the main thread. */
export async function syncLater(
  files: readonly string[],
  folders: readonly string[],
): Promise<void> {
  const sync = async (path: string, flags: string): Promise<void> => {
    const file = await fs.promises.open(path, flags);
    await file.sync().finally(() => file.close());
  };
  for (const path of files) await sync(path, 'r+');
  for (const path of folders) await sync(path, 'r').catch(() => undefined);
}

/** Writes all of a file, or throws and leaves the old one. As a rule it waits for the disk. */
export function writeWhole(path: string, text: string | Buffer, { sync = true } = {}): void {
  fs.mkdirSync(dirname(path), { recursive: true });
  // A settings file may be a link, or private, and stays so.
  const old = fs.statSync(path, { throwIfNoEntry: false });
  if (old && !old.isFile()) throw new Error('it is not an ordinary file');
  const target = old ? fs.realpathSync(path) : path;
  const draft = `${target}.${process.pid}`;
  try {
    withFile(draft, 'w', (file) => {
      if (old) quietly(() => fs.fchmodSync(file, old.mode));
      if (old) quietly(() => fs.fchownSync(file, old.uid, old.gid));
      // Unlike one `writeSync`, this goes on after a short write, and so meets the error.
      fs.writeFileSync(file, text);
      if (sync) fs.fsyncSync(file);
    });
    rename(draft, target);
  } catch (error) {
    removeQuietly(draft);
    throw error;
  }
  if (sync) syncNow([], [dirname(target)]);
}

/** What such a write leaves behind when its process is killed. */
export const isHalfWritten = (name: string): boolean => /\.(jsonl?|txt)\.\d+$/.test(name);
