import { byId } from '../core/entity-store';
import { cellAt, cellOf } from '../core/grid';
import type { KnownMap } from '../engine/view';
import type { World } from '../engine/world';
import { FULL_LIGHT } from '../systems/light';

export function knownMap(world: World): KnownMap {
  return {
    get grid() {
      return world.grid;
    },
    tile(x, y) {
      const { terrain, known, grid } = world.level;
      return terrain.defOfCode(known[cellAt(grid, x, y)]);
    },
    inSight: (x, y) => world.level.inSight(cellAt(world.grid, x, y)),
    brightness(x, y) {
      const { sight, grid } = world.level;
      return sight.everything ? 1 : (sight.light[cellAt(grid, x, y)] ?? 0) / FULL_LIGHT;
    },
    rememberedAt(point) {
      const cell = cellOf(world.grid, point);
      return world.level.inSight(cell) ? [] : (world.level.remembered.get(cell) ?? []);
    },
    remembered() {
      const { level } = world;
      return [...level.remembered]
        .flatMap(([cell, things]) => (level.inSight(cell) ? [] : things))
        .sort(byId);
    },
  };
}
