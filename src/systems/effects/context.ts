import type { Point } from '../../core/grid';
import type { Placed } from '../../engine/components';
import { World } from '../../engine/world';
import type { Cause } from '../combat/defeat';
import type { Effect } from '../combat/roll-attack';

/** What an effect acts on, and why. */
export interface EffectContext {
  world: World;
  target: Placed;
  cause: Cause;
  /** `stepOnto` from apply.ts, passed in because importing it would make a circle. */
  stepOnto(world: World, mover: Placed, to: Point): boolean;
}

export type EffectHandler<T extends Effect['do']> = (
  context: EffectContext,
  effect: Extract<Effect, { do: T }>,
) => unknown;
