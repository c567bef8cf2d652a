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

/** Its kind's first, then those that it has been given. */
export function abilitiesOf(world: World, creature: Entity): Ability[] {
  const { content } = world;

  const abilities: Ability[] = [];
  const add = (id: string): void => {
    const def = abilityDef(content, creature.kind, id);
    if (def && !abilities.some((it) => it.id === id))
      abilities.push({ id, def, readyIn: turnsUntil(world, creature.cooldowns?.[id]) });
  };
  add(OWN_ABILITY);
  content.creatures[creature.kind]?.perks?.abilities?.forEach(add);
  creature.abilities?.forEach(add);
  totalPerks(world, creature).abilities?.forEach(add);
  return abilities;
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
