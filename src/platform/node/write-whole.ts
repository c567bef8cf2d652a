import fs from 'node:fs';
import { dirname } from 'node:path';
import { quietly } from '../../core/quietly';
import { errorCode, makeFolder, sleepSync, withFile } from './system';

/** On Windows, a virus scanner or an indexer holds a new file for a moment. */
const HELD_ON_WINDOWS = ['EPERM', 'EACCES', 'EBUSY'];
const RENAME_WAITS = [5, 10, 20, 40, 80, 160, 320];

export function rename(from: string, to: string, platform = process.platform): void {
  for (const wait of platform === 'win32' ? RENAME_WAITS : []) {
    try {
      return fs.renameSync(from, to);
    } catch (error) {
      if (!HELD_ON_WINDOWS.includes(errorCode(error) ?? '')) throw error;
      sleepSync(wait);
    }
  }
  fs.renameSync(from, to);
}

/** Writes all of a file, or throws and leaves the old one. As a rule it waits for the disk. */
export function writeWhole(path: string, text: string | Uint8Array, { sync = true } = {}): void {
  makeFolder(dirname(path));
  // A settings file may be a link, or private, and stays so.
  const old = fs.statSync(path, { throwIfNoEntry: false });
  if (old && !old.isFile()) throw new Error('it is not an ordinary file');
  const target = old ? fs.realpathSync(path) : path;
  const temporary = `${target}.${process.pid}`;
  try {
    withFile(temporary, 'w', (file) => {
      if (old) quietly(() => fs.fchmodSync(file, old.mode));
      if (old) quietly(() => fs.fchownSync(file, old.uid, old.gid));
      // Unlike one `writeSync`, this goes on after a short write, and so meets the error.
      fs.writeFileSync(file, text);
      if (sync) fs.fsyncSync(file);
    });
    rename(temporary, target);
  } catch (error) {
    quietly(() => fs.rmSync(temporary));
    throw error;
  }
  // The folders may be new too. Windows and some network disks cannot sync one.
  const folder = dirname(target);
  for (const path of sync ? [folder, dirname(folder), dirname(dirname(folder))] : [])
    quietly(() => withFile(path, 'r', fs.fsyncSync));
}
