// What the readers and writers of the player's files share, on top of the store.
import { fileWork } from '../content/text-file';
import { quietly } from '../core/quietly';
import { store } from '../platform';

export const MEGABYTE = 1024 * 1024;

/** The names in a folder; none if it does not exist. Throws an InputError if it cannot be read. */
export const namesIn = (folder: string): string[] =>
  fileWork(`read ${folder}`, () => store.list(folder), 'file-unreadable');

/** A file that the game wrote. A larger one than `maxBytes` is refused unread. */
export function readBytes(path: string, maxBytes: number): Uint8Array {
  if ((store.stat(path)?.size ?? 0) > maxBytes)
    throw new Error(`it is larger than the limit of ${maxBytes / MEGABYTE} MB`);
  return store.read(path, maxBytes);
}

export const readText = (path: string, maxBytes: number): string =>
  new TextDecoder().decode(readBytes(path, maxBytes));

/** The lines in so many bytes of a file. The first or the last may be part of a line. */
export const peekLines = (path: string, length: number, start = 0): string[] =>
  new TextDecoder().decode(store.read(path, length, start)).split('\n');

/** Removes the entries of a folder whose names pass the test. Errors are ignored. */
export function removeMatching(folder: string, isUnwanted: (name: string) => boolean): void {
  for (const name of quietly(() => store.list(folder)) ?? []) {
    if (isUnwanted(name)) quietly(() => store.remove(store.join(folder, name)));
  }
}

/** What a whole write leaves behind when its process is killed. */
export const isHalfWritten = (name: string): boolean => /\.(jsonl?|txt)\.\d+$/.test(name);
