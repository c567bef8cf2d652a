import { allPoints, cellAt, DIRECTIONS, distance, OFFSETS, type Point } from '../../../core/grid';
import { GROUND, type Terrain } from '../../../engine/terrain';
import { alcoves, cross, flipped, repaint, squaresOf, winding } from './parts';
import {
  blank,
  BRIDGE,
  CHASM,
  type Drawing,
  groundSquares,
  type Plan,
  sealPockets,
  type Shape,
  strewRubble,
  WALL,
  westernStart,
} from './plan';

const [WIDTH, HEIGHT] = [28, 19];
const [ROCK_PERCENT, SMOOTHINGS, CROWDED] = [44, 2, 5];
const [SMALLEST_CAVE, STALAGMITES, BURROWS] = [210, 8, 3];

function rockAround(terrain: Terrain, { x, y }: Point): number {
  const around = DIRECTIONS.map((to) => cellAt(terrain.grid, x + OFFSETS[to].x, y + OFFSETS[to].y));
  return [cellAt(terrain.grid, x, y), ...around].filter((cell) => !terrain.isOpen(cell)).length;
}

function erode(drawing: Drawing): Plan {
  const terrain = blank(drawing, WIDTH, HEIGHT, WALL);
  const inside = allPoints(terrain.grid).filter(
    ({ x, y }) => x > 0 && y > 0 && x < WIDTH - 1 && y < HEIGHT - 1,
  );
  for (const point of inside)
    if (!drawing.dice.chance(ROCK_PERCENT, 100)) terrain.set(point, GROUND);
  for (let pass = 0; pass < SMOOTHINGS; pass++) {
    const isRock = inside.map((point) => rockAround(terrain, point) >= CROWDED);
    inside.forEach((point, index) => terrain.set(point, isRock[index] ? WALL : GROUND));
  }
  const start = westernStart(terrain, drawing.dice);
  sealPockets(terrain, start);
  return { terrain, start };
}

/** Caves split by a rift, which a few bridges cross, with burrows dug into their walls. */
export const warrens: Shape = (drawing) => {
  const { dice } = drawing;
  const { terrain, start } = caves(drawing);
  const rift = winding(dice, { x: dice.between(9, 14), y: 0, width: 5, height: HEIGHT }, [2, 4], 1);
  const squares = rift.flatMap((at) => squaresOf({ ...at, width: dice.between(1, 2), height: 1 }));
  repaint(
    terrain,
    squares.filter((at) => distance(terrain.grid, start, at) > 2),
    GROUND,
    CHASM,
  );
  cross(terrain, dice, { over: CHASM, span: 3, as: BRIDGE, detour: 20 });
  cross(terrain, dice, { over: WALL, span: 4, as: GROUND, detour: 30 });
  sealPockets(terrain, start);
  if (groundSquares(terrain).length < SMALLEST_CAVE - HEIGHT) return warrens(drawing);
  return flipped(drawing, { terrain, start, nooks: alcoves(terrain, dice, BURROWS, 2) });
};

/** Caves grown by a cellular automaton. One that comes out too small is grown again. */
export const caves: Shape = (drawing) => {
  let plan = erode(drawing);
  while (groundSquares(plan.terrain).length < SMALLEST_CAVE) plan = erode(drawing);
  strewRubble(drawing, plan, STALAGMITES);
  return plan;
};
