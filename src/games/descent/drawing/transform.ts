/** Mirrors and turns what has been drawn. */
import type { Point } from '../../../core/grid';
import { GROUND } from '../../../engine/terrain';
import type { DrawContext, FloorPlan } from './floor-plan';

/** Mirrors a plan, or not, each way. Its terrain is changed in place. */
export function flipped({ dice }: DrawContext, plan: FloorPlan): FloorPlan {
  const { grid } = plan.terrain;
  const [across, down] = [dice.chance(1, 2), dice.chance(1, 2)];
  const to = ({ x, y }: Point): Point => ({
    x: across ? grid.width - 1 - x : x,
    y: down ? grid.height - 1 - y : y,
  });
  const { symbols } = plan.terrain;
  // Reversing them all mirrors both ways, and reversing each row mirrors across.
  if (down) symbols.reverse();
  for (let row = 0; across !== down && row < symbols.length; row += grid.width)
    symbols.subarray(row, row + grid.width).reverse();
  return {
    terrain: plan.terrain,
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
