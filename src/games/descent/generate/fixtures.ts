import type { Content } from '../../../engine/defs/content';
import { OBSTACLE, Terrain } from '../../../engine/terrain';
import type { FloorPlan } from '../drawing/floor-plan';

/** Whether it is a trap or a rooted creature, which no route through a floor may depend on. */
export function isFixture(content: Content, kind: string): boolean {
  const feature = content.features[kind];
  return Boolean((feature?.contact && !feature.collected) || content.creatures[kind]?.rooted);
}

/** The plan's terrain with the traps and nests that are already on it as obstacles. */
export function safeTerrain(content: Content, { terrain, placements = [] }: FloorPlan): Terrain {
  const safe = new Terrain(terrain.grid, content.tiles, terrain.symbols.toString('latin1'));
  for (const { kind, at } of placements) if (isFixture(content, kind)) safe.set(at, OBSTACLE);
  return safe;
}
