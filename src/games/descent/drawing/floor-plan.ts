/** What the floor generators share. They draw in generic symbols, which `applyTileset` replaces. */
import { type Dice, pick, shuffled } from '../../../core/dice';
import { DistanceField } from '../../../core/distance-field';
import { CARDINALS, cellAt, cellOf, type Point, pointOf } from '../../../core/grid';
import type { TileDef } from '../../../engine/defs/ground';
import { GROUND, OBSTACLE, Terrain } from '../../../engine/terrain';
import { canBlock, ROCK } from '../../terrain/obstacles';
import { openSquares } from '../../terrain/open-ground';
import { around, grown, isWithin, type Rect, squaresOf } from './rects';
import type { Placement } from '../../../systems/spawn';

export const WALL = OBSTACLE;
export const DOOR = '+';
export const WATER = '~';
export const BRIDGE = '=';
export const STREET = ':';
export const LAVA = '%';
export const CHASM = 'v';
export const BARREL = 'B';
export const GRATE = 'Z';
export const RAILS = 'z';
export const CARPET = 'y';

/** The most that the map pane shows whole at 80×24. */
export const [WIDTH, HEIGHT] = [23, 20];

const GROUND_CODE = GROUND.charCodeAt(0);

export interface FloorPlan {
  terrain: Terrain;
  start: Point;
  /** The guarded stairs, and where a boss waits. Far from the start, if not given. */
  stairs?: Point;
  treasure?: Point;
  /** What the shape itself puts down, such as a room's worth of straw. */
  placements?: Placement[];
}

export interface DrawContext {
  tiles: Record<string, TileDef>;
  dice: Dice;
  /** Whether to add houses, pillars and rubble to the walls that shape the floor. */
  obstacles: boolean;
}

export type FloorGenerator = (drawing: DrawContext) => FloorPlan;

/** Solid rock, as wide as a floor may be. */
export function solidTerrain({ tiles }: DrawContext, height = HEIGHT, wraps = false): Terrain {
  return new Terrain({ width: WIDTH, height, wraps }, tiles, WALL);
}

export function fill(terrain: Terrain, { x, y, width, height }: Rect, symbol: string): void {
  for (let dy = 0; dy < height; dy++) {
    for (let dx = 0; dx < width; dx++) terrain.set({ x: x + dx, y: y + dy }, symbol);
  }
}

export function symbolAt(terrain: Terrain, point: Point): string {
  return String.fromCharCode(terrain.symbols[cellOf(terrain.grid, point)] ?? 0);
}

export function groundSquares(terrain: Terrain, test?: (point: Point) => boolean): Point[] {
  const { symbols, grid } = terrain;
  const found: Point[] = [];
  for (let cell = 0; cell < symbols.length; cell++) {
    if (symbols[cell] !== GROUND_CODE) continue;
    const point = pointOf(grid, cell);
    if (!test || test(point)) found.push(point);
  }
  return found;
}

/** An oval of ground that touches the sides of the rectangle, inside the outer wall. */
export function carveOval(terrain: Terrain, rect: Rect): void {
  const { x, y, width, height } = rect;
  const inside = interior(terrain);
  for (const point of squaresOf(rect)) {
    const across = (2 * (point.x - x) + 1 - width) / width;
    const down = (2 * (point.y - y) + 1 - height) / height;
    if (across * across + down * down <= 1 && isWithin(point, inside)) terrain.set(point, GROUND);
  }
}

export function stepsFrom(terrain: Terrain, origin: Point): DistanceField {
  const field = new DistanceField(terrain.grid, CARDINALS, (cell) => terrain.isOpen(cell));
  return field.from([cellOf(terrain.grid, origin)]);
}

/** Walls up every open square that cannot be reached from the start. */
export function sealPockets(terrain: Terrain, start: Point): void {
  const steps = stepsFrom(terrain, start);
  const pockets = openSquares(
    terrain,
    (point) => steps.stepsTo(cellOf(terrain.grid, point)) === Infinity,
  );
  for (const point of pockets) terrain.set(point, WALL);
}

/** A single obstacle, if obstacles are on and it would cut nothing off. */
export function placePillar(
  drawing: DrawContext,
  terrain: Terrain,
  point: Point,
  symbol = ROCK,
): void {
  if (drawing.obstacles && symbolAt(terrain, point) === GROUND && canBlock(terrain, point))
    terrain.set(point, symbol);
}

/** Obstacles with open ground all round, so that each can be hidden behind and run into. */
export function scatterPillars(drawing: DrawContext, terrain: Terrain, count: number): void {
  let left = count;
  for (const at of shuffled(drawing.dice, groundSquares(terrain)))
    if (left > 0 && solidIn(terrain, around(at, 1)) === 0) {
      placePillar(drawing, terrain, at);
      left--;
    }
}

/** A square of ground in the westmost columns that have any. */
export function westernStart(terrain: Terrain, dice: Dice): Point {
  const ground = groundSquares(terrain);
  const west = Math.min(...ground.map(({ x }) => x));
  return pick(
    dice,
    ground.filter(({ x }) => x <= west + 1),
  );
}

/** How many of its squares cannot be walked on. */
export function solidIn(terrain: Terrain, { x: left, y: top, width, height }: Rect): number {
  let count = 0;
  for (let y = top; y < top + height; y++)
    for (let x = left; x < left + width; x++)
      if (!terrain.isOpen(cellAt(terrain.grid, x, y))) count++;
  return count;
}

/** All but the outer wall. A floor that wraps has none, and a square off one edge is on the other. */
export const interior = ({ grid }: Terrain): Rect =>
  grown({ x: 0, y: 0, ...grid }, grid.wraps ? grid.width : -1);

/** Changes those of the squares that are `from`, inside the outer wall. */
export function repaint(
  terrain: Terrain,
  squares: readonly Point[],
  from: string,
  to: string,
): void {
  const inside = interior(terrain);
  for (const at of squares)
    if (isWithin(at, inside) && symbolAt(terrain, at) === from) terrain.set(at, to);
}

/** A material on about this percentage of those squares that are bare ground. */
export function scatterMaterial(
  terrain: Terrain,
  kind: string,
  squares: readonly Point[],
  percent: number,
  dice: Dice,
): Placement[] {
  return squares
    .filter((at) => symbolAt(terrain, at) === GROUND && dice.chance(percent, 100))
    .map((at) => ({ kind, at }));
}
