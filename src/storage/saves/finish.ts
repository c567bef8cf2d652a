// Turns the save of a run that has ended into a score, a replay and a report. The save goes last,
// so that after a crash or a full disk, resuming it does all of this again.
import { basename, dirname, join } from 'node:path';
import { fileErrorReason } from '../../content/text-file';
import type { Run, KnownRun } from '../../run/run';
import { quietly, sweep } from '../files';
import type { About } from '../record-types';
import { recordLine } from '../records';
import { replayPath, replayText } from '../replays/replay-file';
import { type Result, resultOf } from '../scores/result';
import { writeScore } from '../scores/score-files';
import { isHalfWritten, rename, writeWhole } from '../write-whole';
import { forgetPlayed } from './play-order';
import { wholeSave } from './save-files';
import type { SaveWriter } from './save-writer';

export interface Outcome {
  id: string;
  result: Result;
  /** The files that were written. */
  score?: string;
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
  for (const kind of ['scores', 'replays', 'reports'])
    sweep(join(data, kind), (name) => name.startsWith(`${id}.`) && isHalfWritten(name));
  // Renamed first, so that a crash cannot leave half a save to be resumed.
  rename(join(saves, id), join(saves, `${ENDED_PREFIX}${id}-${process.pid}`));
  sweep(saves, (name) => name.startsWith(ENDED_PREFIX));
  forgetPlayed(saves, id);
}

/** Given the outcome of an earlier try, it writes what that could not. */
export function finish(ended: SavedRun, earlier?: Outcome): Outcome {
  const { run, about, folder, writer, reporter } = ended;
  const [id, data] = [basename(folder), dirname(dirname(folder))];
  const result = earlier?.result ?? resultOf(run, about, new Date());
  const outcome: Outcome = { ...earlier, id, result, problem: undefined };
  const attempt = (write: () => void): void => {
    try {
      write();
    } catch (error) {
      outcome.problem ??= fileErrorReason(error);
    }
  };

  // The replay is made from the save's files, and is cut short unless they are whole.
  if (!writer.catchUp()) outcome.problem = writer.problem;
  if (writer.isSuperseded) return outcome;
  if (!about.bot) attempt(() => (outcome.score ??= writeScore(data, id, result)));
  attempt(() => {
    if (outcome.replay || writer.problem) return;
    writeWhole(replayPath(data, id), replayOf(ended, result));
    outcome.replay = replayPath(data, id);
  });
  attempt(() => {
    if (!reporter) return;
    writeWhole(reportPath(data, id), reporter(run, outcome));
    outcome.report = reportPath(data, id);
  });
  if (outcome.problem) return outcome;
  writer.closeJournal();
  // If it stays, resuming it shows the ending once more.
  quietly(() => removeSave(data, id));
  return outcome;
}
