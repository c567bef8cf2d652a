import type { Dice } from '../core/dice';
import type { Action } from '../engine/actions';
import type { KnownRun } from '../run/run';

/** Gives the next action of the run that it was made for. Ask once for each action played. */
export type Bot = () => Action;

/** A bot may join a run at any move. `dice` are its own, so the run's streams are untouched. */
export type BotMaker = (run: KnownRun, dice: Dice) => Bot;

/** The bots of one game, by name. */
export type GameBots = Readonly<Record<string, BotMaker>>;

/** For a board that cannot be won, such as one with a wall between the player and the goal. */
export const RESIGN: Action = { type: 'resign' };

export const WAIT: Action = { type: 'wait' };

/** The first option with the highest score. */
export function best<T>(options: Iterable<T>, score: (option: T) => number): T | undefined {
  let found: T | undefined;
  let highest = -Infinity;
  for (const option of options) {
    const value = score(option);
    if (found === undefined || value > highest) [found, highest] = [option, value];
  }
  return found;
}
