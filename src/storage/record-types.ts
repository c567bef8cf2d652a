// What saves and replays hold.
import type { Action } from '../engine/actions';
import type { Content } from '../engine/defs/content';
import type { RunSetup, RunState } from '../run/run';
import type { Result } from './scores/result';

/** What is settled when a run starts. */
export interface About {
  started: string;
  setup: RunSetup;
  /** Its content had a pack laid over it. */
  pack?: true;
  /** Its content was the game's own once, and came from an older save or replay. */
  earlierRules?: true;
  /** The bot that began it. */
  bot?: string;
}

/** Action number `n`, counted from 1, with the run's turn and fingerprint after it. */
export interface Step {
  n: number;
  action: Action;
  turn: number;
  print: number;
}

/** The run after `at` actions. */
export interface Snapshot {
  at: number;
  state: RunState;
}

export interface SaveRecords {
  about: About;
  content: Content;
  snapshot: Snapshot;
  step: Step;
}

export interface ReplayRecords extends SaveRecords {
  result: Result;
}

/** All the records of a save or a replay. Only a replay has a result. */
export interface StoredRun {
  about: About;
  content: Content;
  steps: Step[];
  snapshots: Snapshot[];
  result?: Result;
}
