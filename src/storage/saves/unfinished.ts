// Lists saved runs from the first and last lines of their files, never from a whole snapshot.
import fs from 'node:fs';
import { join } from 'node:path';
import { linesOf, namesIn } from '../files';
import { whyUnreadable } from '../formats';
import { type About, readRecord, recordFault } from '../records';
import { lockHolder } from './lock';
import { filesOfSave, journalPath, readSaveFile, wholeSave } from './save-files';

const TAIL_BYTES = 1024;

export interface UnfinishedRun {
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

/** The one played last comes first. */
export function unfinishedRuns(saves: string): UnfinishedRun[] {
  return namesIn(saves)
    .filter((id) => !id.startsWith('.'))
    .flatMap((id) => describe(join(saves, id), id) ?? [])
    .sort((a, b) => b.played.getTime() - a.played.getTime() || b.id.localeCompare(a.id));
}
