import type { Entity } from '../../engine/components';
import { abilityDef, OWN_ABILITY } from '../../engine/defs/content';
import type { AbilityDef } from '../../engine/defs/perks';
import { perkOf, totalPerks } from '../../engine/perks';
import { turnsUntil } from '../../engine/status';
import { World } from '../../engine/world';

export interface Ability {
  id: string;
  def: AbilityDef;
  slot: number;
  readyIn: number;
}

function heldIds(world: World, creature: Entity): string[] {
  const { content } = world;
  const ids = new Set([
    OWN_ABILITY,
    ...(content.creatures[creature.kind]?.perks?.abilities ?? []),
    ...(creature.abilities ?? []),
    ...(totalPerks(world, creature).abilities ?? []),
  ]);
  return [...ids].filter((id) => abilityDef(content, creature.kind, id));
}

/** An ability that was lost stays in its slot until a new one takes it, so that no other moves. */
function slotsOf({ abilityOrder = [] }: Entity, held: readonly string[]): string[] {
  const fresh = held.filter((id) => !abilityOrder.includes(id));
  const kept = abilityOrder.map((id) => (held.includes(id) ? id : (fresh.shift() ?? id)));
  return [...kept, ...fresh];
}

/** By slot. Its kind's come first. */
export function abilitiesOf(world: World, creature: Entity): Ability[] {
  const held = heldIds(world, creature);
  return slotsOf(creature, held).flatMap((id, slot) => {
    const def = held.includes(id) && abilityDef(world.content, creature.kind, id);
    return def ? { id, def, slot, readyIn: turnsUntil(world, creature.cooldowns?.[id]) } : [];
  });
}

/** Notes the slot of each new ability, since the slot gives it its key. */
export function keepAbilityOrder(world: World): void {
  const { player } = world;
  const isNew = (id: string): boolean => !player.abilityOrder?.includes(id);
  if (!perkOf(world, player, 'abilities')?.some(isNew) && !player.abilities?.some(isNew)) return;
  world.entities.set(player, 'abilityOrder', slotsOf(player, heldIds(world, player)));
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
