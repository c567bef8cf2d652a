/** What burns, and what catches with it. The world goes by this, and so does the player's forecast. */
import { cellAt, type Grid, OFF_GRID } from '../core/grid';
import type { Content } from './defs/content';
import type { BurnDef, MaterialDef, TileDef } from './defs/ground';

/** How a square would burn: by its material, its tile, or what is rooted on it. */
export function burnOfSquare(
  content: Content,
  material: MaterialDef | undefined,
  tile: TileDef | undefined,
  occupants: readonly { kind: string }[],
): BurnDef | undefined {
  if (material && !material.burns && (material.douses || material.lasts)) return undefined;
  const burns = material?.burns ?? tile?.burns;
  // A creature is fuel only on untouched ground, so that no fire can feed on it for ever.
  if (burns || material) return burns;
  for (const { kind } of occupants) {
    const own = content.creatures[kind]?.burns;
    if (own) return own;
  }
  return undefined;
}

export function eachNeighbour(
  { grid }: { grid: Grid },
  cell: number,
  visit: (next: number) => void,
): void {
  const x = cell % grid.width;
  const y = (cell - x) / grid.width;
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      const next = cellAt(grid, x + dx, y + dy);
      if (next !== OFF_GRID && next !== cell) visit(next);
    }
  }
}
