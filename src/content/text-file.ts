import { decodeBuffer } from 'encoding-sniffer';
import { closeSync, fstatSync, openSync, readFileSync, readSync } from 'node:fs';
import { InputError } from '../core/input-error';

export const MAX_TEXT_FILE_BYTES = 1024 * 1024;

const REASONS: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'part of its path is not a folder',
  EEXIST: 'part of its path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EFBIG: 'the limit on file size is reached',
  EIO: 'the device reports an error',
  EBADF: 'it is not open for that',
  EBUSY: 'another program is using it',
  EMFILE: 'too many files are open',
  ELOOP: 'its links go round in a circle',
};

/** Why a file could not be read or written, as a clause: "the disk is full". */
export function fileErrorReason(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return REASONS[code] ?? message;
}

/** Reads UTF-8, or UTF-16 by its byte-order mark. Other bytes become U+FFFD. */
export const decodeText = (bytes: Buffer): string =>
  // The mark is at most three bytes, and past it the library would look for HTML's declarations.
  decodeBuffer(bytes, { defaultEncoding: 'utf-8', maxBytes: 3 });

/** Reads at most `limit` bytes, so that an endless pipe is refused like a large file. */
function readUpTo(path: string, limit: number): Buffer | undefined {
  const file = openSync(path, 'r');
  try {
    const stats = fstatSync(file);
    if (stats.size > limit) return undefined;
    if (stats.isFile() && stats.size > 0) return readFileSync(file);
    const buffer = Buffer.allocUnsafe(limit + 1);
    for (let length = 0; length <= limit;) {
      const count = readSync(file, buffer, length, buffer.length - length, null);
      if (count === 0) return buffer.subarray(0, length);
      length += count;
    }
    return undefined;
  } finally {
    closeSync(file);
  }
}

/** Throws an InputError with the code `file-missing`, `file-unreadable` or `file-too-large`. */
export function readTextFile(path: string, maxBytes = MAX_TEXT_FILE_BYTES): string {
  let bytes: Buffer | undefined;
  try {
    bytes = readUpTo(path, maxBytes);
  } catch (error) {
    const missing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    const message = `cannot read ${path}: ${fileErrorReason(error)}`;
    throw new InputError(message, missing ? 'file-missing' : 'file-unreadable');
  }
  if (bytes) return decodeText(bytes);
  const limit = `${Number((maxBytes / 1024 / 1024).toFixed(2))} MB`;
  throw new InputError(`${path} is larger than the limit of ${limit}`, 'file-too-large');
}
