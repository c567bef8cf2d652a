import { cellAt } from '../../core/grid';
import type { TileDef } from '../../engine/defs/ground';
import type { EntityView, KnownMap, View } from '../../engine/view';
import { isPlaced, type World } from '../../engine/world';
import { appearance } from '../../systems/perception/appearance';
import { SeenMap } from './known-map';

export interface Unfogged {
  view: View;
  map: KnownMap;
}

class WholeMap extends SeenMap {
  override tile(x: number, y: number): TileDef | undefined {
    const { terrain, grid } = this.world.level;
    return terrain.defOfCode(terrain.symbols[cellAt(grid, x, y)]);
  }

  override material(x: number, y: number): string | undefined {
    return this.world.level.ground.at(cellAt(this.grid, x, y))?.kind;
  }

  override rememberedAt(): EntityView[] {
    return [];
  }

  override remembered(): EntityView[] {
    return [];
  }
}

/** Every square, and everything on it as it really is. What is in sight stays as it was. */
export function unfogged(world: World, view: View): Unfogged {
  const entities = [...world.entities.all()]
    .filter(isPlaced)
    .filter((entity) => !world.isPlayer(entity))
    .map((entity) => ({ ...appearance(world, entity), kind: entity.kind }));
  return { view: { ...view, entities }, map: new WholeMap(world) };
}
