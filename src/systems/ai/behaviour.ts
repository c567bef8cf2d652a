import { pick } from '../../core/dice';
import type { Point } from '../../core/grid';
import type { BehaviourState, Placed } from '../../engine/components';
import type { BehaviourDef } from '../../engine/defs/behaviour';
import { turnsUntil } from '../../engine/status';
import { type Intent, INTENT_TYPES } from '../../engine/view';
import type { World } from '../../engine/world';
import { stepOnto } from '../effects/apply';

/** The gravest thing that a creature did in a turn. */
export type Act = Pick<Intent, 'type' | 'attack' | 'on' | 'behaviour'>;

export const IDLE: Act = Object.freeze({ type: 'idle' });

const gravity = ({ type, on }: Act): number =>
  INTENT_TYPES.indexOf(type) - (on === undefined ? 0 : 0.5);

/** Between equals, the one that names its behaviour says more. */
export const graverAct = (a: Act, b: Act): Act =>
  gravity(b) > gravity(a) || (gravity(b) === gravity(a) && !a.behaviour && !a.attack) ? b : a;

/** One creature's turn, shared by its behaviours for as long as the turn lasts. */
export interface Turn {
  readonly world: World;
  readonly self: Placed;
  readonly mind: BehaviourState;
  /** The creature that it wants to attack, if it notices one. */
  target: Placed | undefined;
  /** Counts from 0. */
  action: number;
  act: Act;
  bluffing?: boolean;
  struck?: true;
  /** It gives up the rest of its actions. */
  done?: true;
  /** Tries behaviours in order until one spends the action. Returns whether one did. */
  tryInOrder(behaviours: readonly BehaviourDef[]): boolean;
}

/** Returns whether it spent the action. If not, the next behaviour in the list is tried. */
export type Behaviour<T extends BehaviourDef['do']> = (
  turn: Turn,
  def: Extract<BehaviourDef, { do: T }>,
) => boolean;

/** Takes one of the steps, and returns whether there was one. Where foes show intents, it is the first. */
export function takeStep({ world, self }: Turn, steps: readonly Point[]): boolean {
  const [first] = steps;
  if (first) stepOnto(world, self, world.endedTurn ? first : pick(world.dice.behaviour, steps));
  return first !== undefined;
}

/** The name of the timer that a behaviour waits on. */
export function timerOf(def: Extract<BehaviourDef, { every: number }>): string {
  if (def.do === 'announce') return def.attack;
  if (def.do === 'summon') return `summon ${def.kind}`;
  return def.do === 'cast' ? `cast ${def.effects[0]?.do}` : def.do;
}

export function isReady({ world, mind }: Turn, timer: string): boolean {
  return turnsUntil(world, mind.timers?.[timer]) === 0;
}

export function startTimer({ world, mind }: Turn, timer: string, turns: number): void {
  (mind.timers ??= {})[timer] = world.progress.turn + turns;
}
