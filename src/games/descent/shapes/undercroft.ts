import { type Dice, shuffled } from '../../../core/dice';
import { OFFSETS } from '../../../core/grid';
import { GROUND } from '../../../engine/terrain';
import {
  BARREL,
  DOOR,
  fill,
  type FloorGenerator,
  placePillar,
  solidTerrain,
  symbolAt,
  WALL,
  WIDTH,
} from '../drawing/floor-plan';
import { addCrossings } from '../drawing/parts';
import { grown, moved, squaresOf } from '../drawing/rects';

const [HEIGHT, UNDUG_ROOMS] = [18, 3];

/** Cuts a side into three, with a wall between each part and the next. */
function thirds(dice: Dice, side: number): [from: number, length: number][] {
  const third = Math.floor(side / 3);
  const [first, second] = [third + dice.between(-1, 1), side - 1 - third + dice.between(-1, 1)];
  return [
    [1, first - 1],
    [first + 1, second - first - 1],
    [second + 1, side - second - 2],
  ];
}

/** Rooms wall to wall, each a store of barrels or a hall with piers, and with more than one way in. */
export const undercroft: FloorGenerator = (drawing) => {
  const { dice } = drawing;
  const terrain = solidTerrain(drawing, HEIGHT);
  const [columns, rows] = [thirds(dice, WIDTH), thirds(dice, HEIGHT)];
  const all = rows.flatMap(([y, height]) => columns.map(([x, width]) => ({ x, y, width, height })));
  const rooms = [...all.slice(0, 1), ...shuffled(dice, all.slice(1)).slice(UNDUG_ROOMS)];
  for (const room of rooms) fill(terrain, room, GROUND);
  for (const { x, y, width, height } of rooms) {
    const east = { x: x + width, y: y + dice.between(0, height - 2), width: 1, height: 2 };
    const south = { x: x + dice.between(0, width - 2), y: y + height, width: 2, height: 1 };
    for (const arch of [east, south]) {
      const beyond = moved(arch, arch === east ? OFFSETS.e : OFFSETS.s);
      if (symbolAt(terrain, beyond) === GROUND && dice.chance(2, 3)) fill(terrain, arch, GROUND);
    }
  }
  addCrossings(terrain, dice, { over: WALL, span: 1, as: DOOR, detour: 13 });
  for (const [index, room] of rooms.entries()) {
    const inner = shuffled(dice, squaresOf(grown(room, -1)));
    if (index % 2) for (const at of inner.slice(0, 2)) placePillar(drawing, terrain, at, BARREL);
    else if (index > 0) for (const at of inner.slice(0, 1)) terrain.set(at, WALL);
  }
  return { terrain, start: { x: 1, y: dice.between(1, 3) } };
};
