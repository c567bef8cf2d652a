import fs from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { quietly } from '../../core/quietly';
import type { Folders, Store } from '../store';
import { lockHolder, takeLock } from './lock';
import { namesIn, withFile } from './system';
import { rename, writeWhole } from './write-whole';

/** It is slow to load, and most commands read no file of the player's. */
const sniffer = (): typeof import('encoding-sniffer') => require('encoding-sniffer');

/** Reads UTF-8, or UTF-16 by its byte-order mark. Other bytes become U+FFFD. */
export const decodeText = (bytes: Buffer): string =>
  // The mark is at most three bytes, and past it the library would look for HTML's declarations.
  sniffer().decodeBuffer(bytes, { defaultEncoding: 'utf-8', maxBytes: 3 });

/** Reads no more than `maxBytes` and one, so that an endless pipe is refused like a large file. */
function readUpTo(file: number, maxBytes: number): Buffer | undefined {
  const stats = fs.fstatSync(file);
  if (stats.size > maxBytes) return undefined;
  if (stats.isFile() && stats.size > 0) return fs.readFileSync(file);
  const buffer = Buffer.allocUnsafe(maxBytes + 1);
  for (let length = 0; length <= maxBytes;) {
    const count = fs.readSync(file, buffer, length, buffer.length - length, null);
    if (count === 0) return buffer.subarray(0, length);
    length += count;
  }
  return undefined;
}

/** Where the player's files go. The folders may not exist yet. */
export function playerFolders(env: NodeJS.ProcessEnv = process.env): Folders {
  if (env.TORCHBOUND_HOME) {
    const home = resolve(env.TORCHBOUND_HOME);
    return { config: home, data: home };
  }
  const envPaths = require('env-paths') as typeof import('env-paths');
  const { config, data } = envPaths('torchbound', { suffix: '' });
  // A relative XDG variable is to be ignored, or the saves would depend on the current folder.
  const orDefault = (path: string, base: string): string =>
    isAbsolute(path) ? path : join(homedir(), base, 'torchbound');
  return { config: orDefault(config, '.config'), data: orDefault(data, '.local/share') };
}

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

  readText(path, maxBytes) {
    const bytes = withFile(path, 'r', (file) => readUpTo(file, maxBytes));
    return bytes && decodeText(bytes);
  },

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
