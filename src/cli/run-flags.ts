import type { Command } from 'commander';
import { InputError } from '../core/input-error';
import type { RunRequest } from '../run/run';

/** The flags that `play` and `sim` share, as commander hands them over. */
export interface RunFlags {
  seed?: string;
  night?: boolean;
  obstacles?: boolean;
  set?: string[];
}

/** A run that may still lack its seed. */
export type FlaggedRun = Omit<RunRequest, 'seed'> & { seed?: string };

export function addRunFlags(command: Command): Command {
  return command
    .option('--seed <text>', 'the same seed gives the same run')
    .option('--night', 'see only by torchlight at night')
    .option('--no-night', 'it is never dark')
    .option('--obstacles', 'put houses, trees and rocks on the map')
    .option('--no-obstacles', 'leave them out')
    .option(
      '--set <option=value>',
      "set one of the game's options (repeatable)",
      (pair: string, earlier: string[] = []) => [...earlier, pair],
    );
}

function readPair(pair: string): [string, string] {
  const [, name, value] = /^\s*([^=]*[^=\s])\s*=(.*)$/s.exec(pair) ?? [];
  if (name === undefined || value === undefined) {
    throw new InputError(`--set takes OPTION=VALUE, such as width=30, not ${JSON.stringify(pair)}`);
  }
  return [name.toLowerCase(), value];
}

/** Holds only what the flags say. The options are checked when the run starts. */
export function readRunFlags(game: string, flags: RunFlags): FlaggedRun {
  const options: Record<string, unknown> = Object.fromEntries((flags.set ?? []).map(readPair));
  if (flags.night !== undefined) options.night = flags.night;
  if (flags.obstacles !== undefined) options.obstacles = flags.obstacles;
  return { game, seed: flags.seed, options };
}
