// Works out where a saved run stands from whatever is sound in its folder. It only reads.
import { Run } from '../../run/run';
import { blamingTheGame, FORMATS } from '../formats';
import type { Step, StoredRun } from '../record-types';
import { storedRun } from '../stored-run';
import {
  journalPath,
  type Origin,
  readSaveFile,
  readSnapshot,
  snapshotPath,
  snapshotsIn,
} from './save-files';

export interface Recovered extends Origin {
  run: Run;
  /** How many actions the run has had, and how many of them its snapshot held, if it had one. */
  actions: number;
  snapshotAt?: number;
  /** The files that do not match their checksums. */
  damaged: string[];
  /** The journal is gone, or ends before the snapshot, so later moves may have gone with it. */
  journalShort: boolean;
  /** The journal must be written afresh before anything is added to it. */
  journalUnfit: boolean;
  /** The files are of an older version. */
  outdated: boolean;
  /** How many later actions are known to have been lost. */
  lost: number;
  /** It stops short because the next action no longer comes out as it did. */
  drifted: boolean;
}

function build({ about: { setup }, content, snapshots: [snapshot] }: StoredRun): Run {
  return snapshot ? Run.restore(setup, content, snapshot.state) : Run.start({ ...setup, content });
}

/** Those that follow on from action `at` without a gap. */
function stepsAfter(steps: readonly Step[], at: number): Step[] {
  const following: Step[] = [];
  for (const step of steps) if (step.n === at + following.length + 1) following.push(step);
  return following;
}

function playsAsRecorded(run: Run, { action, print }: Step): boolean {
  if (run.view.ending) return false;
  try {
    run.act(action);
  } catch {
    // It worked when it was played. Stopping short of it lets the player try something else.
    return false;
  }
  return run.fingerprint() === print;
}

/** From the snapshot at `at`, or with none from the run's seed, for at most `most` actions. */
function recoverFrom(folder: string, at?: number, most = Infinity): Recovered | undefined {
  const snapshot = at === undefined ? undefined : readSnapshot(folder, at);
  if (at !== undefined && !snapshot) return undefined;
  const journal = readSaveFile(journalPath(folder));
  const files = snapshot ? [journal, snapshot] : [journal];
  const stored = storedRun(folder, files);
  if (!stored) return undefined;
  const run = blamingTheGame(folder, () => build(stored));
  const steps = stepsAfter(stored.steps, at ?? 0).slice(0, most);
  const differs = steps.findIndex((step) => !playsAsRecorded(run, step));
  // The player chose the later moves for what they saw then, so none of them is played blind.
  if (differs >= 0) return recoverFrom(folder, at, differs);

  const actions = (at ?? 0) + steps.length;
  const last = stored.steps.reduce((all, { n }) => Math.max(all, n), 0);
  const lost = Math.max(0, last - actions);
  const drifted = most < Infinity;
  const journalShort = !journal.about || !journal.content || last < actions;
  const isDamaged = journal.damaged || (lost > 0 && !drifted);
  const outdated = files.some(({ version }) => version !== FORMATS.save.version);
  return {
    about: stored.about,
    content: stored.content,
    run,
    actions,
    snapshotAt: at,
    damaged: isDamaged ? [journalPath(folder)] : [],
    journalShort,
    // A torn last line is what a crash leaves, and its action was never shown.
    journalUnfit: isDamaged || journal.torn || journalShort || outdated || lost > 0,
    outdated,
    lost,
    drifted,
  };
}

/** Undefined if nothing in the folder is sound. Throws if what may be sound cannot be used. */
export function recover(folder: string): Recovered | undefined {
  const ats = snapshotsIn(folder).reverse();
  const damaged: string[] = [];
  let fault: unknown;
  for (const at of [...ats, undefined]) {
    let found: Recovered | undefined;
    try {
      found = recoverFrom(folder, at);
    } catch (error) {
      fault ??= error;
      continue;
    }
    if (!found) {
      if (at !== undefined) damaged.push(snapshotPath(folder, at));
      continue;
    }
    const lost = Math.max(found.lost, (ats[0] ?? 0) - found.actions);
    // A snapshot that may be sound is passed over only if that costs nothing.
    if (fault && lost > 0) break;
    return { ...found, damaged: [...found.damaged, ...damaged], lost };
  }
  if (fault) throw fault;
  return undefined;
}
