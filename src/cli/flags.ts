import type { Command } from 'commander';
import { InputError } from '../core/input-error';
import type { Content } from '../engine/defs/content';
import { MAX_SEED_LENGTH, type RunRequest } from '../run/run';
import { loadBoard } from '../run/setup/boards';
import { gameContent } from '../run/setup/games';

/** The flags that `play` and `sim` share, as commander hands them over. */
export interface RunFlags {
  seed?: string;
  night?: boolean;
  obstacles?: boolean;
  set?: string[];
  board?: string;
  pack?: string[];
}

/** A run that may still lack its seed. */
export type FlaggedRun = Omit<RunRequest, 'seed'> & { seed?: string };

export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** The game's content with these packs applied. The validators load only if there is one. */
function contentWith(game: string, packs?: readonly string[]): Content {
  if (!packs) return gameContent(game);
  const { loadPacks } = require('../run/setup/packs') as typeof import('../run/setup/packs');
  return loadPacks(packs, game);
}

export const PLAIN_FLAG = '--plain';
export const PLAIN_HELP = 'play in lines of text: for screen readers, dumb terminals and pipes';

export function addRunFlags(command: Command): Command {
  return command
    .option(
      '--seed <text>',
      `the same seed gives the same run; up to ${MAX_SEED_LENGTH} characters`,
    )
    .option('--night', 'see only by torchlight at night')
    .option('--no-night', 'see without a torch')
    .option('--obstacles', 'put houses, trees and rocks on the map')
    .option('--no-obstacles', 'leave the obstacles out')
    .option('--set <option=value>', "set one of the game's options (repeatable)", repeated)
    .option('--board <file>', 'play on a board from a text file, or on a named puzzle')
    .option('--pack <file>', 'play with a content pack (repeatable)', repeated);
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
  const content = contentWith(game, flags.pack);
  const request = { game, seed: flags.seed, options, ...(flags.pack && { content }) };
  if (flags.board === undefined) return request;
  const { board, options: boardOptions } = loadBoard(flags.board, game, content);
  return { ...request, board, options: { ...boardOptions, ...options } };
}

/** Reads a flag's value. Large numbers may be grouped: 10,000 or 10_000. */
export function wholeNumber(flag: string, text: string, max: number, min = 1): number {
  const digits = /^\s*(\d+|\d{1,3}([,_]\d{3})+)\s*$/.test(text) ? text.replace(/[,_]/g, '') : '';
  const value = Number(digits);
  if (digits !== '' && value >= min && value <= max) return value;
  throw new InputError(
    `${flag} must be a whole number from ${min} to ${max}, not ${JSON.stringify(text.slice(0, 40))}`,
  );
}
