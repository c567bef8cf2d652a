import { cellAt } from '../core/grid';
import type { KnownMap, View } from '../engine/view';
import { isPlaced, type World } from '../engine/world';
import { appearance } from '../systems/appearance';
import { knownMap } from './known-map';

export interface Unfogged {
  view: View;
  map: KnownMap;
}

/** Every square, and everything on it as it really is. What is in sight stays as it was. */
export function unfogged(world: World, view: View): Unfogged {
  const { terrain, grid } = world.level;
  const entities = [...world.entities.all()]
    .filter(isPlaced)
    .filter((entity) => !world.isPlayer(entity))
    .map((entity) => ({ ...appearance(world, entity), kind: entity.kind }));
  const map: KnownMap = {
    ...knownMap(world),
    tile: (x, y) => terrain.defOfCode(terrain.symbols[cellAt(grid, x, y)]),
    rememberedAt: () => [],
    remembered: () => [],
  };
  return { view: { ...view, entities }, map };
}
