import { OFFSETS } from '../../../core/grid';
import { required } from '../../../core/required';
import { GROUND } from '../../../engine/terrain';
import { lobes, pillarRing } from '../drawing/boss-floors';
import { alcoves, winding } from '../drawing/building';
import { blank, carveOval, fill, repaint, type Shape, WALL } from '../drawing/plan';
import { around, moved } from '../drawing/rects';
import { flipped } from '../drawing/turning';

const [WIDTH, HEIGHT] = [28, 21];
const CELLS = 7;

/** One great lobed nest at the end of a winding tunnel, with brood cells all round it. */
export const hive: Shape = (drawing) => {
  const { dice } = drawing;
  const terrain = blank(drawing, WIDTH, HEIGHT, WALL);
  const centre = { x: dice.between(15, 17), y: dice.between(9, 11) };
  carveOval(terrain, around(centre, dice.between(6, 7), 5));
  lobes(terrain, dice, centre, { x: 6, y: 4 }, dice.between(1, 3));
  pillarRing(drawing, terrain, centre, dice.between(5, 7));
  const tunnel = winding(
    dice,
    { x: 2, y: centre.y - 3, width: centre.x - 4, height: 7 },
    [2, 3],
    3,
  );
  repaint(terrain, tunnel, WALL, GROUND);
  const start = required(tunnel[0], 'tunnel');
  fill(terrain, around(start, 1), GROUND);
  const nooks = alcoves(terrain, dice, CELLS, 1);
  return flipped(drawing, { terrain, start, nooks, stairs: moved(centre, OFFSETS.e, 6) });
};
