/** Materials that a shape lays by itself. */
import type { Dice } from '../../../core/dice';
import type { Point } from '../../../core/grid';
import { GROUND, Terrain } from '../../../engine/terrain';
import type { Placement } from '../../../systems/spawn';
import { symbolAt } from './plan';

/** A material on about this percentage of those squares that are bare ground. */
export function strew(
  terrain: Terrain,
  kind: string,
  squares: readonly Point[],
  percent: number,
  dice: Dice,
): Placement[] {
  return squares
    .filter((at) => symbolAt(terrain, at) === GROUND && dice.chance(percent, 100))
    .map((at) => ({ kind, at }));
}

/** Those that still lie on bare ground, and not so near the start that a floor begins in them. */
export function clearOf(terrain: Terrain, start: Point, laid: readonly Placement[]): Placement[] {
  return laid.filter(
    ({ at }) =>
      symbolAt(terrain, at) === GROUND &&
      Math.max(Math.abs(at.x - start.x), Math.abs(at.y - start.y)) > 2,
  );
}
