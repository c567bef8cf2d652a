import { allPoints, cellAt, DIRECTIONS, OFFSETS, type Point } from '../../../core/grid';
import { GROUND, type Terrain } from '../../../engine/terrain';
import {
  blank,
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
const STALAGMITES = 8;
export const SMALLEST_CAVE = 210;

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

/** Caves grown by a cellular automaton. One that comes out too small is grown again. */
export const caves: Shape = (drawing) => {
  let plan = erode(drawing);
  while (groundSquares(plan.terrain).length < SMALLEST_CAVE) plan = erode(drawing);
  strewRubble(drawing, plan, STALAGMITES);
  return plan;
};
