import fs from 'node:fs';
import { join } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import { fileErrorReason } from '../content/text-file';
import { InputError } from '../core/input-error';

const MEGABYTE = 1024 * 1024;
/** For each file of a save, and for a replay: room for two million actions. */
export const MAX_RUN_FILE_BYTES = 256 * MEGABYTE;
const CHUNK_BYTES = 16 * 1024;
/** The code of an error whose message leaves it to the caller to name the file. */
export const UNFIT_FILE = 'unfit-file';

export const errorCode = (error: unknown): string | undefined =>
  (error as NodeJS.ErrnoException).code;

/** The names in a folder; none if it does not exist. Throws an InputError if it cannot be read. */
export function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    const message = `cannot read ${folder}: ${fileErrorReason(error)}`;
    throw Object.assign(new InputError(message, 'file-unreadable'), { cause: error });
  }
}

/** Undefined if there is no such file. Unlike `existsSync`, it throws if it cannot tell. */
export const sizeOf = (path: string): number | undefined =>
  fs.statSync(path, { throwIfNoEntry: false })?.size;

/** For what may fail without harm. */
export function quietly<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Blocks the thread, for a short wait between two tries. */
export function nap(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

export function removeQuietly(path: string): void {
  quietly(() => fs.rmSync(path, { recursive: true, force: true }));
}

/** Tidies a folder, as far as it can. */
export function sweep(folder: string, isLitter: (name: string) => boolean): void {
  for (const name of quietly(() => namesIn(folder)) ?? []) {
    if (isLitter(name)) removeQuietly(join(folder, name));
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
    if (!stats.isFile()) throw new InputError('it is not an ordinary file', UNFIT_FILE);
    if (stats.size > maxBytes)
      throw new InputError(`it is larger than the limit of ${maxBytes / MEGABYTE} MB`, UNFIT_FILE);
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
