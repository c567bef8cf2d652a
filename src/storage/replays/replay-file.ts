import { join } from 'node:path';
import { readTextFile } from '../../content/text-file';
import { InputError } from '../../core/input-error';
import type { Content } from '../../engine/defs/content';
import { gameContent } from '../../run/setup/games';
import type { RunState } from '../../run/run';
import { MAX_RUN_FILE_BYTES } from '../files';
import { type About, readRecord, readStamp, recordLine, stampLine, type Step } from '../records';
import type { Result } from '../scores/result';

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

/** Throws an InputError that names the fault. */
export function readReplay(path: string): Replay {
  const lines = readTextFile(path, MAX_RUN_FILE_BYTES).split(/\r\n?|\n/);
  const first = lines.findIndex((line) => line.trim() !== '');
  const version = readStamp('replay', lines[first] ?? '', path);
  if (version === undefined) throw new InputError(`${path} is not a Torchbound replay`);
  const refuse = (fault: string): InputError => new InputError(`${path} is damaged: ${fault}`);

  const head: Partial<ReplayHead> = {};
  const steps: Replay['steps'] = new Map();
  const snapshots: Replay['snapshots'] = new Map();
  let [lastStep, lastSnapshot] = [0, -1];
  lines.forEach((line, index) => {
    if (index <= first || line.trim() === '') return;
    const record = readRecord('replay', version, line);
    if (!record) throw refuse(`line ${index + 1} is cut short or has been changed`);
    if (record.kind === 'step') {
      if (record.value.n <= Math.max(lastStep, lastSnapshot))
        throw refuse(`line ${index + 1} is out of order`);
      steps.set((lastStep = record.value.n), record.value);
    } else if (record.kind === 'snapshot') {
      if (record.value.at <= lastSnapshot) throw refuse(`line ${index + 1} is out of order`);
      // Kept as text, which takes far less memory than a world does.
      const text = JSON.stringify(record.value.state);
      snapshots.set((lastSnapshot = record.value.at), () => JSON.parse(text) as RunState);
    } else {
      Object.assign(head, { [record.kind]: record.value });
    }
  });

  const { about, result, content } = head;
  if (!about || !result || !content || lastSnapshot !== result.actions)
    throw refuse('it stops before the end of the run');
  if (about.setup.game !== result.game) throw refuse('it names two games');
  gameContent(about.setup.game);
  return { about, result, content, steps, snapshots, length: Math.max(lastStep, lastSnapshot) };
}
