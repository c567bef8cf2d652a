import { InputError } from '../core/input-error';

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
