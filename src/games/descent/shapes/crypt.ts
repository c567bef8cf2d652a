import { GROUND } from '../../../engine/terrain';
import {
  CARPET,
  carveOval,
  DOOR,
  fill,
  type FloorGenerator,
  placePillar,
  repaint,
  solidTerrain,
  WIDTH,
} from '../drawing/floor-plan';
import { tunnel } from '../drawing/parts';
import { around, squaresOf } from '../drawing/rects';

/** A buried church: a nave lined with niches, a transept, an apse, and chapels full of tombs. */
export const crypt: FloorGenerator = (drawing) => {
  const { dice } = drawing;
  const terrain = solidTerrain(drawing);
  const middle = dice.between(9, 10);
  const [crossing, apse] = [
    { x: dice.between(7, 9), y: middle },
    { x: WIDTH - 5, y: middle },
  ];
  fill(terrain, { x: 1, y: middle - 1, width: apse.x, height: 3 }, GROUND);
  for (const round of [crossing, apse]) carveOval(terrain, around(round, 3));
  const tombs = [apse];
  for (const side of [-1, 1]) {
    for (let x = 2; x < apse.x - 3; x += 2) terrain.set({ x, y: middle + 2 * side }, GROUND);
    const end = { x: crossing.x, y: middle + side * dice.between(6, 7) };
    const chapel = { x: end.x + dice.between(5, 6), y: end.y };
    if (side > 0 && dice.chance(1, 3)) continue;
    fill(terrain, around({ x: end.x, y: middle + 4 * side }, 1, 3), GROUND);
    fill(terrain, around(chapel, chapel.x - end.x - 3, dice.between(1, 2)), GROUND);
    terrain.set({ x: end.x + 2, y: end.y }, dice.chance(1, 2) ? DOOR : GROUND);
    tunnel(terrain, chapel, dice.chance(1, 2) ? apse : { x: chapel.x - 1, y: middle }, dice);
    tombs.push(...[-1, 1].map((dx) => ({ x: chapel.x + dx, y: chapel.y })));
    tombs.push({ x: crossing.x + dice.between(-1, 1), y: middle + 2 * side });
  }
  for (const at of tombs) placePillar(drawing, terrain, at);
  const aisle = squaresOf({ x: 2, y: middle, width: apse.x - 3, height: 1 });
  repaint(
    terrain,
    aisle.filter(() => dice.chance(2, 3)),
    GROUND,
    CARPET,
  );
  return { terrain, start: { x: 1, y: middle } };
};
