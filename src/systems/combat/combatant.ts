import { required } from '../../core/required';
import type { Entity, Placed } from '../../engine/components';
import type { AttackDef, TraitDef } from '../../engine/defs/combat';
import type { CombatRatings } from '../../engine/defs/kinds';
import type { Phase } from '../../engine/defs/rules';
import { perkOf } from '../../engine/perks';
import { hasStatus } from '../../engine/status';
import type { World } from '../../engine/world';
import { phaseOf } from '../clock';
import { carriedDefs } from '../inventory';
import { isUnaware } from '../perception/stealth';
import { modifiersOf, type TotalModifiers } from '../perks/modifiers';
import { isPartOfHit, type ReadyTrigger, readyTriggers } from '../perks/triggers';
import { fightingOf, strengthOf, traitsOf } from './total-stats';
import { mostHarm } from './vitals';

/** The figures of one side of an attack. Equal combatants have equal odds. */
export interface Combatant extends Omit<TotalModifiers, 'attack' | 'defence'> {
  fighting: CombatRatings | undefined;
  strength: number;
  traits: readonly (readonly [name: string, def: TraitDef])[];
  stunned: boolean;
  grounded: boolean;
  mist: AttackDef | undefined;
  /** Off guard: every attack hits it, and it has no defence roll. */
  unaware: boolean;
  /** Damage to it is multiplied by this. */
  frailty: number;
  missileproof: boolean;

  /** The percentage of harm by fire that it takes. */
  fireHarm: number;
  /** A boss loses no more than this before its next stage has begun. */
  mostHarm: number;
  /** The triggers that add effects to its hit. */
  onHit: readonly ReadyTrigger[];
}

/** Neutral figures, for a cause that is not a creature. */
export const NO_COMBATANT: Combatant = {
  fighting: undefined,
  strength: 1,
  traits: [],
  stunned: false,
  grounded: false,
  mist: undefined,
  unaware: false,
  frailty: 1,
  missileproof: false,
  aim: 0,
  evasion: 0,
  damage: 0,
  armour: 0,
  might: 0,
  pierce: 0,
  fireHarm: 100,
  mostHarm: Infinity,
  onHit: [],
};

/** `other` is whom it faces, for the modifiers that depend on that. */
export function combatant(
  world: World,
  creature: Entity,
  phase: Phase = phaseOf(world),
  other?: Placed,
): Combatant {
  const { content } = world;
  const stunned = hasStatus(world, creature, 'stunned');
  const modifiers = modifiersOf(world, creature, other);
  const items = carriedDefs(world, creature);
  return {
    unaware: false,
    frailty: (stunned && content.creatures[creature.kind]?.weakWhenStunned) || 1,
    missileproof: perkOf(world, creature, 'missileproof') === true,
    fighting: fightingOf(world, creature, phase, modifiers),
    strength: strengthOf(world, creature) ?? 1,
    traits: traitsOf(world, creature.kind, items).map(
      (name) => [name, required(content.traits?.[name], name)] as const,
    ),
    stunned,
    grounded: hasStatus(world, creature, 'grounded'),
    mist: creature.mist === undefined ? undefined : content.attacks[creature.mist],
    aim: modifiers.aim,
    evasion: modifiers.evasion,
    damage: modifiers.damage,
    armour: modifiers.armour,
    might: modifiers.might,
    pierce: modifiers.pierce,
    fireHarm: perkOf(world, creature, 'fireHarm') ?? 100,
    mostHarm: mostHarm(world, creature),
    onHit: NO_COMBATANT.onHit,
  };
}

/** The most triggers that add to one hit, since each may double the branches that the odds walk. */
export const MAX_ADDED_TO_HIT = 8;

/** A creature's figures when it attacks this target. */
export function attacker(world: World, creature: Placed, target: Placed): Combatant {
  const side = combatant(world, creature, phaseOf(world), target);
  side.onHit = readyTriggers(world, 'hit', creature, target)
    .filter(isPartOfHit)
    .slice(0, MAX_ADDED_TO_HIT);
  return side;
}

/** A creature's figures against this attacker. Only the player can ambush. */
export function defender(world: World, creature: Entity, by: Placed): Combatant {
  const usual = combatant(world, creature, phaseOf(world), by);
  const { stealth } = world.content.rules;
  const isAmbushed = stealth && world.isPlayer(by) && isUnaware(world, creature);
  return isAmbushed ? { ...usual, unaware: true, frailty: stealth.ambush } : usual;
}
