/** What a wary creature keeps clear of. */
import { cellOf, type Point, samePoint } from '../core/grid';
import type { Entity } from '../engine/components';
import type { MaterialDef } from '../engine/defs/ground';
import { perkOf } from '../engine/perks';
import { World } from '../engine/world';
import { factionOf } from './kinds';

export function isHazard(world: World, { kind }: Entity): boolean {
  const def = world.content.features[kind];
  return def?.contact !== undefined && !def.collected && !def.concealed;
}

export const isLastingHazard = (world: World, thing: Entity): boolean =>
  thing.expires === undefined && isHazard(world, thing);

export const isAffectedBy = (world: World, creature: Entity, { spares }: MaterialDef): boolean =>
  spares === undefined || spares !== factionOf(world, creature);

/** Whether the square is about to catch fire, or to take an announced blow. */
export function isMarked(world: World, point: Point): boolean {
  if (world.level.ground.isMarked(cellOf(world.grid, point))) return true;
  return world.entities
    .having('behaviour')
    .some(({ behaviour }) => behaviour.announced?.squares.some((at) => samePoint(at, point)));
}

/** Whether the ground there would hurt it this turn. */
export function isHotGround(world: World, creature: Entity, point: Point): boolean {
  const { ground, terrain } = world.level;
  const cell = cellOf(world.grid, point);
  const material = ground.defAt(cell);
  if (ground.isMarked(cell) || material?.flame) return perkOf(world, creature, 'fireHarm') !== 0;
  const hurts =
    material?.eachTurn !== undefined && !material.douses && isAffectedBy(world, creature, material);
  return hurts || terrain.defAt(cell)?.eachTurn !== undefined;
}

/** Whether a trap or the ground there could do anything bad to it. Announced blows do not count. */
export function isHarmfulSquare(world: World, creature: Entity, point: Point): boolean {
  const material = world.materialAt(point);
  if (material?.contact && !material.douses && isAffectedBy(world, creature, material)) return true;
  return (
    isHotGround(world, creature, point) ||
    world.at(point).some(({ kind }) => {
      const feature = world.content.features[kind];
      return feature?.contact !== undefined && !feature.collected;
    })
  );
}
