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

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a mark, UTF-16 shows itself by the zero half of each ASCII character.
  const zero = bytes.length % 2 === 0 ? bytes.indexOf(0) : -1;
  return zero < 0 ? 'utf-8' : zero % 2 === 1 ? 'utf-16le' : 'utf-16be';
}

/** Text as editors save it: UTF-8 or UTF-16, marked or not, or Windows-1252. Line ends are kept. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: encoding === 'utf-8' }).decode(bytes);
  } catch {
    // Some versions of Node decode this as Latin-1, which lacks the ellipsis that editors insert.
    return new TextDecoder('windows-1252').decode(bytes).replaceAll('\x85', '…');
  }
}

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
