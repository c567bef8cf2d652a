import { sample } from '../../../core/dice';
import { OFFSETS } from '../../../core/grid';
import { GROUND } from '../../../engine/terrain';
import {
  BRIDGE,
  carveOval,
  fill,
  type FloorGenerator,
  groundSquares,
  LAVA,
  repaint,
  solidTerrain,
  WALL,
  WIDTH,
} from '../drawing/floor-plan';
import { carveHollow, placePillarRing } from '../drawing/parts';
import { around, moved, squaresOf } from '../drawing/rects';

/** A ragged island in a lake of fire, with a bridge to the way in and another to a hoard. */
export const caldera: FloorGenerator = (drawing) => {
  const { dice } = drawing;
  const terrain = solidTerrain(drawing);
  const centre = { x: 12, y: dice.between(9, 10) };
  const hoard = { x: WIDTH - 3, y: 2 };
  carveOval(terrain, around(centre, 10, 9));
  carveOval(terrain, around(hoard, 3));
  repaint(terrain, groundSquares(terrain), GROUND, LAVA);
  carveOval(terrain, around(centre, dice.between(6, 7), dice.between(5, 6)));
  for (const side of sample(dice, [OFFSETS.se, OFFSETS.sw, OFFSETS.nw], 2))
    carveHollow(terrain, moved(centre, side, 4), 2, dice);
  placePillarRing(drawing, terrain, centre, dice.between(5, 6));

  const start = { x: 1, y: centre.y + dice.between(-3, 3) };
  fill(terrain, { x: 1, y: start.y - 1, width: 2, height: 3 }, GROUND);
  const bridges = [
    { ...start, width: centre.x, height: 1 },
    { x: hoard.x - 4, y: hoard.y, width: 4, height: 1 },
    { x: hoard.x - 4, y: hoard.y, width: 1, height: centre.y - hoard.y },
  ].flatMap(squaresOf);
  for (const under of [LAVA, WALL]) repaint(terrain, bridges, under, BRIDGE);
  fill(terrain, around(hoard, 1, 0), GROUND);
  return { terrain, start, stairs: moved(centre, OFFSETS.e), treasure: hoard };
};
