import type { Entity } from '../../engine/components';
import { abilityDef, OWN_ABILITY } from '../../engine/defs/content';
import type { AbilityDef } from '../../engine/defs/perks';
import { perkOf, totalPerks } from '../../engine/perks';
import { turnsUntil } from '../../engine/status';
import { World } from '../../engine/world';

export interface Ability {
  id: string;
  def: AbilityDef;
  readyIn: number;
}

/** Its kind's first, then the others in the order in which it gained them. */
export function abilitiesOf(world: World, creature: Entity): Ability[] {
  const { content } = world;
  const ids = [
    OWN_ABILITY,
    ...(content.creatures[creature.kind]?.perks?.abilities ?? []),
    ...(creature.abilities ?? []),
    ...(totalPerks(world, creature).abilities ?? []),
  ];
  const earlier = creature.abilityOrder?.filter((id) => ids.includes(id)) ?? [];
  return [...new Set([...earlier, ...ids])].flatMap((id) => {
    const def = abilityDef(content, creature.kind, id);
    return def ? { id, def, readyIn: turnsUntil(world, creature.cooldowns?.[id]) } : [];
  });
}

/** Abilities have keys by their order, so a new one must not move the others. */
export function keepAbilityOrder(world: World): void {
  const { player } = world;
  const isNew = (id: string): boolean => !player.abilityOrder?.includes(id);
  if (!perkOf(world, player, 'abilities')?.some(isNew) && !player.abilities?.some(isNew)) return;
  const order = abilitiesOf(world, player).map(({ id }) => id);
  world.entities.set(player, 'abilityOrder', order);
}

export function startCooldown(world: World, creature: Entity, { id, def }: Ability): void {
  const turns = Math.ceil((def.cooldown * (perkOf(world, creature, 'cooldown') ?? 100)) / 100);
  world.entities.ensure(creature, 'cooldowns', {})[id] = world.progress.turn + turns;
}

/** No cooldown ends before the next turn, so that no ability can be used without end. */
export function shortenCooldowns(world: World, { cooldowns = {} }: Entity, turns: number): void {
  const next = world.progress.turn + 1;
  for (const [id, ready] of Object.entries(cooldowns))
    if (ready > next) cooldowns[id] = Math.max(next, ready - turns);
}
