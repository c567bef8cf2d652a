// A run's folder holds a journal of every action and some snapshots. Each file starts with the
// run's origin, so the run outlives the loss of any one of them.
import fs from 'node:fs';
import { join } from 'node:path';
import type { Content } from '../../engine/defs/content';
import { linesOf, namesIn, removeQuietly } from '../files';
import { FORMATS, isNewerVersion } from '../formats';
import {
  type About,
  type AnyRecord,
  readRecord,
  readStamp,
  recordLine,
  type Snapshot,
  stampLine,
} from '../records';

const SNAPSHOT_NAME = /^snapshot-(0|[1-9]\d{0,11})\.jsonl$/;
/** Beside the first and the last two, snapshots are kept for the replay's sake, within a budget. */
const SNAPSHOTS_KEPT = { least: 4, most: 24, bytes: 4 * 1024 * 1024 };

export interface Origin {
  about: About;
  content: Content;
}

export const journalPath = (folder: string): string => join(folder, 'journal.jsonl');

export const snapshotPath = (folder: string, at: number): string =>
  join(folder, `snapshot-${at}.jsonl`);

export const originText = ({ about, content }: Origin): string =>
  stampLine('save') + recordLine('about', about) + recordLine('content', content);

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
  return [journalPath(folder), ...snapshots.reverse()].filter((path) => fs.existsSync(path));
}

export interface SaveLine {
  /** Undefined if the line is damaged. */
  record?: AnyRecord;
  /** It has its line end. */
  whole: boolean;
  version: number;
}

/** What follows the stamp. A damaged stamp counts as a damaged line. Refuses a newer version. */
export function* saveLines(path: string): Generator<SaveLine> {
  let version: number | undefined;
  for (const line of linesOf(path)) {
    if (version === undefined) {
      version = readStamp('save', line, path);
      if (version !== undefined) continue;
      version = FORMATS.save.version;
    }
    if (line.trim() === '') continue;
    yield { record: readRecord('save', version, line), whole: line.endsWith('\n'), version };
  }
}

/** The first few records of a file; none if it cannot be read. Refuses a newer version. */
function firstRecords(path: string, count: number): (AnyRecord | undefined)[] {
  const records: (AnyRecord | undefined)[] = [];
  try {
    for (const { record } of saveLines(path)) if (records.push(record) === count) break;
  } catch (error) {
    if (isNewerVersion(error)) throw error;
  }
  return records;
}

export function aboutIn(path: string): About | undefined {
  const [record] = firstRecords(path, 1);
  return record?.kind === 'about' ? record.value : undefined;
}

/** Undefined if the file is damaged. */
export function readSnapshot(folder: string, at: number): (Origin & Snapshot) | undefined {
  const [about, content, snapshot] = firstRecords(snapshotPath(folder, at), 3);
  if (about?.kind !== 'about' || content?.kind !== 'content') return undefined;
  if (snapshot?.kind !== 'snapshot' || snapshot.value.at !== at) return undefined;
  return { about: about.value, content: content.value, ...snapshot.value };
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
