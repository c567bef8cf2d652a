/** A creature's combat modifiers at this moment, for the dice and the odds alike. */
import type { Entity, Placed } from '../../engine/components';
import type { CombatModifiers } from '../../engine/defs/perks';
import { eachPerkSource } from '../../engine/perks';
import { subject } from '../../engine/subject';
import { isPlaced, World } from '../../engine/world';
import { allHold } from './conditions';
import { carriedDefs } from '../inventory';

const SIDES = {
  attacker: ['attack', 'aim', 'damage', 'might', 'pierce'],
  defender: ['defence', 'evasion', 'armour'],
} as const;
const MODIFIERS = [...SIDES.attacker, ...SIDES.defender];

/** However many sources add to it, might at most triples a blow. */
export const MAX_MIGHT = 200;

export type TotalModifiers = Required<CombatModifiers>;

const NO_MODIFIERS: Readonly<TotalModifiers> = {
  attack: 0,
  defence: 0,
  aim: 0,
  evasion: 0,
  damage: 0,
  armour: 0,
  might: 0,
  pierce: 0,
};

/** `other` is whom it faces, for the modifiers that depend on that. */
export function modifiersOf(world: World, creature: Entity, other?: Placed): TotalModifiers {
  const total = { ...NO_MODIFIERS, attack: creature.stats?.attackBonus ?? 0 };
  const add = (more: CombatModifiers): void => {
    for (const modifier of MODIFIERS) total[modifier] += more[modifier] ?? 0;
  };
  for (const { modifiers } of carriedDefs(world, creature)) if (modifiers) add(modifiers);
  eachPerkSource(world, creature, (perks) => {
    add(perks);
    if (!perks.while || !isPlaced(creature)) return;
    for (const more of perks.while) if (allHold(world, more.if, creature, other)) add(more);
  });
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
