// How what older releases wrote is brought up to date. Each table is keyed by the version that a
// migration starts from. docs/contributing/formats.md says when to add one.

/** What it is given has the old version's shape, whatever its type says. It may change it. */
export type Migrations<T> = Partial<Record<number, (old: T) => T>>;

/** Each line of a save or a replay. A change of rules or of state needs none: see run/upgrade/. */
export const RECORD_MIGRATIONS: Migrations<unknown> = {};

/** A score file's `result`. */
export const SCORE_MIGRATIONS: Migrations<unknown> = {
  1: (result) => result,
  2: (result) => result,
};

export const SETTINGS_MIGRATIONS: Migrations<Record<string, unknown>> = {
  1: (settings) => settings,
  2: (settings) => settings,
};
