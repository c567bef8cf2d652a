import { allPoints } from '../../../../core/grid';
import { GROUND } from '../../../../engine/terrain';
import {
  blank,
  BRIDGE,
  carveOval,
  fill,
  LAVA,
  pillar,
  type Shape,
  symbolAt,
  WALL,
} from '../../drawing/plan';

const [WIDTH, HEIGHT, MIDDLE, CENTRE] = [21, 19, 9, 12];
// prettier-ignore
const CORNERS = [[-1, -1], [1, -1], [-1, 1], [1, 1]] as const;

/** A round floor in a lake of fire, with one bridge to the way in and one to a hoard. */
export const pit: Shape = (drawing) => {
  const { dice } = drawing;
  const terrain = blank(drawing, WIDTH, HEIGHT, WALL);
  carveOval(terrain, { x: 4, y: 1, width: 17, height: 17 });
  for (const point of allPoints(terrain.grid))
    if (symbolAt(terrain, point) === GROUND) terrain.set(point, LAVA);
  fill(terrain, { x: 3, y: MIDDLE, width: 4, height: 1 }, BRIDGE);
  const hoard = { x: CENTRE, y: dice.chance(1, 2) ? 1 : HEIGHT - 2 };
  fill(terrain, { x: CENTRE, y: Math.min(hoard.y, HEIGHT - 4), width: 1, height: 3 }, BRIDGE);
  terrain.set(hoard, GROUND);
  carveOval(terrain, { x: 6, y: 3, width: 13, height: 13 });
  fill(terrain, { x: 1, y: MIDDLE - 1, width: 2, height: 3 }, GROUND);
  for (const [x, y] of CORNERS)
    pillar(drawing, terrain, {
      x: CENTRE + x * dice.between(2, 3),
      y: MIDDLE + y * dice.between(2, 3),
    });
  return {
    terrain,
    start: { x: 2, y: MIDDLE },
    stairs: { x: CENTRE + 2, y: MIDDLE },
    treasure: hoard,
  };
};
