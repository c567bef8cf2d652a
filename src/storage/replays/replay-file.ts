import { join } from 'node:path';
import { readTextFile } from '../../content/text-file';
import { InputError } from '../../core/input-error';
import type { Content } from '../../engine/defs/content';
import type { RunState } from '../../run/run';
import { MAX_RUN_FILE_BYTES } from '../files';
import type { About, Step } from '../record-types';
import { readRecord, readStamp, recordLine, stampLine } from '../records';
import type { Result } from '../scores/result';
import { addRecord, type RunRecords, storedRun } from '../stored-run';

export const REPLAY_EXTENSION = '.jsonl';

export const replayPath = (data: string, id: string): string =>
  join(data, 'replays', id + REPLAY_EXTENSION);

export interface ReplayHead {
  about: About;
  result: Result;
  content: Content;
}

export interface Replay extends ReplayHead {
  /** By their numbers. Some are missing if the run's journal was damaged. */
  steps: Map<number, Step>;
  /** By the number of actions before each, in order. Each call gives a fresh copy. */
  snapshots: Map<number, () => RunState>;
  /** The number of the last action. The last snapshot follows it. */
  length: number;
}

/** A record's line, with the number of actions that the run had by then. */
export interface NumberedLine {
  n: number;
  line: string;
}

export function replayText(
  { about, result, content }: ReplayHead,
  steps: readonly NumberedLine[],
  snapshots: readonly NumberedLine[],
): string {
  const body = [...steps, ...snapshots].sort((a, b) => a.n - b.n).map(({ line }) => line);
  const head = [recordLine('result', result), recordLine('about', about)];
  return [stampLine('replay'), ...head, recordLine('content', content), ...body].join('');
}

/** `--verify` tests these by playing them, and so can say more than that they were changed. */
const PLAYED: readonly string[] = ['about', 'step'];

function lineNumberAt(text: string, offset: number): number {
  let number = 1;
  for (let at = 0; at < offset; at++) {
    if (text[at] === '\n' || (text[at] === '\r' && text[at + 1] !== '\n')) number++;
  }
  return number;
}

function readRecords(path: string): RunRecords {
  const text = readTextFile(path, MAX_RUN_FILE_BYTES);
  // One line at a time, and blank ones cost nothing.
  const lines = text.matchAll(/\S[^\r\n]*/g);
  const version = readStamp('replay', lines.next().value?.[0] ?? '', path);
  if (version === undefined) throw new InputError(`${path} is not a Torchbound replay`);
  const records: RunRecords = { version, steps: [], snapshots: [] };
  for (const { 0: line, index } of lines) {
    const refuse = (fault: string): InputError =>
      damaged(path, `line ${lineNumberAt(text, index)} ${fault}`);
    const record = readRecord(line, PLAYED);
    if (!record) throw refuse('is cut short or has been changed');
    const lastSnapshot = records.snapshots.at(-1)?.at ?? -1;
    const last = Math.max(records.steps.at(-1)?.n ?? 0, lastSnapshot);
    if (record.kind === 'step' && record.value.n <= last) throw refuse('is out of order');
    if (record.kind === 'snapshot' && record.value.at <= lastSnapshot)
      throw refuse('is out of order');
    addRecord(records, record);
  }
  return records;
}

const damaged = (path: string, fault: string): InputError =>
  new InputError(`${path} is damaged: ${fault}`);

/** Throws an InputError that names the fault. */
export function readReplay(path: string): Replay {
  const records = readRecords(path);
  if (records.about && records.result && records.about.setup?.game !== records.result.game)
    throw damaged(path, 'it names two games');
  const run = storedRun(path, [records]);
  const result = run?.result;
  if (!run || !result || run.snapshots.at(-1)?.at !== result.actions)
    throw damaged(path, 'it stops before the end of the run');
  // Kept as text, which takes far less memory than a world does.
  const snapshots = run.snapshots.map(({ at, state }) => {
    const text = JSON.stringify(state);
    return [at, () => JSON.parse(text) as RunState] as const;
  });
  return {
    about: run.about,
    result,
    content: run.content,
    steps: new Map(run.steps.map((step) => [step.n, step])),
    snapshots: new Map(snapshots),
    length: Math.max(run.steps.at(-1)?.n ?? 0, result.actions),
  };
}
