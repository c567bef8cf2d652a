import { readTextFile } from '../../content/text-file';
import { InputError } from '../../core/input-error';
import { store } from '../../platform';
import { RecordCursor } from '../record/cursor';
import { MAX_RECORD_BYTES, readLines } from '../record/lines';
import { readRecord } from '../record/read-record';
import type { RunRecord } from '../record/run-record';
import type { Result } from '../scores/result';

export const REPLAY_EXTENSION = '.jsonl';

export const replayPath = (data: string, id: string): string =>
  store.join(data, 'replays', id + REPLAY_EXTENSION);

export interface Replay {
  path: string;
  record: RunRecord;
  result: Result;
  /** What is wrong with the file, as a clause. The rest of it can be watched. */
  damage?: string;
}

function lineNumberAt(text: string, offset: number): number {
  let number = 1;
  for (let at = 0; at < offset; at++) {
    if (text[at] === '\n' || (text[at] === '\r' && text[at + 1] !== '\n')) number++;
  }
  return number;
}

export const damagedReplay = (path: string, damage: string): InputError =>
  new InputError(`${path} is damaged: ${damage}`);

/** Throws an InputError that names the fault, unless some of the run can be shown. */
export function readReplay(path: string): Replay {
  const text = readTextFile(path, MAX_RECORD_BYTES);
  const file = readLines('replay', text, path);
  const hasResult = file.lines.some(({ kind }) => kind === 'result');
  if (file.version === undefined && !hasResult)
    throw new InputError(`${path} is not a Torchbound replay`);
  const record = readRecord(path, [file]);
  const result = record?.result;
  let damage: string | undefined;
  if (file.damagedAt !== undefined)
    damage = `line ${lineNumberAt(text, file.damagedAt)} is cut short or has been changed`;
  else if (!record || !result || record.lastFrame < result.actions)
    damage = 'it stops before the end of the run';
  if (!record || !result) throw damagedReplay(path, damage ?? '');
  return { path, record, result, damage };
}

/** At the replay's start. */
export const cursorOn = ({ record, path }: Replay): RecordCursor => new RecordCursor(record, path);
