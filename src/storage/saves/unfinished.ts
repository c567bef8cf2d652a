// Lists saved runs from the first and last lines of their files, never from a whole snapshot.
import fs from 'node:fs';
import { join } from 'node:path';
import { linesOf, namesIn } from '../files';
import { whyUnreadable } from '../formats';
import type { About } from '../record-types';
import { readRecord, recordFault } from '../records';
import { lockHolder } from './lock';
import { playOrder } from './play-order';
import { filesOfSave, journalPath, readSaveFile, wholeSave } from './save-files';

const TAIL_BYTES = 1024;
/** Some file systems round a file's time up. */
const CLOCK_SLACK_MS = 2000;

export interface UnfinishedRun {
  /** Empty in the entry that stands for a folder that cannot be read. */
  id: string;
  /** Missing when there is a `problem`. */
  about?: About;
  turn: number;
  played: Date;
  /** Another process is playing it. */
  busy: boolean;
  problem?: string;
}

function lastTurn(journal: string): number {
  const lines = fs.existsSync(journal) ? [...linesOf(journal, -TAIL_BYTES)] : [];
  for (const line of lines.reverse()) {
    const record = readRecord(line);
    if (record?.kind === 'step') return Number(record.value.turn);
  }
  return 0;
}

function describe(folder: string, id: string): UnfinishedRun | undefined {
  const run: UnfinishedRun = { id, turn: 0, played: new Date(0), busy: false };
  try {
    if (!fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return undefined;
    const files = filesOfSave(folder);
    const stats = files.slice(0, 2).map((path) => fs.statSync(path));
    // Its process died before the run was ever shown.
    if (files.length <= 1 && !stats[0]?.size) return undefined;
    run.played = new Date(Math.max(...stats.map(({ mtimeMs }) => mtimeMs)));
    run.busy = lockHolder(folder) !== undefined;
    for (const path of files) run.about ??= readSaveFile(path, 1).about;
    if (run.about && recordFault('about', run.about)) run.about = wholeSave(folder, 0)?.about;
    run.turn = lastTurn(journalPath(folder));
    return run.about ? run : { ...run, problem: 'damaged' };
  } catch (error) {
    const problem = whyUnreadable(error);
    return { ...run, about: undefined, problem };
  }
}

/** A time in the future comes from a wrong clock, so the run's start stands in for it. */
function lastPlayed({ played, about }: UnfinishedRun): number {
  const times = [played.getTime(), Date.parse(about?.started ?? '')];
  return times.find((time) => time <= Date.now() + CLOCK_SLACK_MS) ?? 0;
}

/** The one played last comes first. Throws an InputError if the folder cannot be read. */
export function unfinishedRuns(saves: string): UnfinishedRun[] {
  const runs = namesIn(saves)
    .filter((id) => !id.startsWith('.'))
    .flatMap((id) => describe(join(saves, id), id) ?? []);
  const places = new Map(playOrder(saves).map((id, place) => [id, place]));
  const placeOf = ({ id }: UnfinishedRun): number => places.get(id) ?? places.size;
  return runs.sort(
    (a, b) => placeOf(a) - placeOf(b) || lastPlayed(b) - lastPlayed(a) || b.id.localeCompare(a.id),
  );
}
