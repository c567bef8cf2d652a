import { Buffer } from 'buffer';
import { getEncoding } from 'encoding-sniffer/sniffer';
import type { Store } from '../store';

export interface StoredFile {
  bytes: Uint8Array;
  modified: number;
}

/** The page's files, by path. A folder exists for as long as a file lies in it. */
export const files = new Map<string, StoredFile>();

const HOME = 'torchbound';

/** Reads UTF-8, or UTF-16 by its byte-order mark. */
export const decodeText = (bytes: Uint8Array): string =>
  new TextDecoder(getEncoding(bytes, { defaultEncoding: 'utf-8', maxBytes: 3 })).decode(bytes);

const pathsUnder = (folder: string): string[] =>
  [...files.keys()].filter((path) => path.startsWith(`${folder}/`));

const pathsAt = (path: string): string[] => (files.has(path) ? [path] : pathsUnder(path));

function fileAt(path: string): StoredFile {
  const file = files.get(path);
  if (!file) throw Object.assign(new Error(`${path} is missing`), { code: 'ENOENT' });
  return file;
}

/** `changed` is told of each file that is written or removed, and of the first byte that differs. */
export function memoryStore(
  changed: (path: string, from: number) => void,
): Omit<Store, 'onLateError'> {
  function put(path: string, bytes: Uint8Array, from = 0): void {
    files.set(path, { bytes, modified: Date.now() });
    changed(path, from);
  }

  function remove(path: string): void {
    for (const each of pathsAt(path)) {
      files.delete(each);
      changed(each, 0);
    }
  }

  return {
    folders: () => ({ config: HOME, data: HOME }),
    join: (...parts) => parts.join('/').replace(/\/[^/]+\/\.\.(?=\/|$)/, ''),
    stat(path) {
      const file = files.get(path);
      if (file) return { size: file.bytes.length, isFolder: false, modified: file.modified };
      return pathsUnder(path).length > 0 ? { size: 0, isFolder: true, modified: 0 } : undefined;
    },
    list: (folder) => [
      ...new Set(pathsUnder(folder).map((it) => it.slice(folder.length + 1).replace(/\/.*/, ''))),
    ],
    read: (path, length, start = 0) => fileAt(path).bytes.subarray(start, start + length),
    readText(path, maxBytes) {
      const { bytes } = fileAt(path);
      return bytes.length > maxBytes ? undefined : decodeText(bytes);
    },
    write: (path, data) => put(path, Buffer.from(data)),
    append(path, text) {
      const { bytes } = fileAt(path);
      put(path, Buffer.concat([bytes, Buffer.from(text)]), bytes.length);
    },
    rename(from, to) {
      for (const path of pathsAt(from)) put(to + path.slice(from.length), fileAt(path).bytes);
      remove(from);
    },
    remove,
    // One tab at a time has all the files: see `takeFiles` in store.ts.
    lock: () => ({ isHeld: () => true, release: () => undefined }),
    isLocked: () => false,
  };
}
