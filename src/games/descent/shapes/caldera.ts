import { pick } from '../../../core/dice';
import { OFFSETS } from '../../../core/grid';
import { GROUND } from '../../../engine/terrain';
import { carveLobes, placePillarRing } from '../drawing/boss-floors';
import {
  blankTerrain,
  BRIDGE,
  carveOval,
  fill,
  groundSquares,
  LAVA,
  repaint,
  sealPockets,
  type FloorGenerator,
  WALL,
} from '../drawing/floor-plan';
import { around, moved, squaresOf } from '../drawing/rects';
import { flipped } from '../drawing/transform';

const [WIDTH, HEIGHT] = [27, 21];

/** A ragged island in a lake of fire, with a bridge to the way in and another to a hoard. */
export const caldera: FloorGenerator = (drawing) => {
  const { dice } = drawing;
  const terrain = blankTerrain(drawing, WIDTH, HEIGHT, WALL);
  const centre = { x: dice.between(13, 14), y: 10 };
  const [across, down] = pick(dice, [
    [6, 6],
    [7, 5],
    [6, 5],
  ] as const);
  carveOval(terrain, around(centre, 10, 9));
  const hoard = { x: WIDTH - 4, y: centre.y + pick(dice, [-6, -5, 5, 6]) };
  carveOval(terrain, around(hoard, 2, 3));
  repaint(terrain, groundSquares(terrain), GROUND, LAVA);
  carveOval(terrain, around(centre, across, down));
  carveLobes(terrain, dice, centre, { x: 4, y: 5 }, dice.between(1, 3));
  placePillarRing(drawing, terrain, centre, dice.between(4, 6));

  const start = { x: 2, y: centre.y + dice.between(-3, 3) };
  fill(terrain, { x: 1, y: start.y - 1, width: 2, height: 3 }, GROUND);
  const turn = { x: hoard.x, y: centre.y + Math.sign(hoard.y - centre.y) };
  const bridges = [
    { ...start, width: centre.x - start.x, height: 1 },
    { x: centre.x, y: turn.y, width: turn.x - centre.x, height: 1 },
    { x: turn.x, y: Math.min(turn.y, hoard.y), width: 1, height: Math.abs(hoard.y - turn.y) + 1 },
  ].flatMap(squaresOf);
  for (const under of [LAVA, WALL]) repaint(terrain, bridges, under, BRIDGE);
  fill(terrain, around(hoard, 1, 0), GROUND);
  sealPockets(terrain, start);
  return flipped(drawing, { terrain, start, stairs: moved(centre, OFFSETS.e), treasure: hoard });
};
