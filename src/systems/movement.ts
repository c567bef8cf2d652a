import { DistanceField } from '../core/distance-field';
import { cellOf, type Direction, neighbour, type Point, pointOf } from '../core/grid';
import type { Entity, Placed } from '../engine/components';
import type { EffectDef } from '../engine/defs/combat';
import { perkOf } from '../engine/perks';
import type { World } from '../engine/world';
import { updateSight } from './perception/sight';

export function isCreature(entity: Entity): boolean {
  return entity.stats !== undefined;
}

export function areEnemies(a: Entity, b: Entity): boolean {
  return isCreature(a) && isCreature(b) && a.foe !== b.foe;
}

export function contactOf(world: World, { kind }: Entity): EffectDef[] | undefined {
  return (world.content.creatures[kind] ?? world.content.features[kind])?.contact;
}

/** The creature that keeps the mover off a square. Enemies whose touch matters may meet. */
export function blockerAt(world: World, mover: Placed, point: Point): Placed | undefined {
  if (world.content.rules.sharedSquares) return undefined;
  for (const other of world.at(point)) {
    if (other === mover || !isCreature(other)) continue;
    const meets = areEnemies(mover, other) && (contactOf(world, mover) ?? contactOf(world, other));
    if (!meets) return other;
  }
  return undefined;
}

export function canStand(world: World, { kind }: Pick<Entity, 'kind'>, point: Point): boolean {
  const { terrain } = world.level;
  return world.content.creatures[kind]?.swims
    ? terrain.tileAt(point).water === true
    : terrain.isOpenAt(point);
}

/** The next square in a direction, if the mover may step there. */
export function openStep(world: World, mover: Placed, direction: Direction): Point | undefined {
  const to = neighbour(world.grid, mover.position, direction);
  return to && canStand(world, mover, to) && !blockerAt(world, mover, to) ? to : undefined;
}

export function openSteps(world: World, mover: Placed): Point[] {
  const steps: Point[] = [];
  if (perkOf(world, mover, 'held')) return steps;
  for (const direction of world.directions) {
    const to = openStep(world, mover, direction);
    if (to) steps.push(to);
  }
  return steps;
}

/** Moves without touching anything on the new square; `enter` does both. */
export function relocate(world: World, mover: Placed, to: Point): void {
  const { terrain } = world.level;
  const { opensTo } = terrain.tileAt(to);
  world.place(mover, to);
  if (opensTo) terrain.set(to, opensTo);
  world.breakCover(mover);
  if (opensTo || world.isPlayer(mover) || perkOf(world, mover, 'glow')) updateSight(world);
}

/** The nearest square with no item or feature on it, or this one if there is none. */
export function nearestBareSquare(world: World, from: Point): Point {
  const isBare = (point: Point): boolean => world.at(point).every(isCreature);
  if (isBare(from)) return from;
  const { grid } = world;
  const found = walkingDistancesFrom(world, from).nearest((cell) => isBare(pointOf(grid, cell)));
  return found === undefined ? from : pointOf(grid, found);
}

/** Steps on foot from a square, whatever stands in the way. */
export function walkingDistancesFrom({ level, directions }: World, from: Point): DistanceField {
  const { grid, terrain } = level;
  return new DistanceField(grid, directions, (cell) => terrain.isOpen(cell)).from([
    cellOf(grid, from),
  ]);
}
