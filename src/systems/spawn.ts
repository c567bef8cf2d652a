import { cellOf, neighbour, type Point } from '../core/grid';
import { required } from '../core/required';
import type { Destination, Entity, Placed, Stats } from '../engine/components';
import { type Content, entry, kindDef, tileSymbol } from '../engine/defs/content';
import type { CreatureDef } from '../engine/defs/kinds';
import { diceForSquares } from '../engine/ended-turn';
import { actionsPerTurn } from '../engine/turn';
import { type World } from '../engine/world';
import { layMaterial } from './ground/materials';
import { isLastingHazard } from './hazards';
import { giveItem } from './inventory';
import { sample } from '../core/dice';
import { emitMinorEvent } from '../engine/subject';
import { canStand } from './movement';

function startingStats({ health, resolve, strength }: CreatureDef): Stats {
  return {
    ...(health !== undefined && { health, maxHealth: health }),
    ...(resolve !== undefined && { resolve, maxResolve: resolve }),
    ...(strength !== undefined && { strength }),
  };
}

/** The components that a new item or feature has on this turn. */
export function thingComponents(content: Content, kind: string, turn: number): Partial<Entity> {
  const charges = content.items[kind]?.charges;
  const { light, lasts, lure } = content.features[kind] ?? {};
  return {
    ...(charges !== undefined && { charges }),
    ...(light !== undefined && { light }),
    ...(lasts !== undefined && { expires: turn + lasts }),
    ...(lure && { lure: true }),
  };
}

/** An item or a feature, not yet on the board. */
export function createThing({ content, entities, progress }: World, kind: string): Entity {
  return entities.add((id) => ({ id, kind, ...thingComponents(content, kind, progress.turn) }));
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
    createCreature(world, kind, {
      [def.ally ? 'ally' : 'foe']: true,
      ...(def.behaviour && { behaviour: {} }),
    }),
    at,
  );
}

/** The most things on a level at once that were added during play, by anyone. */
export const MAX_SPAWNED = 100;

/** Adds a creature or a feature during play, unless the level already holds the most that it may. */
export function spawnInPlay(world: World, kind: string, at: Point): Placed | undefined {
  if (world.entities.having('spawned').length >= MAX_SPAWNED) return undefined;
  const thing = spawn(world, kind, at);
  world.entities.set(thing, 'spawned', true);
  return thing;
}

/** Turns a feature into another kind, or with none, removes it. */
export function replaceFeature(world: World, feature: Placed, kind: string | undefined): void {
  world.destroy(feature);
  if (kind !== undefined) world.entities.set(spawn(world, kind, feature.position), 'spawned', true);
}

export interface Placement {
  kind: string;
  at: Point;
  perks?: string[];
  leadsTo?: Destination;
  /** The number of its group or set piece. A creature in one waits until it is disturbed. */
  group?: number;
}

function spawnPlaced(world: World, { kind, at, perks, leadsTo, group }: Placement): void {
  const entity = spawn(world, kind, at);
  const { stats, behaviour } = entity;
  if (group !== undefined && behaviour) Object.assign(behaviour, { waiting: true, group });
  if (leadsTo) world.entities.set(entity, 'leadsTo', leadsTo);
  for (const perk of perks ? world.entities.set(entity, 'perks', perks) : []) {
    const percent = world.content.perks?.[perk]?.elite?.health ?? 100;
    if (stats?.health) stats.health = stats.maxHealth = Math.ceil((stats.health * percent) / 100);
  }
}

/** Puts down whatever a board or a generator may name: a material and a tile too. */
export function populate(world: World, placements: readonly Placement[]): void {
  const { content } = world;
  for (const placement of placements) {
    const { kind, at } = placement;
    if (entry(content.materials, kind)) layMaterial(world, cellOf(world.grid, at), kind);
    else if (kindDef(content, kind)) spawnPlaced(world, placement);
    else world.level.terrain.set(at, required(tileSymbol(content, kind), kind));
  }
}

export function spawnPlayer(world: World, kind: string, at: Point): Placed {
  const { fuel } = world.content.rules;
  const inventory = { items: [], ...(world.content.rules.gold && { gold: 0 }) };
  const player = createCreature(world, kind, { inventory, ...(fuel && { fuel: fuel.max }) });
  world.progress.playerId = player.id;
  world.progress.actionsLeft = actionsPerTurn(world, player);
  return world.place(player, at);
}

/** Brings up to `count` creatures out beside a square, and returns how many came. */
export function hatch(
  world: World,
  kind: string,
  beside: Point,
  count: number,
  limit: number,
): number {
  const alive = world.entities.having('spawned').filter((it) => it.kind === kind).length;
  const room = world.directions
    .flatMap((direction) => neighbour(world.grid, beside, direction) ?? [])
    .filter(
      (at) =>
        canStand(world, { kind }, at) &&
        world.level.terrain.tileAt(at).opensTo === undefined &&
        world.at(at).length === 0,
    );
  const dice = diceForSquares(world, beside, world.dice.behaviour);
  const squares = sample(dice, room, Math.max(0, Math.min(count, limit - alive)));
  const hatched = squares.flatMap((at) => spawnInPlay(world, kind, at) ?? []);
  for (const young of hatched) emitMinorEvent(world, 'hatched', young);
  return hatched.length;
}
