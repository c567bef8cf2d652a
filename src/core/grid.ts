/**
 * Coordinates must be whole numbers. A single fraction or -0 (as from `0 * -1`) makes V8 store all
 * points as floats, which is slower. `| 0` turns -0 into 0.
 */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** x runs east and y south from 0. A grid that wraps is a torus. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly wraps: boolean;
}

export const DIRECTIONS = ['n', 'ne', 'e', 'se', 's', 'sw', 'w', 'nw'] as const;
export type Direction = (typeof DIRECTIONS)[number];
export const CARDINALS: readonly Direction[] = ['n', 'e', 's', 'w'];

export const OFFSETS: Readonly<Record<Direction, Point>> = {
  n: { x: 0, y: -1 },
  ne: { x: 1, y: -1 },
  e: { x: 1, y: 0 },
  se: { x: 1, y: 1 },
  s: { x: 0, y: 1 },
  sw: { x: -1, y: 1 },
  w: { x: -1, y: 0 },
  nw: { x: -1, y: -1 },
};

export const OFF_GRID = -1;

export function directionsFor(count: 4 | 8): readonly Direction[] {
  return count === 4 ? CARDINALS : DIRECTIONS;
}

function wrap(value: number, size: number): number {
  // Division is slow, and a value is seldom more than a board away.
  if (value >= 0) return value < size ? value : value % size;
  return value >= -size ? value + size : ((value % size) + size) % size;
}

/** The index of a square in row order, wrapped if the grid wraps, or else OFF_GRID outside it. */
export function cellAt(grid: Grid, x: number, y: number): number {
  if (x >= 0 && y >= 0 && x < grid.width && y < grid.height) return y * grid.width + x;
  return grid.wraps ? wrap(y, grid.height) * grid.width + wrap(x, grid.width) : OFF_GRID;
}

export function cellOf(grid: Grid, point: Point): number {
  return cellAt(grid, point.x, point.y);
}

export function pointOf(grid: Grid, cell: number): Point {
  return { x: cell % grid.width, y: Math.floor(cell / grid.width) };
}

/** Wraps a point round the grid's edges. On a grid that does not wrap, it is unchanged. */
export function wrapped(grid: Grid, { x, y }: Point): Point {
  return grid.wraps ? { x: wrap(x, grid.width), y: wrap(y, grid.height) } : { x, y };
}

export function allPoints(grid: Grid): Point[] {
  const points: Point[] = [];
  for (let y = 0; y < grid.height; y++) for (let x = 0; x < grid.width; x++) points.push({ x, y });
  return points;
}

export function neighbour(grid: Grid, from: Point, direction: Direction): Point | undefined {
  const offset = OFFSETS[direction];
  const x = from.x + offset.x;
  const y = from.y + offset.y;
  if (x >= 0 && y >= 0 && x < grid.width && y < grid.height) return { x, y };
  return grid.wraps ? { x: wrap(x, grid.width), y: wrap(y, grid.height) } : undefined;
}

function shortest(delta: number, size: number, wraps: boolean): number {
  if (!wraps) return delta;
  const forward = wrap(delta, size);
  return forward * 2 > size ? forward - size : forward;
}

/** The shortest way from one point to another, across an edge if that is nearer. */
export function offsetBetween(grid: Grid, from: Point, to: Point): Point {
  return {
    x: shortest(to.x - from.x, grid.width, grid.wraps),
    y: shortest(to.y - from.y, grid.height, grid.wraps),
  };
}

/** Distance in king moves. */
export function distance({ width, height, wraps }: Grid, from: Point, to: Point): number {
  const across = shortest(to.x - from.x, width, wraps);
  return Math.max(Math.abs(across), Math.abs(shortest(to.y - from.y, height, wraps)));
}

/** Distance in steps without diagonals. */
export function taxiDistance(grid: Grid, from: Point, to: Point): number {
  const { x, y } = offsetBetween(grid, from, to);
  return Math.abs(x) + Math.abs(y);
}

/** The compass direction nearest to the true bearing. */
export function bearing(grid: Grid, from: Point, to: Point): Direction {
  const { x, y } = offsetBetween(grid, from, to);
  const northSouth = Math.abs(y) * 5 < Math.abs(x) * 2 ? '' : y > 0 ? 's' : 'n';
  const eastWest = Math.abs(x) * 5 <= Math.abs(y) * 2 ? '' : x > 0 ? 'e' : 'w';
  return (northSouth + eastWest) as Direction;
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** Visits the cells round one, of which there are eight away from the edges. */
export function eachNeighbour(
  { grid }: { grid: Grid },
  cell: number,
  visit: (next: number) => void,
): void {
  const x = cell % grid.width;
  const y = (cell - x) / grid.width;
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      const next = cellAt(grid, x + dx, y + dy);
      if (next !== OFF_GRID && next !== cell) visit(next);
    }
  }
}

/** The nearest first. Those that are as near as each other keep their order. */
export function byDistance<T extends { position: Point }>(
  grid: Grid,
  from: Point,
  things: readonly T[],
): T[] {
  const range = ({ position }: T): number => distance(grid, from, position);
  return things.toSorted((a, b) => range(a) - range(b));
}
