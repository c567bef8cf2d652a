/** Ways to make ground that look dug or worn, rather than built. */
import type { Dice } from '../../../core/dice';
import { allPoints, cellAt, DIRECTIONS, OFFSETS, type Point, samePoint } from '../../../core/grid';
import {
  blankTerrain,
  carveOval,
  type DrawContext,
  groundSquares,
  type FloorPlan,
  sealPockets,
  type FloorGenerator,
  scatterRubble,
  symbolAt,
  WALL,
  westernStart,
} from './floor-plan';
import { around } from './rects';
import { GROUND, type Terrain } from '../../../engine/terrain';

/** A few overlapping ovals, all of which cover the centre. */
export function carveHollow(terrain: Terrain, centre: Point, radius: number, dice: Dice): void {
  for (let lobe = 0; lobe < 3; lobe++) {
    const middle = { x: centre.x + dice.between(-1, 1), y: centre.y + dice.between(-1, 1) };
    const reach = (): number => dice.between(radius - 1, radius);
    carveOval(terrain, around(middle, reach(), reach()));
  }
}

/** Staggers from one square to another without diagonals. Returns the rock that it cut through. */
export function tunnel(terrain: Terrain, from: Point, to: Point, dice: Dice): Point[] {
  const cut: Point[] = [];
  for (let at = from; !samePoint(at, to);) {
    const [dx, dy] = [to.x - at.x, to.y - at.y];
    at = dice.chance(Math.abs(dx), Math.abs(dx) + Math.abs(dy))
      ? { x: at.x + Math.sign(dx), y: at.y }
      : { x: at.x, y: at.y + Math.sign(dy) };
    if (symbolAt(terrain, at) !== WALL) continue;
    terrain.set(at, GROUND);
    cut.push(at);
  }
  return cut;
}

/** Makes good the outer wall, wherever digging has broken through it. */
export function restoreOuterWall(terrain: Terrain): void {
  const { width, height } = terrain.grid;
  for (const { x, y } of allPoints(terrain.grid))
    if (x === 0 || y === 0 || x === width - 1 || y === height - 1) terrain.set({ x, y }, WALL);
}

const [WIDTH, HEIGHT] = [28, 19];
const [ROCK_PERCENT, SMOOTHINGS, CROWDED] = [44, 2, 5];
const STALAGMITES = 8;
export const SMALLEST_CAVE = 210;

function rockAround(terrain: Terrain, { x, y }: Point): number {
  const around = DIRECTIONS.map((to) => cellAt(terrain.grid, x + OFFSETS[to].x, y + OFFSETS[to].y));
  return [cellAt(terrain.grid, x, y), ...around].filter((cell) => !terrain.isOpen(cell)).length;
}

function erode(drawing: DrawContext): FloorPlan {
  const terrain = blankTerrain(drawing, WIDTH, HEIGHT, WALL);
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
export const caves: FloorGenerator = (drawing) => {
  let plan = erode(drawing);
  while (groundSquares(plan.terrain).length < SMALLEST_CAVE) plan = erode(drawing);
  scatterRubble(drawing, plan, STALAGMITES);
  return plan;
};
