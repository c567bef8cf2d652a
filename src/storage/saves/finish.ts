// Turns the save of a run that has ended into a score, a replay and a report. The save goes last,
// so that after a crash or a full disk, resuming it does all of this again.
import { fileErrorReason } from '../../content/text-file';
import { quietly } from '../../core/quietly';
import { store } from '../../platform';
import type { KnownRun } from '../../run/run';
import { isHalfWritten, removeMatching } from '../files';
import type { Result } from '../record/record-types';
import { replayPath } from '../replays/replay-file';
import { wasSeedPlayed } from '../scores/played-seeds';
import { resultOf } from '../scores/result';
import { writeScore } from '../scores/score-files';
import { forgetPlayed, type SaveFolder, savesFolder } from './save-files';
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

/** Writes the text of a run's report. It is passed in, as storage has no words. */
export type Reporter = (run: KnownRun, outcome: Outcome) => string;

/** The paths of what a finished run leaves behind. */
export const filesOfRun = (
  id: string,
  data = store.folders().data,
): Record<'replay' | 'report', string> => ({
  replay: replayPath(data, id),
  report: store.join(data, 'reports', `${id}.txt`),
});

const ENDED_PREFIX = '.ended-';

/** Also clears what an earlier try left when it was killed. */
function removeSave({ data, id, path }: SaveFolder): void {
  const saves = savesFolder(data);
  const isEnded = (name: string): boolean => name.startsWith(ENDED_PREFIX);
  for (const kind of ['scores', 'replays', 'reports'])
    removeMatching(
      store.join(data, kind),
      (name) => name.startsWith(`${id}.`) && isHalfWritten(name),
    );
  removeMatching(saves, isEnded);
  // Renamed first, so that a crash cannot leave half a save to be resumed.
  store.rename(path, store.join(saves, ENDED_PREFIX + id));
  removeMatching(saves, isEnded);
  forgetPlayed(saves, id);
}

/** Given the outcome of an earlier try, it writes what that could not. */
export function finish(
  run: KnownRun,
  writer: SaveWriter,
  reporter?: Reporter,
  earlier?: Outcome,
): Outcome {
  const { folder, record } = writer;
  const { id, data } = folder;
  const files = filesOfRun(id, data);
  const about = record.hasTodaysRules
    ? record.about
    : { ...record.about, earlierRules: true as const };
  const result =
    earlier?.result ??
    resultOf(run, { ...about, seedPlayed: wasSeedPlayed(data, id, run) }, new Date());
  const outcome: Outcome = { ...earlier, id, result, problem: undefined };
  const attempt = (write: () => void): void => {
    try {
      write();
    } catch (error) {
      outcome.problem ??= fileErrorReason(error);
    }
  };

  writer.flush();
  // The save must not go before the files that it was mended or converted from are kept.
  if (writer.isSuperseded || writer.hasOriginalsToKeep)
    return { ...outcome, problem: writer.problem };
  if (!about.bot) attempt(() => (outcome.score ??= writeScore(data, id, result)));
  attempt(() => {
    if (outcome.replay) return;
    store.write(files.replay, record.replayText(result));
    outcome.replay = files.replay;
  });
  attempt(() => {
    if (!reporter) return;
    store.write(files.report, reporter(run, outcome));
    outcome.report = files.report;
  });
  // If it stays, resuming it shows the ending once more.
  if (!outcome.problem) quietly(() => removeSave(folder));
  return outcome;
}
