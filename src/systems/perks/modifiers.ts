/** A creature's combat modifiers at this moment, for the dice and the odds alike. */
import type { Entity, Placed } from '../../engine/components';
import type { CombatModifiers } from '../../engine/defs/perks';
import { totalPerks } from '../../engine/perks';
import { subject } from '../../engine/subject';
import { isPlaced, World } from '../../engine/world';
import { carriedDefs } from '../inventory';
import { allHold } from './conditions';

const SIDES = {
  attacker: ['attack', 'aim', 'damage', 'might', 'pierce'],
  defender: ['defence', 'evasion', 'armour'],
} as const;

/** However many sources add to it, might at most triples a blow. */
export const MAX_MIGHT = 200;

export type TotalModifiers = Required<CombatModifiers>;

/** Spelt out, since a loop over the names takes several times as long. */
function add(total: TotalModifiers, more: CombatModifiers): void {
  total.attack += more.attack ?? 0;
  total.defence += more.defence ?? 0;
  total.aim += more.aim ?? 0;
  total.evasion += more.evasion ?? 0;
  total.damage += more.damage ?? 0;
  total.armour += more.armour ?? 0;
  total.might += more.might ?? 0;
  total.pierce += more.pierce ?? 0;
}

/** `other` is whom it faces, for the modifiers that depend on that. */
export function modifiersOf(world: World, creature: Entity, other?: Placed): TotalModifiers {
  const attack = creature.stats?.attackBonus ?? 0;
  const total = {
    attack,
    defence: 0,
    aim: 0,
    evasion: 0,
    damage: 0,
    armour: 0,
    might: 0,
    pierce: 0,
  };
  for (const { modifiers } of carriedDefs(world, creature)) if (modifiers) add(total, modifiers);
  const perks = totalPerks(world, creature);
  add(total, perks);
  if (perks.while && isPlaced(creature))
    for (const more of perks.while) if (allHold(world, more.if, creature, other)) add(total, more);
  total.might = Math.max(-100, Math.min(MAX_MIGHT, total.might));
  return total;
}

/** Names the perks whose conditions hold, and so change this side of an attack. */
export function reportModifiers(
  world: World,
  side: keyof typeof SIDES,
  creature: Placed,
  other: Placed,
): void {
  for (const source of new Set(creature.perks)) {
    const counts = world.content.perks?.[source]?.while?.some(
      (more) => SIDES[side].some((it) => more[it]) && allHold(world, more.if, creature, other),
    );
    if (counts)
      world.emit({ type: 'triggered', who: subject(world, creature), source }, creature.position);
  }
}
