// A run's folder holds a journal of every action and some snapshots. Each file starts with the
// run's origin, so the run outlives the loss of any one of them.
import { join } from 'node:path';
import type { Content } from '../../engine/defs/content';
import { linesOf, namesIn, quietly, removeQuietly, sizeOf } from '../files';
import type { About, Snapshot, StoredRun } from '../record-types';
import { readRecord, readStamp, recordLine, stampLine } from '../records';
import { addRecord, type RunRecords, storedRun } from '../stored-run';

const SNAPSHOT_NAME = /^snapshot-(0|[1-9]\d{0,11})\.jsonl$/;
/** Beside the first and the last two, snapshots are kept for the replay's sake, within a budget. */
const SNAPSHOTS_KEPT = { least: 4, most: 24, bytes: 4 * 1024 * 1024 };
/** A file with more lines of rubbish than this is read no further. */
const MAX_BAD_LINES = 10_000;

export interface Origin {
  about: About;
  content: Content;
}

export const journalPath = (folder: string): string => join(folder, 'journal.jsonl');

export const snapshotPath = (folder: string, at: number): string =>
  join(folder, `snapshot-${at}.jsonl`);

/** The content is most of each file, and is the same in all of a run's files. */
const contentLines = new WeakMap<Content, string>();

export function originText({ about, content }: Origin): string {
  if (!contentLines.has(content)) contentLines.set(content, recordLine('content', content));
  return stampLine('save') + recordLine('about', about) + contentLines.get(content);
}

export const snapshotText = (origin: Origin, snapshot: Snapshot): string =>
  originText(origin) + recordLine('snapshot', snapshot);

/** The action counts at which the folder has snapshots, in order. */
export function snapshotsIn(folder: string): number[] {
  return namesIn(folder)
    .flatMap((name) => SNAPSHOT_NAME.exec(name)?.[1] ?? [])
    .map(Number)
    .sort((a, b) => a - b);
}

/** The journal first, then the snapshots from the newest. */
export function filesOfSave(folder: string): string[] {
  const snapshots = snapshotsIn(folder).map((at) => snapshotPath(folder, at));
  return [journalPath(folder), ...snapshots.reverse()].filter((path) => sizeOf(path) !== undefined);
}

/** The sound records of one file of a save. */
export interface SaveFile extends RunRecords {
  /** A whole line does not match its checksum. */
  damaged: boolean;
  /** The last line has no end. */
  torn: boolean;
}

/** Reads at most `count` records. Throws if the file cannot be read, or is of a newer version. */
export function readSaveFile(path: string, count = Infinity): SaveFile {
  const file: SaveFile = { steps: [], snapshots: [], damaged: false, torn: false };
  let [good, bad] = [0, 0];
  for (const line of sizeOf(path) === undefined ? [] : linesOf(path)) {
    file.torn = !line.endsWith('\n');
    const isFirst = good + bad === 0 && file.version === undefined;
    if (isFirst && (file.version = readStamp('save', line, path))) continue;
    const record = readRecord(line);
    if (record) {
      addRecord(file, record);
      if (++good >= count) break;
    } else {
      file.damaged ||= !file.torn && line.trim() !== '';
      if (++bad > MAX_BAD_LINES) return { ...file, damaged: true };
    }
  }
  return file;
}

/** Undefined if the file is damaged. */
export function readSnapshot(folder: string, at: number): SaveFile | undefined {
  const file = readSaveFile(snapshotPath(folder, at), 3);
  const isWhole = file.about && file.content && file.snapshots[0]?.at === at;
  return isWhole && !file.damaged ? file : undefined;
}

/** The journal and every sound snapshot, as far as action `last`. */
export function wholeSave(folder: string, last: number): StoredRun | undefined {
  // One that cannot be read is no obstacle: the run was opened without it.
  const snapshots = snapshotsIn(folder)
    .filter((at) => at <= last)
    .flatMap((at) => quietly(() => readSnapshot(folder, at)) ?? []);
  const run = storedRun(folder, [readSaveFile(journalPath(folder)), ...snapshots]);
  if (!run) return undefined;
  let n = 0;
  return {
    ...run,
    steps: run.steps.filter((step) => step.n > n && step.n <= last && (n = step.n)),
  };
}

/** Leaves as many as may be kept of snapshots this large, as evenly spread as can be. */
export function thinned(ats: readonly number[], bytesEach: number): number[] {
  const { least, most, bytes } = SNAPSHOTS_KEPT;
  const kept = [...ats];
  const gapWithout = (index: number): number => (kept[index + 1] ?? 0) - (kept[index - 1] ?? 0);
  while (kept.length > Math.max(least, Math.min(most, bytes / bytesEach))) {
    let spare = 1;
    for (let index = 2; index < kept.length - 2; index++) {
      if (gapWithout(index) < gapWithout(spare)) spare = index;
    }
    kept.splice(spare, 1);
  }
  return kept;
}

export function thinSnapshots(folder: string, bytesEach: number): void {
  const ats = snapshotsIn(folder);
  const kept = thinned(ats, bytesEach);
  for (const at of ats) if (!kept.includes(at)) removeQuietly(snapshotPath(folder, at));
}
