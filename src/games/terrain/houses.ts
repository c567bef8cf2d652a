import { type Dice, pick } from '../../core/dice';
import type { Point } from '../../core/grid';
import type { Terrain } from '../../engine/terrain';

/** A roof over a front, in the symbols of assets/tiles.json. */
const HOUSES = [
  ['/^\\', '[n]'],
  ['/^\\', '[n]'],
  ['/^A\\', '[nw]'],
  ['/A^\\', '[wn]'],
] as const;
const TRIES_PER_SQUARE = 8;

function isPlotFree(
  terrain: Terrain,
  corner: Point,
  width: number,
  height: number,
  mayBlock: (point: Point) => boolean,
  mayBorder: (point: Point) => boolean,
): boolean {
  // The street that runs all round the plot keeps the town connected.
  for (let y = corner.y - 1; y <= corner.y + height; y++) {
    for (let x = corner.x - 1; x <= corner.x + width; x++) {
      const isBorder =
        x < corner.x || y < corner.y || x === corner.x + width || y === corner.y + height;
      if (!terrain.isOpenAt({ x, y }) || !(isBorder ? mayBorder : mayBlock)({ x, y })) return false;
    }
  }
  return true;
}

/** Builds houses on at most `budget` squares, and returns how many it covered. */
export function buildHouses(
  terrain: Terrain,
  budget: number,
  dice: Dice,
  mayBlock: (point: Point) => boolean,
  mayBorder = mayBlock,
): number {
  const { grid } = terrain;
  const smallest = HOUSES[0].join('').length;
  let covered = 0;
  for (let tries = budget * TRIES_PER_SQUARE; covered + smallest <= budget && tries > 0; tries--) {
    const rows = pick(dice, HOUSES);
    const [width, height] = [rows[0].length, rows.length];
    const corner = {
      x: dice.between(1, grid.width - width - 1),
      y: dice.between(1, grid.height - height - 1),
    };
    if (
      covered + width * height > budget ||
      !isPlotFree(terrain, corner, width, height, mayBlock, mayBorder)
    )
      continue;
    for (const [dy, row] of rows.entries()) {
      [...row].forEach((symbol, dx) => terrain.set({ x: corner.x + dx, y: corner.y + dy }, symbol));
    }
    covered += width * height;
  }
  return covered;
}
