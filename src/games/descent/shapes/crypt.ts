import type { Dice } from '../../../core/dice';
import type { Point } from '../../../core/grid';
import { GROUND, type Terrain } from '../../../engine/terrain';
import { tunnel } from '../drawing/digging';
import {
  blankTerrain,
  carveOval,
  DOOR,
  fill,
  placePillar,
  type FloorGenerator,
  symbolAt,
  WALL,
} from '../drawing/floor-plan';
import { around } from '../drawing/rects';

const [WIDTH, HEIGHT, MIDDLE] = [27, 19, 9];
const CARPET = 'y';

/** Chapels that open one into the next, from a door, east (1) or west (-1). Returns their tombs. */
function chapels(dice: Dice, terrain: Terrain, door: Point, way: number): Point[] {
  const room = way < 0 ? door.x - 1 : WIDTH - 2 - door.x;
  if (room < 3) return [];
  const reach = room < 5 ? 1 : dice.between(room < 9 ? 2 : 1, 2);
  const { x, y } = { ...door, x: door.x + way * (reach + 1) };
  if (dice.chance(1, 3)) carveOval(terrain, around({ x, y }, reach, 2));
  else fill(terrain, around({ x, y }, reach, dice.between(1, 2)), GROUND);
  terrain.set(door, dice.chance(1, 2) ? DOOR : GROUND);
  const further = dice.chance(3, 4)
    ? chapels(dice, terrain, { x: x + way * (reach + 1), y }, way)
    : [];
  // The last one has a back way to the nave, more often than not.
  if (further.length === 0 && dice.chance(3, 4)) tunnel(terrain, { x, y }, { x, y: MIDDLE }, dice);
  return [...(reach > 1 ? [-1, 1] : [0]).map((dx) => ({ x: x + dx, y })), ...further];
}

/** A buried church: a nave lined with niches, a transept, an apse, and chapels full of tombs. */
export const crypt: FloorGenerator = (drawing) => {
  const { dice } = drawing;
  const terrain = blankTerrain(drawing, WIDTH, HEIGHT, WALL);
  const apse = { x: WIDTH - 5, y: MIDDLE };
  const crossing = dice.between(8, 17);
  fill(terrain, { x: 1, y: MIDDLE - 1, width: apse.x, height: 3 }, GROUND);
  carveOval(terrain, around(apse, 3));
  fill(terrain, around({ x: crossing, y: MIDDLE }, 1, dice.between(6, 8)), GROUND);
  carveOval(terrain, around({ x: crossing, y: MIDDLE }, 3));

  const tombs: Point[] = [apse];
  for (const side of [-1, 1]) {
    for (let x = 2; x < apse.x - 3; x += 2) terrain.set({ x, y: MIDDLE + 2 * side }, GROUND);
    for (const way of [-1, 1])
      tombs.push(...chapels(dice, terrain, { x: crossing + 2 * way, y: MIDDLE + 6 * side }, way));
  }
  for (let x = 2; x < apse.x - 1; x++) {
    const at = { x, y: MIDDLE };
    if (symbolAt(terrain, at) === GROUND && dice.chance(5, 6)) terrain.set(at, CARPET);
  }
  for (const at of tombs) placePillar(drawing, terrain, at);
  return { terrain, start: { x: 1, y: MIDDLE } };
};
