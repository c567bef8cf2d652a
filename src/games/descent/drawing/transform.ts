/** Mirrors and turns what has been drawn. */
import { allPoints, type Point } from '../../../core/grid';
import { GROUND, Terrain } from '../../../engine/terrain';
import { type DrawContext, type FloorPlan, symbolAt } from './floor-plan';

/** Mirrors a plan, or not, each way. */
export function flipped({ dice, tiles }: DrawContext, plan: FloorPlan): FloorPlan {
  const { grid } = plan.terrain;
  const [across, down] = [dice.chance(1, 2), dice.chance(1, 2)];
  const to = ({ x, y }: Point): Point => ({
    x: across ? grid.width - 1 - x : x,
    y: down ? grid.height - 1 - y : y,
  });
  const symbols = allPoints(grid).map((at) => symbolAt(plan.terrain, to(at)));
  return {
    terrain: new Terrain(grid, tiles, symbols.join('')),
    start: to(plan.start),
    stairs: plan.stairs && to(plan.stairs),
    treasure: plan.treasure && to(plan.treasure),
    placements: plan.placements?.map((it) => ({ ...it, at: to(it.at) })),
  };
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
