import { type Direction, neighbour, type Point } from '../core/grid';
import type { Entity, Placed } from '../engine/components';
import type { EffectDef } from '../engine/content-combat';
import type { World } from '../engine/world';
import { updateSight } from './sight';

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

/** The next square in a direction, if the mover may step there. */
export function openStep(world: World, mover: Placed, direction: Direction): Point | undefined {
  const to = neighbour(world.grid, mover.position, direction);
  return to && world.level.terrain.isOpenAt(to) && !blockerAt(world, mover, to) ? to : undefined;
}

export function openSteps(world: World, mover: Placed): Point[] {
  const steps: Point[] = [];
  for (const direction of world.directions) {
    const to = openStep(world, mover, direction);
    if (to) steps.push(to);
  }
  return steps;
}

/** Moves without touching anything on the new square; `enter` does both. */
export function relocate(world: World, mover: Placed, to: Point): void {
  world.place(mover, to);
  if (world.isPlayer(mover)) updateSight(world);
}
