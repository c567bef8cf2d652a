/** Moves, mirrors and turns what has been drawn. */
import { allPoints, cellOf, type Point, pointOf } from '../../../core/grid';
import { GROUND, Terrain } from '../../../engine/terrain';
import { type DrawContext, type FloorPlan, symbolAt, WALL } from './floor-plan';
import type { Rect } from './rects';

/** Moves all of a plan onto a board of another size. Squares that nothing lands on are wall. */
export function transformed(
  { tiles }: Pick<DrawContext, 'tiles'>,
  { terrain: old, start, stairs, treasure, placements, nooks, posts, reserved }: FloorPlan,
  { width, height }: Pick<Rect, 'width' | 'height'>,
  to: (at: Point) => Point,
): FloorPlan {
  const terrain = new Terrain({ width, height, wraps: old.grid.wraps }, tiles, WALL);
  for (const at of allPoints(old.grid)) terrain.set(to(at), symbolAt(old, at));
  const cellTo = (cell: number): number => cellOf(terrain.grid, to(pointOf(old.grid, cell)));
  return {
    terrain,
    start: to(start),
    stairs: stairs && to(stairs),
    treasure: treasure && to(treasure),
    placements: placements?.map((it) => ({ ...it, at: to(it.at) })),
    nooks: nooks?.map((nook) => nook.map(to)),
    posts: posts?.map(to),
    reserved: reserved && new Set([...reserved].map(cellTo)),
  };
}

/** Mirrors a plan, or not, each way. */
export function flipped(drawing: DrawContext, plan: FloorPlan): FloorPlan {
  const { grid } = plan.terrain;
  const [across, down] = [drawing.dice.chance(1, 2), drawing.dice.chance(1, 2)];
  return transformed(drawing, plan, grid, ({ x, y }) => ({
    x: across ? grid.width - 1 - x : x,
    y: down ? grid.height - 1 - y : y,
  }));
}

export const ORIENTATIONS = 8;

/** One of the four turns of a drawing, mirrored or not. */
export function oriented(rows: readonly string[], orientation: number): string[] {
  let squares = rows.map((row) => [...row]);
  if (orientation & 1) squares = squares.map((row) => row.toReversed());
  if (orientation & 2) squares = squares.toReversed();
  if (orientation & 4)
    squares = (squares[0] ?? []).map((_, x) => squares.map((row) => row[x] ?? GROUND));
  return squares.map((row) => row.join(''));
}
