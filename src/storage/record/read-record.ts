import { asGameFault } from '../formats';
import { convertOldFiles } from './convert';
import type { RecordFile } from './lines';
import { RunRecord } from './run-record';

/** Whether it is of version 1 or 2. Where the stamp is damaged, the kinds of line tell. */
export const isOldFile = ({ version, lines }: RecordFile): boolean =>
  version === undefined ? lines.some(({ kind }) => (kind as string) === 'content') : version <= 2;

/**
 * The record that some files of the save or replay at `path` hold; undefined if too little of them
 * is sound. Their checksums show that the game wrote them, so any other fault is the game's.
 */
export function readRecord(path: string, files: readonly RecordFile[]): RunRecord | undefined {
  const record = asGameFault(path, () =>
    files.some(isOldFile)
      ? convertOldFiles(files)
      : RunRecord.read(files.flatMap((it) => it.lines)),
  );
  return record?.blocks.length ? record : undefined;
}
