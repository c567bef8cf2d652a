import type { Chance } from '../../core/dice';
import type { EffectDef } from './combat';
import type { Condition } from './conditions';

export type Lure = 'light' | 'food';

/**
 * One thing that a creature may do with an action, if its conditions hold (`other` is its target).
 * A list of them is its whole mind.
 */
export type BehaviourDef = { if?: Condition[] } &
  /** Attacks, if its target is in reach. A pack animal waits until an ally is beside the target. */
  (
    | { do: 'strike'; chance?: Chance; pack?: boolean }
    /** Steps along a shortest path to its target, but no further than `leash` from its post. */
    | { do: 'hunt'; leash?: number }
    /** Steps at random. A tidy wanderer keeps off traps, treasure and items. */
    | { do: 'wander'; tidy?: boolean; chance?: Chance }
    /** Spends some whole turns behaving as another creature does. A `tell` gives it away. */
    | { do: 'bluff'; chance: Chance; as: string; tell?: boolean }
    /** Laughs at the torch now and then, which takes no time. */
    | { do: 'laugh'; chance: Chance; within: number }
    /** Walks straight at a lure, heedless of traps. A lit torch is a light. */
    | { do: 'drawn'; to: Lure; within: number; chance?: Chance }
    /** Once, on meeting the player, brings its faction running. */
    | { do: 'shout'; within: number }
    /** Pockets gold that lies near. */
    | { do: 'loot'; within: number }
    /** With stolen gold, makes for the stairs at one step a turn. */
    | { do: 'escape' }
    /** Backs off from a target that is nearer than this: before striking, or after. */
    | { do: 'keep-away'; distance: number; when: 'first' | 'after-strike' }
    /**
     * Marks the squares of an attack, which lands on them as its next turn. It aims at its target,
     * or `at` the nearest light in range, or round itself whoever is there.
     */
    | { do: 'announce'; attack: string; every: number; at?: 'light' | 'self' }
    /** Standing on a lit torch, makes off with it at one step a turn, and heals on its fuel, until hit. */
    | { do: 'drag'; fuel: number; heals: number }
    /** Hatches creatures beside it, while fewer than `limit` of their kind are on the floor. */
    | {
        do: 'summon';
        kind: string;
        count: number;
        every: number;
        limit: number;
        nightOnly?: boolean;
        spends?: boolean;
      }
    /** Heals the most hurt of its faction that is near. */
    | { do: 'mend'; amount: number; within: number; every: number }
    /** Heals itself each turn, which takes no time. */
    | { do: 'regenerate'; amount: number }
    /** Gets off a square that is marked or hurts, and when alight, makes for water. */
    | { do: 'evade' }
    /** Walks after the player, until it is this near. */
    | { do: 'follow'; distance: number }
    /** Stays where it is. */
    | { do: 'idle' }
    /** Does this to itself. */
    | { do: 'cast'; effects: EffectDef[]; every: number }
  );

export interface StageDef {
  /** It begins at or below this percentage of full health. */
  below: number;
  /** Told to the player as it begins. */
  description: string;
  behaviour: BehaviourDef[];
}

interface Behaviours {
  behaviour?: BehaviourDef[];
  stages?: StageDef[];
}

/** All that a creature may do, in any of its stages. */
export function allBehaviours({ behaviour = [], stages = [] }: Behaviours): BehaviourDef[] {
  return [...behaviour, ...stages.flatMap((stage) => stage.behaviour)];
}

export const announcedAttacks = (def: Behaviours): string[] =>
  allBehaviours(def).flatMap((it) => (it.do === 'announce' ? it.attack : []));

export const isStageDue = ({ below }: StageDef, health: number, maxHealth: number): boolean =>
  health * 100 <= maxHealth * below;
