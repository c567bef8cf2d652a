import type { Point } from '../../../core/grid';
import { GROUND } from '../../../engine/terrain';
import { around } from './digging';
import { blank, carveOval, DOOR, fill, pillar, type Shape, symbolAt, WALL } from './plan';

const [WIDTH, HEIGHT, MIDDLE] = [27, 19, 9];
const CARPET = 'y';

/** A buried church: a nave lined with niches, a transept, an apse, and chapels full of tombs. */
export const crypt: Shape = (drawing) => {
  const { dice } = drawing;
  const terrain = blank(drawing, WIDTH, HEIGHT, WALL);
  const apse = { x: WIDTH - 5, y: MIDDLE };
  const crossing = dice.between(8, 17);
  fill(terrain, { x: 1, y: MIDDLE - 1, width: apse.x, height: 3 }, GROUND);
  carveOval(terrain, around(apse, 3));
  fill(terrain, around({ x: crossing, y: MIDDLE }, 1, dice.between(6, 8)), GROUND);
  carveOval(terrain, around({ x: crossing, y: MIDDLE }, 3));

  const tombs: Point[] = [apse];
  for (const side of [-1, 1]) {
    const row = MIDDLE + 6 * side;
    for (let x = 2; x < apse.x - 3; x += 2) terrain.set({ x, y: MIDDLE + 2 * side }, GROUND);
    for (const way of [-1, 1]) {
      // Chapels open one into the next, outwards from the transept.
      for (let door = crossing + 2 * way; ;) {
        const room = way < 0 ? door - 1 : WIDTH - 2 - door;
        if (room < 3) break;
        const reach = room < 5 ? 1 : dice.between(room < 9 ? 2 : 1, 2);
        const centre = { x: door + way * (reach + 1), y: row };
        dice.chance(1, 3)
          ? carveOval(terrain, around(centre, reach, 2))
          : fill(terrain, around(centre, reach, dice.between(1, 2)), GROUND);
        terrain.set({ x: door, y: row }, dice.chance(1, 2) ? DOOR : GROUND);
        tombs.push(...(reach > 1 ? [-1, 1] : [0]).map((dx) => ({ x: centre.x + dx, y: row })));
        door = centre.x + way * (reach + 1);
        const isLast = (way < 0 ? door - 1 : WIDTH - 2 - door) < 3 || dice.chance(1, 4);
        if (!isLast) continue;
        // The last one has a back way to the nave, more often than not.
        if (dice.chance(3, 4))
          for (let y = row; y !== MIDDLE; y -= side) terrain.set({ x: centre.x, y }, GROUND);
        break;
      }
    }
  }
  for (let x = 2; x < apse.x - 1; x++) {
    const at = { x, y: MIDDLE };
    if (symbolAt(terrain, at) === GROUND && dice.chance(5, 6)) terrain.set(at, CARPET);
  }
  for (const at of tombs) pillar(drawing, terrain, at);
  return { terrain, start: { x: 1, y: MIDDLE } };
};
