import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileErrorReason } from '../../content/text-file';
import { InputError } from '../../core/input-error';
import { errorCode } from '../../platform/node/system';
import { printLine } from './blocking-io';

/** Writes a file that the user asked for, and prints its path. The flag `wx` replaces none. */
export function writeAndName(file: string, bytes: Uint8Array, flag: 'w' | 'wx'): void {
  try {
    writeFileSync(file, bytes, { flag });
  } catch (error) {
    const why = errorCode(error) === 'EEXIST' ? 'it exists already' : fileErrorReason(error);
    throw new InputError(`cannot write ${file}: ${why}`);
  }
  printLine(resolve(file));
}
