import type { Placed } from '../../engine/components';
import type { BehaviourDef } from '../../engine/content-behaviour';
import type { World } from '../../engine/world';

/** One creature's turn, shared by its behaviours for as long as the turn lasts. */
export interface Turn {
  readonly world: World;
  readonly self: Placed;
  readonly target: Placed;
  /** Counts from 0. */
  action: number;
  bluffing?: boolean;
  /** Tries behaviours in order until one spends the action. Returns whether one did. */
  follow(behaviours: readonly BehaviourDef[]): boolean;
}

/** Returns whether it spent the action. If not, the next behaviour in the list is tried. */
export type Behaviour<T extends BehaviourDef['do']> = (
  turn: Turn,
  def: Extract<BehaviourDef, { do: T }>,
) => boolean;
