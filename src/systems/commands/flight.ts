import { cellAt, type Point, pointOf } from '../../core/grid';
import { ray } from '../../core/shapes';
import { World } from '../../engine/world';
import { isCreature } from '../movement';

/** The squares that something crosses, up to the first creature or the last before it is stopped. */
export function flightPath(
  world: World,
  from: Point,
  aim: Point,
  length: number,
  isStopped: (cell: number) => boolean,
): Point[] {
  const path: Point[] = [];
  for (const { x, y } of ray(aim, length)) {
    const cell = cellAt(world.grid, from.x + x, from.y + y);
    if (isStopped(cell)) break;
    path.push(pointOf(world.grid, cell));
    if (world.level.occupants.at(cell).some(isCreature)) break;
  }
  return path;
}
