import type { Entity } from '../../engine/components';
import { addTraits, inheritedTraits } from '../../engine/defs/content';
import type { CombatRatings, ItemDef } from '../../engine/defs/kinds';
import type { Phase } from '../../engine/defs/rules';
import type { TotalStats } from '../../engine/events';
import { loadoutOf } from '../../engine/perks';
import { apparentKind } from '../../engine/subject';
import type { World } from '../../engine/world';
import { phaseOf } from '../clock';
import { carriedDefs } from '../inventory';
import { modifiersOf, type TotalModifiers } from '../perks/modifiers';

export function fightingOf(
  world: World,
  creature: Entity,
  phase: Phase,
  { attack, defence }: TotalModifiers = modifiersOf(world, creature),
): CombatRatings | undefined {
  const def = world.content.creatures[creature.kind];
  const bare = (phase === 'night' && def?.nightFighting) || def?.fighting;
  if (!bare || (attack === 0 && defence === 0)) return bare;
  return { ...bare, attack: bare.attack + attack, defence: bare.defence + defence };
}

export function strengthOf(world: World, creature: Entity): number | undefined {
  const bare = creature.stats?.strength;
  return bare === undefined
    ? undefined
    : Math.max(1, bare + (creature.inventory ? loadoutOf(world, creature).strength : 0));
}

/** A2: each trait counts once, however many times it is given. */
export function traitsOf(world: World, kind: string, items: readonly ItemDef[]): string[] {
  if (!world.content.traits) return [];
  const traits = inheritedTraits(world.content, kind);
  for (const item of items) addTraits(traits, item.traits);
  return traits;
}

/** A creature's figures as the player can know them, so a disguise holds. */
export function totalStatsOf(world: World, creature: Entity): TotalStats {
  const disguised = { ...creature, kind: apparentKind(world, creature) };
  const items = carriedDefs(world, creature);
  const health = creature.stats?.health;
  const strength = strengthOf(world, creature);
  return {
    ...fightingOf(world, disguised, phaseOf(world)),
    ...(health !== undefined && { health }),
    ...(strength !== undefined && { strength }),
    traits: traitsOf(world, disguised.kind, items),
    items: world.carriedBy(creature).map((item) => item.kind),
  };
}
