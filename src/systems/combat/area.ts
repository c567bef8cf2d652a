import { fieldOfView } from '../../core/field-of-view';
import { cellAt, OFF_GRID, offsetBetween, type Point, pointOf } from '../../core/grid';
import { band, cone, ray } from '../../core/shapes';
import type { AreaDef } from '../../engine/defs/combat';
import type { World } from '../../engine/world';

/** A line runs over open ground until something solid stops it. */
function lineCells(world: World, from: Point, aim: Point, length: number): number[] {
  const cells = ray(aim, length).map(({ x, y }) => cellAt(world.grid, from.x + x, from.y + y));
  const stop = cells.findIndex((cell) => world.level.terrain.isOpaque(cell));
  return stop < 0 ? cells : cells.slice(0, stop);
}

/** Anything solid shelters the squares behind it. */
function exposedCells(
  world: World,
  centre: Point,
  offsets: readonly Point[],
  radius: number,
): number[] {
  const { grid, terrain } = world.level;
  const exposed = new Set<number>();
  fieldOfView(radius, terrain.opacityAround(centre), (dx, dy) =>
    exposed.add(cellAt(grid, centre.x + dx, centre.y + dy)),
  );
  const cells = offsets.map(({ x, y }) => cellAt(grid, centre.x + x, centre.y + y));
  return cells.filter((cell) => cell !== OFF_GRID && exposed.has(cell) && !terrain.isOpaque(cell));
}

/** The squares that an attack from one point at another covers. A line's are in order. */
export function coveredSquares(
  world: World,
  area: AreaDef | undefined,
  from: Point,
  target: Point,
): Point[] {
  if (!area) return [target];
  const { shape, radius, hollow } = area;
  const aim = offsetBetween(world.grid, from, target);
  const cells = {
    line: () => lineCells(world, from, aim, radius),
    cone: () => exposedCells(world, from, cone(aim, radius), radius),
    ring: () => exposedCells(world, from, band((hollow ?? 0) + 1, radius), radius),
    blast: () => exposedCells(world, target, band((hollow ?? -1) + 1, radius), radius),
  }[shape]();
  // On a small torus a shape can meet itself.
  return [...new Set(cells)].map((cell) => pointOf(world.grid, cell));
}
