import { InputError } from '../core/input-error';
import { store } from '../platform';
import type { StoreError } from '../platform/store';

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
  const { code = '', message } = error as StoreError;
  return REASONS[code] ?? message;
}

/** Throws an InputError with the code `file-missing`, `file-unreadable` or `file-too-large`. */
export function readTextFile(path: string, maxBytes = MAX_TEXT_FILE_BYTES): string {
  let text: string | undefined;
  try {
    text = store.readText(path, maxBytes);
  } catch (error) {
    const missing = (error as StoreError).code === 'ENOENT';
    const message = `cannot read ${path}: ${fileErrorReason(error)}`;
    throw new InputError(message, missing ? 'file-missing' : 'file-unreadable');
  }
  if (text !== undefined) return text;
  const limit = `${Number((maxBytes / 1024 / 1024).toFixed(2))} MB`;
  throw new InputError(`${path} is larger than the limit of ${limit}`, 'file-too-large');
}

/** Runs work on a file. If that fails, throws an InputError: "cannot `doing`: the disk is full". */
export function fileWork<T>(doing: string, work: () => T, code?: string): T {
  try {
    return work();
  } catch (error) {
    const message = `cannot ${doing}: ${fileErrorReason(error)}`;
    throw Object.assign(new InputError(message, code), { cause: error });
  }
}

/** Both count from 1, as editors do. */
export interface FilePosition {
  line: number;
  column: number;
}

export const LINE_END = /\r\n|[\r\n\x85\u2028\u2029]/;

export function positionAt(text: string, offset: number): FilePosition {
  const lines = text.slice(0, offset).split(LINE_END);
  return { line: lines.length, column: [...(lines.at(-1) ?? '')].length + 1 };
}

/** A fault in a file that a player wrote. */
export class FileError extends InputError {
  constructor(
    file: string,
    readonly place: FilePosition | undefined,
    problem: string,
    code: string,
  ) {
    const where = place ? `line ${place.line}, column ${place.column}: ` : '';
    super(`${file}: ${where}${problem}`, code);
  }
}

export const SAVE_AS_UTF8 = 'this is not UTF-8 text; save the file as UTF-8';

/** What decoding leaves of another encoding: U+FFFD, or the zero bytes of unmarked UTF-16. */
export const UNDECODED_CHARACTER = /[\ufffd\0]/;
