import type { Action, ActionOf, ActionType } from './actions';
import type { Placed } from './components';
import type { Odds } from './view';
import type { World } from './world';

export type System = (world: World) => void;

/** The rules of one type of action. */
export interface Command<A extends Action = Action> {
  /** Every such action that might be accepted now; `refusal` then filters them. */
  candidates(world: World): readonly A[];
  /** Why this game has no such action at all. Unlike a refusal, that never takes time. */
  unknown?(world: World, action: A): string | undefined;
  /** Why the rules refuse it now. It must change nothing, and reveal nothing unseen. */
  refusal?(world: World, action: A): string | undefined;
  perform(world: World, action: A): void;
  /** It takes no time. */
  free?: true;
}

export type Commands = { [T in ActionType]?: Command<ActionOf<T>> };

/** How a game is played: which commands it has, and which systems run in which order. */
export interface Rulebook {
  commands: Commands;
  refusalsTakeTime?: true;
  /** Run before each action that takes time. */
  beforeAction?: readonly System[];
  /** Run after each action that was carried out. */
  afterAction: readonly System[];
  /** Run once, when the player has spent their actions. */
  endTurn?: readonly System[];
  /** Run next, before the clock moves on, and again for each turn that the player loses. */
  afterTurn: readonly System[];
  /** Run once after that, unless the player is about to lose a turn. The risk leaves these out. */
  afterDanger?: readonly System[];
  /** Run once the clock has moved on, before the player acts again. */
  newTurn?: readonly System[];
  /** Where a fight is an exchange of blows: the odds of the next one, and of the whole fight. */
  fightOdds?(world: World, foe: Placed, turnsAhead: number): Partial<Odds>;
}
