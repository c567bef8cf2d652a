import type { RunRequest } from '../../run/run';
import { gameContent } from '../../run/setup/games';
import type { Settings } from '../../storage';

/** The settings that are also options of a run. */
export const SHARED_OPTIONS = ['night', 'obstacles', 'reveal'] as const;
export type SharedOption = (typeof SHARED_OPTIONS)[number];

/** No 0, o, 1, l or i: a seed gets read aloud and typed again. */
const SEED_CHARACTERS = 'abcdefghjkmnpqrstuvwxyz23456789';
const SEED_LENGTH = 6;

export function freshSeed(): string {
  const pick = (): string => SEED_CHARACTERS.charAt(Math.random() * SEED_CHARACTERS.length);
  return Array.from({ length: SEED_LENGTH }, pick).join('');
}

/** Fills in what was not asked for: a fresh seed, and the options that are the player's settings. */
export function completeRequest(
  wanted: Omit<RunRequest, 'seed'> & { seed?: string },
  settings: Readonly<Settings>,
): RunRequest {
  const known = (wanted.content ?? gameContent(wanted.game)).options;
  const stored = SHARED_OPTIONS.filter((name) => known[name]).map((name) => [name, settings[name]]);
  const options = {
    ...Object.fromEntries(stored),
    ...wanted.options,
  };
  return { ...wanted, seed: wanted.seed ?? freshSeed(), options };
}
