/** A creature's combat modifiers at this moment, for the dice and the odds alike. */
import type { Entity, Placed } from '../engine/components';
import type { CombatModifiers } from '../engine/defs/perks';
import { eachPerkSource } from '../engine/perks';
import { isPlaced, World } from '../engine/world';
import { allHold } from './conditions';
import { carriedDefs } from './inventory';

const MODIFIERS = ['attack', 'defence', 'aim', 'evasion', 'damage', 'armour'] as const;

export type TotalModifiers = Required<CombatModifiers>;

export const NO_MODIFIERS: Readonly<TotalModifiers> = {
  attack: 0,
  defence: 0,
  aim: 0,
  evasion: 0,
  damage: 0,
  armour: 0,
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
  return total;
}
