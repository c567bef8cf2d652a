import { sample } from '../../../core/dice';
import { OFFSETS } from '../../../core/grid';
import { GROUND } from '../../../engine/terrain';
import { carveOval, fill, type FloorGenerator, solidTerrain } from '../drawing/floor-plan';
import { carveHollow, placePillarRing, tunnel } from '../drawing/parts';
import { around, moved } from '../drawing/rects';

/** One great nest at the end of a short tunnel, with brood cells bulging from its sides. */
export const hive: FloorGenerator = (drawing) => {
  const { dice } = drawing;
  const terrain = solidTerrain(drawing);
  const centre = { x: dice.between(13, 14), y: dice.between(9, 10) };
  carveOval(terrain, around(centre, dice.between(6, 7), dice.between(5, 6)));
  for (const side of sample(dice, [OFFSETS.ne, OFFSETS.se, OFFSETS.sw, OFFSETS.nw], 3))
    carveHollow(terrain, moved(centre, side, dice.between(4, 5)), 2, dice);
  const start = { x: 2, y: centre.y + dice.between(-5, 5) };
  fill(terrain, around(start, 1), GROUND);
  tunnel(terrain, start, centre, dice);
  placePillarRing(drawing, terrain, centre, dice.between(5, 7));
  return { terrain, start, stairs: moved(centre, OFFSETS.e, 2) };
};
