import { type Dice, shuffled } from '../../../core/dice';
import type { Point } from '../../../core/grid';
import { GROUND } from '../../../engine/terrain';
import { addCrossings, divideIntoStalls } from '../drawing/building';
import {
  blankTerrain,
  DOOR,
  fill,
  interior,
  placePillar,
  sealPockets,
  type FloorGenerator,
  scatterRubble,
  symbolAt,
  WALL,
  westernStart,
} from '../drawing/floor-plan';
import { around, moved, type Rect, squaresOf } from '../drawing/rects';
import { flipped } from '../drawing/transform';

const [WIDTH, HEIGHT] = [27, 19];
const [SMALLEST, LONGEST, LARGEST_AREA] = [3, 9, 42];

function partition(rect: Rect, dice: Dice): Rect[] {
  const { width, height } = rect;
  if (width * height <= LARGEST_AREA && Math.max(width, height) <= LONGEST) return [rect];
  const [side, from] = width > height ? (['width', 'x'] as const) : (['height', 'y'] as const);
  const cut = dice.between(SMALLEST, rect[side] - SMALLEST - 1);
  return [
    { ...rect, [side]: cut },
    { ...rect, [from]: rect[from] + cut + 1, [side]: rect[side] - cut - 1 },
  ].flatMap((half) => partition(half, dice));
}

/** Rooms wall to wall, each with a use: a stable, a store of barrels, a hall with piers. */
export const undercroft: FloorGenerator = (drawing) => {
  const { dice } = drawing;
  const terrain = blankTerrain(drawing, WIDTH, HEIGHT, WALL);
  const all = shuffled(dice, partition(interior(terrain), dice));
  const area = ({ width, height }: Rect): number => width * height;
  // Two rooms are never dug, which breaks the outline and leaves rock for a set piece.
  const rooms = all.slice(2).sort((a, b) => area(b) - area(a));
  for (const room of rooms) fill(terrain, room, GROUND);
  const nooks: Point[][] = [];
  const stores: Rect[] = [];
  for (const [index, room] of rooms.entries()) {
    const { width, height } = room;
    if (index % 3 === 0 && width >= 5 && height >= 4) {
      const y = dice.chance(1, 2) ? room.y : room.y + height - 2;
      nooks.push(...divideIntoStalls({ ...room, y, height: 2 }, (at) => terrain.set(at, WALL)));
    } else if (index % 3 === 1) stores.push(room);
    else if (width >= 5 && height >= 5) {
      for (const x of [1, width - 2])
        for (const y of [1, height - 2]) terrain.set(moved(room, { x, y }), WALL);
    } else if (area(room) <= 12) nooks.push(squaresOf(room));
  }
  addCrossings(terrain, dice, { over: WALL, span: 1, as: DOOR, detour: 24 });
  addCrossings(terrain, dice, { over: WALL, span: 11, as: GROUND, detour: 60 });
  const isByDoor = (at: Point): boolean =>
    squaresOf(around(at, 1)).some((it) => symbolAt(terrain, it) === DOOR);
  for (const room of stores) {
    const rack = room.width >= room.height ? { ...room, height: 1 } : { ...room, width: 1 };
    for (const at of squaresOf(rack))
      if (!isByDoor(at) && dice.chance(3, 4)) placePillar(drawing, terrain, at);
  }
  const plan = { terrain, start: westernStart(terrain, dice), nooks };
  sealPockets(terrain, plan.start);
  scatterRubble(drawing, plan, 3);
  return flipped(drawing, plan);
};
