import type { Chance } from '../core/dice';

/** One thing that a creature may do with an action. A list of them is its whole mind. */
export type BehaviourDef =
  /** Attacks, if its target is in reach. */
  | { do: 'strike'; chance?: Chance }
  /** Steps along a shortest path to its target. */
  | { do: 'hunt' }
  /** Steps at random. A tidy wanderer keeps off traps, treasure and items. */
  | { do: 'wander'; tidy?: boolean }
  /** Spends some whole turns behaving as another creature does. */
  | { do: 'bluff'; chance: Chance; as: string }
  /** Laughs at the torch now and then, which takes no time. */
  | { do: 'laugh'; chance: Chance; within: number };
