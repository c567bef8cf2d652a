import { required } from '../../core/required';
import type { Entity } from '../../engine/components';
import type { CombatRatings, Phase } from '../../engine/defs/content';
import type { AttackDef, TraitDef } from '../../engine/defs/combat';
import type { World } from '../../engine/world';
import { phaseOf } from '../clock';
import { isUnaware, perkOf } from '../conditions';
import { fightingOf, strengthOf, traitsOf } from '../total-stats';
import { carriedDefs } from '../inventory';

/** All that the dice need to know of one side. Equal combatants have equal odds. */
export interface Combatant {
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
}

export function combatant(
  world: World,
  creature: Entity,
  phase: Phase = phaseOf(world),
): Combatant {
  const { content } = world;
  const { status } = creature;
  const items = carriedDefs(world, creature);
  return {
    unaware: false,
    frailty: (status?.stunned && content.creatures[creature.kind]?.weakWhenStunned) || 1,
    missileproof: perkOf(world, creature, 'missileproof') === true,
    fighting: fightingOf(world, creature, items, phase),
    strength: strengthOf(creature, items) ?? 1,
    traits: traitsOf(world, creature.kind, items).map(
      (name) => [name, required(content.traits?.[name], name)] as const,
    ),
    stunned: status?.stunned === true,
    grounded: status?.grounded === true,
    mist: status?.mist === undefined ? undefined : content.attacks[status.mist],
  };
}

/** A creature as one attacker finds it. Only the player can ambush. */
export function defender(world: World, creature: Entity, attacker: Entity): Combatant {
  const usual = combatant(world, creature);
  const { stealth } = world.content.rules;
  const isAmbushed = stealth && world.isPlayer(attacker) && isUnaware(world, creature);
  return isAmbushed ? { ...usual, unaware: true, frailty: stealth.ambush } : usual;
}
