import { readTextFile } from '../../content/text-file';
import { InputError } from '../../core/input-error';
import { quietly } from '../../core/quietly';
import { store } from '../../platform';
import { namesIn, peekLines, readText } from '../files';
import { whyUnreadable } from '../formats';
import { RecordCursor } from '../record/cursor';
import { checksum, MAX_RECORD_BYTES, readLine, readLines, readStamp } from '../record/lines';
import { isOldFile, readRecord } from '../record/read-record';
import { recordFault, type Result } from '../record/record-types';
import type { RunRecord } from '../record/run-record';
import { withRulesMark } from '../scores/result';

const REPLAY_EXTENSION = '.jsonl';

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

/** `path` names it in errors. */
export function parseReplay(
  path: string,
  text: string,
  file = readLines('replay', text, path),
): Replay {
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

/** Where one of the player's own old replays is kept once it is converted. The original stays. */
function convertedPath(path: string, text: string): string | undefined {
  const { data } = store.folders();
  const name = path.split(/[\\/]/).at(-1) ?? '';
  if (store.join(data, 'replays', name) !== store.join(path)) return undefined;
  return store.join(data, 'converted', `${checksum(text)}-${name}`);
}

/** Throws an InputError that names the fault, unless some of the run can be shown. */
export function readReplay(path: string): Replay {
  const text = readTextFile(path, MAX_RECORD_BYTES);
  const file = readLines('replay', text, path);
  const copy = isOldFile(file) && convertedPath(path, text);
  if (!copy) return parseReplay(path, text, file);
  const kept = quietly(() => parseReplay(path, readText(copy, MAX_RECORD_BYTES)));
  if (kept && !kept.damage) return kept;
  const replay = parseReplay(path, text, file);
  if (!replay.damage) quietly(() => store.write(copy, replay.record.replayText(replay.result)));
  return replay;
}

/** At the replay's start. */
export const cursorOn = ({ record, path }: Replay): RecordCursor => new RecordCursor(record, path);

/** Room for the stamp and the result. */
const HEAD_BYTES = 16 * 1024;

export interface ListedReplay {
  id: string;
  path: string;
  /** One or the other. */
  result?: Result;
  problem?: string;
}

/** Reads the first two lines and no more. */
function headOf(path: string): Pick<ListedReplay, 'result' | 'problem'> {
  try {
    const [first = '', second = ''] = peekLines(path, HEAD_BYTES);
    const record = readStamp('replay', first, path) ? readLine(second) : undefined;
    const isResult = record?.kind === 'result' && !recordFault('result', record.value);
    return isResult ? { result: withRulesMark(record.value) } : { problem: 'damaged' };
  } catch (error) {
    return { problem: whyUnreadable(error) };
  }
}

/** Newest first, with any that cannot be read at the end. That may be their folder. */
export function listReplays(data = store.folders().data): ListedReplay[] {
  const folder = store.join(data, 'replays');
  let names: string[];
  try {
    names = namesIn(folder);
  } catch (error) {
    return [{ id: folder, path: folder, problem: whyUnreadable((error as Error).cause) }];
  }
  return names
    .filter((name) => name.endsWith(REPLAY_EXTENSION) && !name.startsWith('.'))
    .map((name) => {
      const path = store.join(folder, name);
      return { id: name.slice(0, -REPLAY_EXTENSION.length), path, ...headOf(path) };
    })
    .sort((a, b) => (b.result?.ended ?? '').localeCompare(a.result?.ended ?? ''));
}
