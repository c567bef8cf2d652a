import { DistanceField } from '../../core/distance-field';
import { cellOf, type Point } from '../../core/grid';
import type { Placed } from '../../engine/components';
import type { Level } from '../../engine/level';
import type { World } from '../../engine/world';
import { openSteps } from '../movement';

interface Route {
  field: DistanceField;
  goal: number;
  revision: number;
}

// One search serves every hunter until its goal moves.
const routes = new WeakMap<Level, Route>();

function fieldTo(world: World, point: Point): DistanceField {
  const { level } = world;
  const { terrain } = level;
  let route = routes.get(level);
  if (!route) {
    const field = new DistanceField(level.grid, world.directions, (cell) => terrain.isOpen(cell));
    routes.set(level, (route = { field, goal: -1, revision: -1 }));
  }
  const goal = cellOf(level.grid, point);
  if (route.goal !== goal || route.revision !== terrain.revision) {
    route.field.from([goal]);
    route.goal = goal;
    route.revision = terrain.revision;
  }
  return route.field;
}

/** The free squares next to the mover that lie on a shortest path round obstacles to the goal. */
export function stepsTowards(world: World, mover: Placed, goal: Point): Point[] {
  const field = fieldTo(world, goal);
  const here = field.stepsTo(cellOf(world.grid, mover.position));
  return openSteps(world, mover).filter((to) => field.stepsSoFar(cellOf(world.grid, to)) < here);
}
