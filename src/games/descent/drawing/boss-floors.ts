/** Pillars and side chambers for the floors of the Queen and the Balrog. */
import { type Dice, sample, shuffled } from '../../../core/dice';
import { OFFSETS, type Point } from '../../../core/grid';
import { GROUND, Terrain } from '../../../engine/terrain';
import { carveOval, type DrawContext, isAll, placePillar } from './floor-plan';
import { around } from './rects';

/**
 * A vector of length 1 at about this angle. It follows the sides of a square, since the last digits
 * of `Math.sin` differ between JavaScript engines, and a seed must give the same floor in all.
 */
function unitVector(degrees: number): Point {
  let [x, y] = [1, (degrees % 90) / 45 - 1];
  for (let quarter = 90; quarter <= degrees; quarter += 90) [x, y] = [-y, x];
  const length = Math.sqrt(x * x + y * y);
  return { x: x / length, y: y / length };
}

/**
 * Pillars in a ring round the middle of a fight, at uneven distances. No two touch, so that each
 * can be hidden behind from any side, and run into.
 */
export function placePillarRing(
  drawing: DrawContext,
  terrain: Terrain,
  centre: Point,
  count: number,
): void {
  const { dice } = drawing;
  const first = dice.between(0, 359);
  for (let index = 0; index < count; index++) {
    const { x, y } = unitVector(first + (360 * index) / count);
    const spots = shuffled(dice, [3, 3.5, 4, 4.5]).map((radius) => ({
      x: Math.round(centre.x + x * radius),
      y: Math.round(centre.y + y * radius),
    }));
    const spot = spots.find((at) => isAll(terrain, around(at, 1), GROUND));
    if (spot) placePillar(drawing, terrain, spot);
  }
}

/** Ovals that bulge from the sides of a round floor. */
export function carveLobes(
  terrain: Terrain,
  dice: Dice,
  centre: Point,
  reach: Point,
  count: number,
): void {
  for (const direction of sample(dice, ['ne', 'se', 'sw', 'nw', 'e'] as const, count)) {
    const { x, y } = OFFSETS[direction];
    const at = {
      x: centre.x + x * dice.between(reach.x - 1, reach.x),
      y: centre.y + y * dice.between(reach.y - 1, reach.y),
    };
    carveOval(terrain, around(at, dice.between(2, 3), 2));
  }
}
