// How what older releases wrote is brought up to date. Each table is keyed by the version that a
// migration starts from. docs/contributing/formats.md says when to add one.
import { fromFirstFormat } from '../run/state/first-format';
import type { StoredRun } from './record-types';

/** What it is given has the old version's shape, whatever its type says. It may change it. */
export type Migrations<T> = Partial<Record<number, (old: T) => T>>;

/**
 * Saves and replays. A migration sees the run's setup, content, actions and snapshots together,
 * before any of them is checked. Snapshots are thinned and lost, so it must not need a given one.
 */
export const RUN_MIGRATIONS: Migrations<StoredRun> = {
  1: (run) => {
    for (const { state } of run.snapshots)
      state.store.entities = state.store.entities.map(fromFirstFormat);
    return run;
  },
};

/** A score file's `result`. */
export const SCORE_MIGRATIONS: Migrations<unknown> = {
  1: (result) => result,
};

export const SETTINGS_MIGRATIONS: Migrations<Record<string, unknown>> = {
  1: (settings) => settings,
};
