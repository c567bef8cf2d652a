// Turns the save of a run that has ended into a score, a replay and a report. The save goes last,
// so that after a crash or a full disk, resuming it does all of this again.
import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileErrorReason } from '../../content/text-file';
import type { Run, KnownRun } from '../../run/run';
import { isHalfWritten, namesIn, removeQuietly, writeWhole } from '../files';
import { type About, recordLine } from '../records';
import { type NumberedLine, replayPath, replayText } from '../replays/replay-file';
import { type Result, resultOf } from '../scores/result';
import { writeScore } from '../scores/score-files';
import { soundSteps } from './repair';
import { readSnapshot, snapshotsIn } from './save-files';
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

function snapshotLines({ folder, run, actions }: SavedRun): NumberedLine[] {
  const earlier = snapshotsIn(folder).flatMap((at) => {
    const state = at < actions ? readSnapshot(folder, at)?.state : undefined;
    return state ? [{ n: at, line: recordLine('snapshot', { at, state }) }] : [];
  });
  const last = recordLine('snapshot', { at: actions, state: run.state() });
  return [...earlier, { n: actions, line: last }];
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
  const { run, about, folder, writer, reporter, actions } = ended;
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
    const steps = [...soundSteps(folder, actions)];
    const head = { about, result, content: run.content };
    writeWhole(replayPath(data, id), replayText(head, steps, snapshotLines(ended)));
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
