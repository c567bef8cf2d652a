import type { Grid, Point } from '../../core/grid';
import type { Content, Options } from '../../engine/defs/content';
import { Terrain } from '../../engine/terrain';

/** An empty board of the size that the options ask for. */
export function openGround(content: Content, options: Options): Terrain {
  const grid = {
    width: Number(options.width),
    height: Number(options.height),
    wraps: content.rules.wraps,
  };
  return new Terrain(grid, content.tiles);
}

export function centreOf({ width, height }: Grid): Point {
  return { x: Math.floor(width / 2), y: Math.floor(height / 2) };
}

/** The open squares that pass a test, in row order. */
export function openSquares(terrain: Terrain, test: (point: Point) => boolean): Point[] {
  const { width, height } = terrain.grid;
  const found: Point[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (terrain.isOpen(y * width + x) && test({ x, y })) found.push({ x, y });
    }
  }
  return found;
}
