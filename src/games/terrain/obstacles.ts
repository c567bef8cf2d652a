import { type Dice, pick } from '../../core/dice';
import { cellAt, DIRECTIONS, type Grid, OFFSETS, type Point, pointOf } from '../../core/grid';
import type { Options } from '../../engine/defs/content';
import type { Terrain } from '../../engine/terrain';

export const TREE = 'Y';
export const ROCK = 'o';
const SHARE = 1 / 8;
const TRIES_PER_SQUARE = 4;

/** G4: how many squares obstacles cover. */
export function obstacleCount(grid: Grid, options: Options): number {
  return options.obstacles === true ? Math.floor(grid.width * grid.height * SHARE) : 0;
}

/** Whether the open sides of a square still meet round it, so blocking it cuts nothing off. */
export function canBlock(terrain: Terrain, { x, y }: Point): boolean {
  const ring = DIRECTIONS.map((to) =>
    terrain.isOpen(cellAt(terrain.grid, x + OFFSETS[to].x, y + OFFSETS[to].y)),
  );
  let groups = 0;
  for (let side = 0; side < ring.length; side += 2) {
    const joinsNext = ring[side + 1] && ring[(side + 2) % ring.length];
    if (ring[side] && !joinsNext) groups++;
  }
  return groups <= 1;
}

/** Blocks up to `count` single squares, leaving every open square reachable without diagonals. */
export function scatter(
  terrain: Terrain,
  symbols: readonly string[],
  count: number,
  dice: Dice,
  mayBlock: (point: Point) => boolean,
): void {
  const size = terrain.symbols.length;
  for (let left = count, tries = size * TRIES_PER_SQUARE; left > 0 && tries > 0; tries--) {
    const point = pointOf(terrain.grid, dice.between(0, size - 1));
    if (!terrain.isOpenAt(point) || !mayBlock(point) || !canBlock(terrain, point)) continue;
    terrain.set(point, pick(dice, symbols));
    left--;
  }
}
