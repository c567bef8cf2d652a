import type { Point } from '../core/grid';
import { required } from '../core/required';
import type { Entity, Placed, Stats } from '../engine/components';
import type { CreatureDef } from '../engine/defs/content';
import { actionsPerTurn } from '../engine/turn';
import type { World } from '../engine/world';
import { isLastingHazard } from './hazards';
import { giveItem } from './inventory';

function startingStats({ health, resolve, strength }: CreatureDef): Stats {
  return {
    ...(health !== undefined && { health, maxHealth: health }),
    ...(resolve !== undefined && { resolve, maxResolve: resolve }),
    ...(strength !== undefined && { strength }),
  };
}

/** An item or a feature, not yet on the board. */
export function createThing(world: World, kind: string): Entity {
  const charges = world.content.items[kind]?.charges;
  const { light, lasts, lure } = world.content.features[kind] ?? {};
  return world.entities.add((id) => {
    const thing: Entity = { id, kind };
    if (charges !== undefined) thing.charges = charges;
    if (light !== undefined) thing.light = light;
    if (lasts !== undefined) thing.expires = world.progress.turn + lasts;
    if (lure) thing.lure = true;
    return thing;
  });
}

function createCreature(world: World, kind: string, extra: Partial<Entity>): Entity {
  const def = required(world.content.creatures[kind], `creature ${kind}`);
  const creature = world.entities.add((id) => ({ id, kind, stats: startingStats(def), ...extra }));
  for (const item of def.items ?? []) giveItem(world, creature, createThing(world, item));
  return creature;
}

/** Puts a foe, an item or a feature on the board. */
export function spawn(world: World, kind: string, at: Point): Placed {
  const def = world.content.creatures[kind];
  if (!def) {
    const thing = createThing(world, kind);
    // Routes go round it, as they do round a wall, so those already found are stale.
    if (isLastingHazard(world, thing)) world.level.terrain.revision++;
    return world.place(thing, at);
  }
  return world.place(
    createCreature(world, kind, { foe: true, ...(def.behaviour && { behaviour: {} }) }),
    at,
  );
}

export function spawnPlayer(world: World, kind: string, at: Point): Placed {
  const inventory = { items: [], ...(world.content.rules.gold && { gold: 0 }) };
  const player = createCreature(world, kind, { inventory, status: {} });
  world.progress.playerId = player.id;
  world.progress.actionsLeft = actionsPerTurn(world, player);
  return world.place(player, at);
}
