import type { Direction } from '../core/grid';

export type Action =
  | { type: 'move'; dir: Direction }
  | { type: 'wait' }
  | { type: 'attack'; target?: number }
  | { type: 'spray'; target?: number }
  | { type: 'pickup' }
  | { type: 'drop'; item: number }
  | { type: 'look' }
  | { type: 'inventory' }
  | { type: 'exit' }
  | { type: 'yield' }
  | { type: 'choose'; index: number }
  | { type: 'use'; item: number; target?: number }
  /** The first ability, unless `id` names another. */
  | { type: 'ability'; id?: string; target?: number }
  | { type: 'throw'; item: number; x: number; y: number }
  | { type: 'torch' }
  /** Uses what is here: stairs, a chest, a brazier. */
  | { type: 'interact' }
  // Every game accepts the last two. They take no time, and are never listed as legal.
  | { type: 'night'; on: boolean }
  | { type: 'resign' };

export type ActionType = Action['type'];
export type ActionOf<T extends ActionType> = Extract<Action, { type: T }>;

/** No entity has this id, so the rules refuse it, and count the time if they do that (Q3). */
export const NO_ID = 0;
