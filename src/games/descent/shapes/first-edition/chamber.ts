import { pick } from '../../../../core/dice';
import { GROUND } from '../../../../engine/terrain';
import { blank, carveOval, fill, pillar, type Shape, WALL } from '../../drawing/plan';

const [WIDTH, HEIGHT, MIDDLE] = [21, 19, 9];
// prettier-ignore
const WAX_PILLARS = [[9, 6], [9, 12], [15, 6], [15, 12], [12, 9]] as const;

/** One great nest at the end of a tunnel, with a larder off either side. */
export const chamber: Shape = (drawing) => {
  const { dice } = drawing;
  const terrain = blank(drawing, WIDTH, HEIGHT, WALL);
  carveOval(terrain, { x: 5, y: 3, width: 15, height: 13 });
  fill(terrain, { x: 1, y: MIDDLE - 1, width: 3, height: 3 }, GROUND);
  fill(terrain, { x: 4, y: MIDDLE, width: 3, height: 1 }, GROUND);
  const larders = [1, HEIGHT - 4].map((y) => {
    const x = dice.between(8, 14);
    fill(terrain, { x, y, width: 3, height: 3 }, GROUND);
    fill(terrain, { x: x + 1, y: y < MIDDLE ? y + 3 : y - 2, width: 1, height: 2 }, GROUND);
    return { x: x + 1, y: y < MIDDLE ? y : y + 2 };
  });
  for (const [x, y] of WAX_PILLARS)
    pillar(drawing, terrain, { x: x + dice.between(-1, 1), y: y + dice.between(-1, 1) });
  return {
    terrain,
    start: { x: 2, y: MIDDLE },
    stairs: { x: WIDTH - 3, y: MIDDLE },
    treasure: pick(dice, larders),
  };
};
