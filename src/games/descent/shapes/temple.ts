import { pick, shuffled } from '../../../core/dice';
import type { Point } from '../../../core/grid';
import { GROUND } from '../../../engine/terrain';
import { digAlcoves, addCrossings } from '../drawing/building';
import {
  blankTerrain,
  carveOval,
  CHASM,
  DOOR,
  fill,
  placePillar,
  type FloorGenerator,
  WALL,
  WATER,
} from '../drawing/floor-plan';
import { around, squaresOf } from '../drawing/rects';
import { flipped } from '../drawing/transform';

const [WIDTH, HEIGHT] = [32, 23];
const [BAY, CHAPELS] = [3, 5];

/** A long nave with an apse, crossed by transepts. Colonnades line them, and chapels open off them. */
export const temple: FloorGenerator = (drawing) => {
  const { dice } = drawing;
  const terrain = blankTerrain(drawing, WIDTH, HEIGHT, WALL);
  const axis = dice.between(8, HEIGHT - 9);
  const nave = { x: 1, y: axis - 3, width: WIDTH - 5, height: 7 };
  fill(terrain, nave, GROUND);
  carveOval(terrain, around({ x: WIDTH - 6, y: axis }, 4));
  const columns = squaresOf(nave).filter(({ x, y }) => x % BAY === 0 && Math.abs(y - axis) === 2);
  const posts: Point[] = [{ x: WIDTH - 4, y: axis }];
  for (const x of [BAY * dice.between(2, 3), BAY * dice.between(6, 7)]) {
    // A transept has one long arm, and may lack the other.
    const [north, south] = shuffled(dice, [HEIGHT, pick(dice, [3, 7, HEIGHT])]) as [number, number];
    const [top, bottom] = [Math.max(1, axis - north), Math.min(HEIGHT - 2, axis + south)];
    const transept = { x: x - 1, y: top, width: BAY + 3, height: bottom - top + 1 };
    fill(terrain, transept, GROUND);
    const isColumn = (at: Point): boolean =>
      at.x % BAY === 0 && Math.abs(at.y - axis) % BAY === 2 && at.y > top && at.y < bottom;
    columns.push(...squaresOf(transept).filter(isColumn));
    const crossing = { x: x + 1, y: axis, width: 2, height: 1 };
    const centrepiece = pick(dice, [GROUND, WATER, CHASM]);
    fill(terrain, crossing, centrepiece);
    posts.push(centrepiece === GROUND ? crossing : { x: x + 1, y: north > south ? top : bottom });
  }
  for (const at of columns) if (dice.chance(7, 8)) placePillar(drawing, terrain, at);
  addCrossings(terrain, dice, { over: WALL, span: 10, as: GROUND, detour: 19 });
  const nooks = digAlcoves(terrain, dice, CHAPELS, 1, DOOR);
  return flipped(drawing, { terrain, start: { x: 1, y: axis }, nooks, posts });
};
