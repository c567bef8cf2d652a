// Turns the save of a run that has ended into a score, a replay and a report. The save goes last,
// so that after a crash or a full disk, resuming it does all of this again.
import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileErrorReason } from '../../content/text-file';
import type { Run, KnownRun } from '../../run/run';
import { isHalfWritten, namesIn, removeQuietly, writeWhole } from '../files';
import { type About, recordLine } from '../records';
import { replayPath, replayText } from '../replays/replay-file';
import { type Result, resultOf } from '../scores/result';
import { writeScore } from '../scores/score-files';
import { wholeSave } from './save-files';
import type { SaveWriter } from './save-writer';

export interface Outcome {
  id: string;
  result: Result;
  /** The files that were written. */
  replay?: string;
  report?: string;
  /** Why some were not, as a clause. */
  problem?: string;
}

/** Writes the text of a run's report. It comes from above, where events are put into words. */
export type Reporter = (run: KnownRun, outcome: Outcome) => string;

/** A run, and where it is being saved. */
export interface SavedRun {
  run: Run;
  about: About;
  folder: string;
  writer: SaveWriter;
  reporter?: Reporter;
  actions: number;
}

export const reportPath = (data: string, id: string): string => join(data, 'reports', `${id}.txt`);

function replayOf({ folder, run, about, actions }: SavedRun, result: Result): string {
  const { steps = [], snapshots = [] } = wholeSave(folder, actions) ?? {};
  const earlier = snapshots.filter(({ at }) => at < actions);
  return replayText(
    { about, result, content: run.content },
    steps.map((step) => ({ n: step.n, line: recordLine('step', step) })),
    [...earlier, { at: actions, state: run.state() }].map((snapshot) => ({
      n: snapshot.at,
      line: recordLine('snapshot', snapshot),
    })),
  );
}

const ENDED_PREFIX = '.ended-';

/** Also clears what an earlier try left when it was killed. */
function removeSave(data: string, id: string): void {
  const saves = join(data, 'saves');
  const sweep = (folder: string, isLitter: (name: string) => boolean): void => {
    for (const name of namesIn(folder).filter(isLitter)) removeQuietly(join(folder, name));
  };
  for (const kind of ['scores', 'replays', 'reports'])
    sweep(join(data, kind), (name) => name.startsWith(`${id}.`) && isHalfWritten(name));
  // Renamed first, so that a crash cannot leave half a save to be resumed.
  fs.renameSync(join(saves, id), join(saves, `${ENDED_PREFIX}${id}-${process.pid}`));
  sweep(saves, (name) => name.startsWith(ENDED_PREFIX));
}

export function finish(ended: SavedRun): Outcome {
  const { run, about, folder, writer, reporter } = ended;
  const [id, data] = [basename(folder), dirname(dirname(folder))];
  const result = resultOf(run, about, new Date());
  const outcome: Outcome = { id, result };
  const attempt = (write: () => void): void => {
    try {
      write();
    } catch (error) {
      outcome.problem ??= fileErrorReason(error);
    }
  };

  if (!about.bot) attempt(() => writeScore(data, id, result));
  attempt(() => {
    writeWhole(replayPath(data, id), replayOf(ended, result));
    outcome.replay = replayPath(data, id);
  });
  attempt(() => {
    if (!reporter) return;
    writeWhole(reportPath(data, id), reporter(run, outcome));
    outcome.report = reportPath(data, id);
  });
  writer.close(() => {
    if (!outcome.problem && writer.hasFolder) removeSave(data, id);
  });
  return outcome;
}
