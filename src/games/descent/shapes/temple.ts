import { pick } from '../../../core/dice';
import type { Point } from '../../../core/grid';
import { GROUND } from '../../../engine/terrain';
import {
  carveOval,
  CHASM,
  fill,
  type FloorGenerator,
  HEIGHT,
  placePillar,
  solidTerrain,
  WATER,
  WIDTH,
} from '../drawing/floor-plan';
import { around, grown, squaresOf } from '../drawing/rects';

const BAY = 3;

/** A nave with an apse, crossed by a transept. Colonnades line both, and either may be the way in. */
export const temple: FloorGenerator = (drawing) => {
  const { dice } = drawing;
  const terrain = solidTerrain(drawing);
  const isFromSide = dice.chance(1, 2);
  const [x, axis] = [BAY * dice.between(2, 3), dice.between(5, isFromSide ? 7 : 11)];
  const west = isFromSide ? x - dice.between(1, 3) : 2;
  const [top, bottom] = [axis - 4, isFromSide ? HEIGHT - 3 : axis + dice.between(4, 6)];
  const nave = { x: west, y: axis - 3, width: WIDTH - 4 - west, height: 7 };
  const transept = { x: x - 1, y: top, width: BAY + 3, height: bottom - top + 1 };
  const start = isFromSide ? { x: x + 1, y: bottom + 1 } : { x: 1, y: axis };
  for (const hall of [nave, transept]) fill(terrain, hall, GROUND);
  terrain.set(start, GROUND);
  carveOval(terrain, around({ x: WIDTH - 6, y: axis }, 4));
  for (const at of [
    { x: x + 1, y: axis },
    { x: WIDTH - 6, y: axis },
  ])
    fill(terrain, { ...at, width: 2, height: 1 }, pick(dice, [GROUND, WATER, CHASM, CHASM]));
  const isColumn = (at: Point): boolean => at.x % BAY === 0 && Math.abs(at.y - axis) % BAY === 2;
  for (const at of [nave, transept].flatMap((hall) => squaresOf(grown(hall, -1))))
    if (isColumn(at) && dice.chance(4, 5)) placePillar(drawing, terrain, at);
  return { terrain, start };
};
