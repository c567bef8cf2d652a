import fs from 'node:fs';
import { join } from 'node:path';
import { quietly } from '../../core/quietly';
import type { Store } from '../store';
import { playerFolders } from './folders';
import { lockHolder, takeLock } from './lock';
import { readText } from './read-text';
import { namesIn, withFile } from './system';
import { rename, writeWhole } from './write-whole';

const { O_APPEND, O_NONBLOCK, O_RDONLY, O_WRONLY } = fs.constants;

export const nodeStore: Store = {
  folders: () => playerFolders(),
  join,

  stat(path) {
    const stats = fs.statSync(path, { throwIfNoEntry: false });
    return stats && { size: stats.size, isFolder: stats.isDirectory(), modified: stats.mtimeMs };
  },

  list: namesIn,

  // Without O_NONBLOCK, opening a named pipe would wait for ever.
  read: (path, length, start = 0) =>
    withFile(path, O_RDONLY | O_NONBLOCK, (file) => {
      const stats = fs.fstatSync(file);
      if (!stats.isFile()) throw new Error('it is not an ordinary file');
      const bytes = Buffer.allocUnsafe(Math.max(0, Math.min(length, stats.size - start)));
      let done = 0;
      for (let count = 1; count > 0 && done < bytes.length; done += count)
        count = fs.readSync(file, bytes, done, bytes.length - done, start + done);
      return bytes.subarray(0, done);
    }),

  readText,
  write: writeWhole,

  append: (path, text, { sync = false } = {}) =>
    withFile(path, O_WRONLY | O_APPEND, (file) => {
      const { size } = fs.fstatSync(file);
      try {
        fs.writeFileSync(file, text);
        if (sync) fs.fsyncSync(file);
      } catch (error) {
        quietly(() => fs.truncateSync(path, size));
        throw error;
      }
    }),

  rename: (from, to) => rename(from, to),
  remove: (path) => fs.rmSync(path, { recursive: true, force: true }),
  lock: takeLock,
  isLocked: (folder) => lockHolder(folder) !== undefined,
  // Every error of Node's is thrown by the call that met it.
  onLateError: () => () => undefined,
};
