import fs from 'node:fs';
import { dirname } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import { InputError } from '../core/input-error';

const MEGABYTE = 1024 * 1024;
/** For each file of a save, and for a replay: room for two million actions. */
export const MAX_RUN_FILE_BYTES = 256 * MEGABYTE;
const CHUNK_BYTES = 16 * 1024;

const atomic = (): typeof import('write-file-atomic') => require('write-file-atomic');

/** Writes all of a file or none of it, and as a rule waits until it is on the disk. */
export function writeWhole(path: string, text: string | Buffer, { fsync = true } = {}): void {
  fs.mkdirSync(dirname(path), { recursive: true });
  atomic().sync(path, text, { fsync });
}

/** The same without the wait. The folder must exist. */
export const writeWholeLater = (path: string, text: string): Promise<void> => atomic()(path, text);

/** What such a write leaves behind when its process is killed. */
export const isHalfWritten = (name: string): boolean => /\.(jsonl?|txt)\.\d+$/.test(name);

export const errorCode = (error: unknown): string | undefined =>
  (error as NodeJS.ErrnoException).code;

/** The names in a folder; none if it cannot be read. */
export function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch {
    return [];
  }
}

/** For tidying up, which may fail without harm. */
export function removeQuietly(path: string): void {
  try {
    fs.rmSync(path, { recursive: true, force: true });
  } catch {
    // It is left where it is.
  }
}

/**
 * A file's lines, read as they are asked for. Each keeps its line end, so a torn one shows.
 * A negative `from` counts bytes back from the end.
 */
export function* linesOf(path: string, from = 0, maxBytes = MAX_RUN_FILE_BYTES): Generator<string> {
  // Without the flag, opening a named pipe would wait for ever.
  const file = fs.openSync(path, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
  try {
    const stats = fs.fstatSync(file);
    if (!stats.isFile()) throw new InputError('it is not an ordinary file');
    if (stats.size > maxBytes)
      throw new InputError(`it is larger than the limit of ${maxBytes / MEGABYTE} MB`);
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const decoder = new StringDecoder();
    let position = from < 0 ? Math.max(0, stats.size + from) : from;
    let begun = '';
    for (let count; (count = fs.readSync(file, chunk, 0, CHUNK_BYTES, position)) > 0;) {
      position += count;
      const parts = decoder.write(chunk.subarray(0, count)).split('\n');
      const rest = parts.pop() ?? '';
      for (const part of parts) {
        yield `${begun}${part}\n`;
        begun = '';
      }
      begun += rest;
    }
    begun += decoder.end();
    if (begun) yield begun;
  } finally {
    fs.closeSync(file);
  }
}
