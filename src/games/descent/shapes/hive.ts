import { OFFSETS } from '../../../core/grid';
import { required } from '../../../core/required';
import { GROUND } from '../../../engine/terrain';
import { carveLobes, placePillarRing } from '../drawing/boss-floors';
import { digAlcoves, windingLine } from '../drawing/building';
import {
  blankTerrain,
  carveOval,
  fill,
  repaint,
  type FloorGenerator,
  WALL,
} from '../drawing/floor-plan';
import { around, moved } from '../drawing/rects';
import { flipped } from '../drawing/transform';

const [WIDTH, HEIGHT] = [28, 21];
const CELLS = 7;

/** One great lobed nest at the end of a winding tunnel, with brood cells all round it. */
export const hive: FloorGenerator = (drawing) => {
  const { dice } = drawing;
  const terrain = blankTerrain(drawing, WIDTH, HEIGHT, WALL);
  const centre = { x: dice.between(15, 17), y: dice.between(9, 11) };
  carveOval(terrain, around(centre, dice.between(6, 7), 5));
  carveLobes(terrain, dice, centre, { x: 6, y: 4 }, dice.between(1, 3));
  placePillarRing(drawing, terrain, centre, dice.between(5, 7));
  const tunnel = windingLine(
    dice,
    { x: 2, y: centre.y - 3, width: centre.x - 4, height: 7 },
    [2, 3],
    3,
  );
  repaint(terrain, tunnel, WALL, GROUND);
  const start = required(tunnel[0], 'tunnel');
  fill(terrain, around(start, 1), GROUND);
  const nooks = digAlcoves(terrain, dice, CELLS, 1);
  return flipped(drawing, { terrain, start, nooks, stairs: moved(centre, OFFSETS.e, 6) });
};
