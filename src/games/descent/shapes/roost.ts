import { pick } from '../../../core/dice';
import { GROUND } from '../../../engine/terrain';
import { carveHollow, tunnel, restoreOuterWall } from '../drawing/digging';
import {
  blankTerrain,
  carveOval,
  placePillar,
  sealPockets,
  type FloorGenerator,
  symbolAt,
  WALL,
} from '../drawing/floor-plan';
import { around } from '../drawing/rects';

const [WIDTH, HEIGHT] = [26, 19];
const DOME = { x: 16, y: 9 };
// prettier-ignore
const [CORNERS, COLUMNS] = [
  [[-1, -1], [1, -1], [-1, 1], [1, 1]],
  [[-5, -1], [-1, -4], [1, 4], [5, 1], [-5, 2], [5, -2]],
] as const;

/** A ragged dome with a brazier in each quarter, reached through two small caves. */
export const roost: FloorGenerator = (drawing) => {
  const { dice } = drawing;
  const terrain = blankTerrain(drawing, WIDTH, HEIGHT, WALL);
  carveOval(terrain, around(DOME, dice.between(6, 7), dice.between(5, 6)));
  const alcoves = CORNERS.map(([x, y]) => ({
    x: DOME.x + x * dice.between(3, 6),
    y: DOME.y + y * dice.between(5, 6),
  }));
  for (const at of alcoves) {
    carveHollow(terrain, at, 2, dice);
    tunnel(terrain, at, DOME, dice);
  }
  const side = pick(dice, [-1, 1]);
  const start = { x: 3, y: DOME.y + side * dice.between(4, 6) };
  const porch = { x: 4, y: DOME.y - side * dice.between(2, 5) };
  for (const at of [start, porch]) carveHollow(terrain, at, 2, dice);
  tunnel(terrain, start, porch, dice);
  tunnel(terrain, porch, DOME, dice);
  restoreOuterWall(terrain);
  sealPockets(terrain, start);

  const braziers = CORNERS.map(([x, y]) => ({
    x: DOME.x + x * dice.between(2, 3),
    y: DOME.y + y * dice.between(2, 3),
  }));
  for (const [x, y] of COLUMNS)
    if (dice.chance(3, 4)) placePillar(drawing, terrain, { x: DOME.x + x, y: DOME.y + y });
  const placements = braziers
    .filter((at) => symbolAt(terrain, at) === GROUND)
    .map((at) => ({ kind: 'spent-brazier', at }));
  return {
    terrain,
    start,
    placements,
    stairs: { x: DOME.x + 4, y: DOME.y },
    treasure: pick(dice, alcoves),
  };
};
