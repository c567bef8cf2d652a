import type { KnownRun } from '../../../run/run';
import { narrate, voiceOf } from './narrate';
import type { LogLine } from './log-writer';

export interface FoldedLine extends LogLine {
  count: number;
  /** The number of the latest action that it tells of. */
  action: number;
}

/** Appends lines to a log. One that repeats the last raises its count instead. */
export function foldInto(log: FoldedLine[], lines: readonly LogLine[], action: number): void {
  for (const line of lines) {
    const last = log.at(-1);
    if (last?.key === line.key) Object.assign(last, { count: last.count + 1, action });
    else log.push({ ...line, count: 1, action });
  }
}

/** "You wait. (x3)" */
export function foldedText({ text, count }: FoldedLine): string {
  return count > 1 ? `${text} (x${count})` : text;
}

/** As `foldedText`, in plain words. */
export const briefText = (line: FoldedLine): string =>
  foldedText({ ...line, text: line.brief ?? line.text });

/** The log of a run, as far back as its chronicle goes. */
export function logOf(run: KnownRun): FoldedLine[] {
  const log: FoldedLine[] = [];
  const voice = voiceOf(run);
  for (const { action, events } of run.chronicle.entries)
    foldInto(log, narrate(voice, events, action), action);
  return log;
}
