import { DistanceField } from '../../core/distance-field';
import { cellOf, offsetBetween, type Point } from '../../core/grid';
import type { Placed } from '../../engine/components';
import type { Level } from '../../engine/level';
import { perkOf } from '../../engine/perks';
import type { World } from '../../engine/world';
import { isHazard, isHotGround, isLastingHazard, isMarked } from '../hazards';
import { openSteps } from '../movement';

interface Route {
  field: DistanceField;
  goal: number;
  revision: number;
}

// One search serves every hunter until its goal moves.
const routes = new WeakMap<Level, Route>();

function newRoute(world: World): Route {
  const { grid, terrain, occupants } = world.level;
  // Hazards that come and go are left out, so that the search need not watch for them.
  const isInTheWay = (thing: Placed): boolean => isLastingHazard(world, thing);
  const hasHazards = Object.values(world.content.features).some((def) => def.contact);
  const isOpen = hasHazards
    ? (cell: number) => terrain.isOpen(cell) && !occupants.at(cell).some(isInTheWay)
    : (cell: number) => terrain.isOpen(cell);
  return { field: new DistanceField(grid, world.directions, isOpen), goal: -1, revision: -1 };
}

function fieldTo(world: World, point: Point): DistanceField {
  const { level } = world;
  let route = routes.get(level);
  if (!route) routes.set(level, (route = newRoute(world)));
  const goal = cellOf(level.grid, point);
  if (route.goal !== goal || route.revision !== level.terrain.revision) {
    route.field.from([goal]);
    route.goal = goal;
    route.revision = level.terrain.revision;
  }
  return route.field;
}

function gapSquared(world: World, from: Point, to: Point): number {
  const { x, y } = offsetBetween(world.grid, from, to);
  return x * x + y * y;
}

/** The steps that most close (-1) or open (1) the gap as the crow flies, if any does. */
export function directSteps(
  world: World,
  mover: Placed,
  steps: readonly Point[],
  point: Point,
  sense: 1 | -1,
): Point[] {
  const gain = (to: Point): number =>
    sense * (gapSquared(world, to, point) - gapSquared(world, mover.position, point));
  const best = Math.max(...steps.map(gain));
  return steps.filter((to) => best > 0 && gain(to) === best);
}

/** Only a creature that would `evade` a mark knows better than to walk onto one. */
export function safeSteps(world: World, mover: Placed): Point[] {
  const isWary = world.content.creatures[mover.kind]?.behaviour?.some((it) => it.do === 'evade');
  const isSafe = (to: Point): boolean => !world.at(to).some((thing) => isHazard(world, thing));
  return openSteps(world, mover).filter(
    (to) =>
      (isSafe(to) || perkOf(world, mover, 'trapproof')) &&
      !isHotGround(world, mover, to) &&
      !(isWary && isMarked(world, to)),
  );
}

/** The free squares next to the mover that lie on a shortest path round obstacles and traps. */
export function stepsTowards(world: World, mover: Placed, goal: Point): Point[] {
  const steps = safeSteps(world, mover);
  if (world.content.creatures[mover.kind]?.swims) return directSteps(world, mover, steps, goal, -1);
  const field = fieldTo(world, goal);
  const here = field.stepsTo(cellOf(world.grid, mover.position));
  const closer = steps.filter((to) => field.stepsSoFar(cellOf(world.grid, to)) < here);
  // Where foes show intents the first step is taken, so the straightest goes first.
  if (!world.endedTurn) return closer;
  return closer.sort((a, b) => gapSquared(world, a, goal) - gapSquared(world, b, goal));
}
