// Works out where a saved run stands from whatever is sound in its folder. It only reads.
import fs from 'node:fs';
import { Run } from '../../run/run';
import { FORMATS } from '../formats';
import type { Step } from '../records';
import {
  journalPath,
  type Origin,
  readSnapshot,
  saveLines,
  snapshotPath,
  snapshotsIn,
} from './save-files';

export interface Recovered extends Origin {
  run: Run;
  /** How many actions the run has had, and how many of them its snapshot held, if it had one. */
  actions: number;
  snapshotAt?: number;
  /** The files that should be set aside. */
  damaged: string[];
  /** The journal must be written afresh before anything is added to it. */
  journalUnfit: boolean;
  /** How many later actions are known to have been lost. */
  lost: number;
  /** The journal's actions came out otherwise than when they were played. */
  drifted: boolean;
}

interface JournalContents extends Partial<Origin> {
  /** Those that follow on from the snapshot without a gap. */
  steps: Step[];
  last: number;
  damaged: boolean;
  unfit: boolean;
}

function readJournal(path: string, after: number): JournalContents {
  const found: JournalContents = { steps: [], last: 0, damaged: false, unfit: false };
  for (const { record, whole, version } of fs.existsSync(path) ? saveLines(path) : []) {
    // A torn last line is what a crash leaves, and its action was never shown.
    found.damaged ||= whole && !record;
    found.unfit ||= !whole || !record || version !== FORMATS.save.version;
    if (record?.kind === 'about') found.about = record.value;
    if (record?.kind === 'content') found.content = record.value;
    if (record?.kind !== 'step') continue;
    found.last = Math.max(found.last, record.value.n);
    if (record.value.n === after + found.steps.length + 1) found.steps.push(record.value);
  }
  found.unfit ||= !found.about || !found.content;
  return found;
}

/** Plays the steps up to any that the engine cannot take. Undefined if the run cannot be built. */
function playOn(
  build: () => Run,
  steps: readonly Step[],
): { run: Run; played: number; drifted: boolean } | undefined {
  let run: Run | undefined;
  let played = 0;
  let drifted = false;
  try {
    run = build();
    for (const { action, print } of steps) {
      // Changed rules may end the run before its journal does.
      if (run.view.ending) break;
      // Under changed rules an old action might be fatal. The player gets to choose again.
      if (run.act(action).status === 'lost' && run.fingerprint() !== print) throw new Error();
      drifted ||= run.fingerprint() !== print;
      played++;
    }
    return { run, played, drifted };
  } catch {
    const shorter = run && playOn(build, steps.slice(0, played));
    return shorter && { ...shorter, drifted: true };
  }
}

/** From the snapshot at `at`, or with none from the run's seed. */
function recoverFrom(folder: string, at: number | undefined): Recovered | undefined {
  const snapshot = at === undefined ? undefined : readSnapshot(folder, at);
  if (at !== undefined && !snapshot) return undefined;
  const journal = readJournal(journalPath(folder), at ?? 0);
  const { about, content } = snapshot ?? journal;
  if (!about || !content) return undefined;
  // A restored run takes its state over, so a second try needs a fresh copy.
  const states = [snapshot?.state];
  const build = (): Run => {
    const state = at === undefined ? undefined : (states.pop() ?? readSnapshot(folder, at)?.state);
    return state
      ? Run.restore(about.setup, content, state)
      : Run.start({ ...about.setup, content });
  };
  const outcome = playOn(build, journal.steps);
  if (!outcome) return undefined;
  const actions = (at ?? 0) + outcome.played;
  const lost = Math.max(0, journal.last - actions);
  return {
    about,
    content,
    run: outcome.run,
    actions,
    snapshotAt: at,
    damaged: journal.damaged || lost > 0 ? [journalPath(folder)] : [],
    journalUnfit: journal.unfit || lost > 0,
    lost,
    drifted: outcome.drifted,
  };
}

/** Undefined if nothing can be saved. Throws if a file cannot be read or is of a newer version. */
export function recover(folder: string): Recovered | undefined {
  const passedOver: number[] = [];
  for (const at of [...snapshotsIn(folder).reverse(), undefined]) {
    const recovered = recoverFrom(folder, at);
    if (recovered) {
      recovered.damaged.push(...passedOver.map((bad) => snapshotPath(folder, bad)));
      recovered.lost = Math.max(recovered.lost, (passedOver[0] ?? 0) - recovered.actions);
      return recovered;
    }
    if (at !== undefined) passedOver.push(at);
  }
  return undefined;
}
