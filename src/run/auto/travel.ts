import { cellOf, type Direction, distance, OFFSETS, type Point, samePoint } from '../../core/grid';
import { hazardsAt, thingsAt } from '../forecast';
import type { KnownRun } from '../run';
import { type Autopilot, isStop, type Stop } from './autopilot';
import { type Caution, stopFor } from './caution';
import { Navigator } from './navigator';
import { Router, squaresOnRoute } from './route';
import { walker } from './walker';

/** By day something harmless comes over the horizon at every step, and travel would never arrive. */
const NEARBY = 4;

/** The squares that travel would cross, the goal last. Undefined if no safe way is known. */
export function routeTo(run: KnownRun, goal: Point): Point[] | undefined {
  const route = new Router(run).toOrTowards(goal);
  return route && squaresOnRoute(run, route);
}

/** Walks to a known square, round the reach of foes where there is a way. */
export function travel(run: KnownRun, goal: Point): Autopilot {
  const { map: grid, player } = run.view;
  const navigator = new Navigator(run, (router) => router.toOrTowards(goal));
  const choose = (caution: Caution): Direction | Stop => {
    if (cellOf(grid, goal) === cellOf(grid, run.view.player)) return { stop: 'arrived' };
    const step = navigator.step(caution);
    if (step) return step;
    const [hazard] = hazardsAt(run, goal);
    return hazard ? stopFor(run, hazard) : (navigator.obstacle(true) ?? { stop: 'no-route' });
  };
  const chosen = distance(grid, player, goal) === 1 ? 'square' : 'way';
  return walker(run, choose, { chosen, noticeWithin: NEARBY });
}

/** Walks to a flight of stairs, and takes it. */
export function descendBy(run: KnownRun, stairs: Point): Autopilot {
  const walk = travel(run, stairs);
  let hasTried = false;
  return {
    next() {
      if (hasTried) return { stop: 'arrived' };
      const step = walk.next();
      hasTried = isStop(step) && step.stop === 'arrived' && samePoint(stairs, run.view.player);
      return hasTried ? { type: 'interact' } : step;
    },
  };
}

/** Goes straight on until something is underfoot or in the way, or a passage opens out. */
export function runTowards(run: KnownRun, direction: Direction): Autopilot {
  const { map: grid, player: start } = run.view;
  const ahead = OFFSETS[direction];
  const isHemmedIn = ({ x, y }: Point): boolean =>
    [1, -1].every((side) => run.map.tile(x + side * ahead.y, y - side * ahead.x)?.blocksWalking);
  let steps = 0;
  let wasHemmedIn = false;

  const choose = (): Direction | Stop => {
    const { player } = run.view;
    if (steps++ === 0) return direction;
    const [thing] = thingsAt(run, player);
    if (thing) return { stop: 'underfoot', kind: thing.kind };
    const isInDoorway = run.map.tile(player.x, player.y)?.blocksSight;
    const hasLapped = samePoint(player, start) || steps > Math.max(grid.width, grid.height);
    if (isInDoorway || hasLapped || (wasHemmedIn && !isHemmedIn(player)))
      return { stop: 'arrived' };
    wasHemmedIn = isHemmedIn(player);
    const hasMetWall =
      run.map.tile(player.x + ahead.x, player.y + ahead.y)?.blocksWalking ||
      run.refusal({ type: 'move', dir: direction }) !== undefined;
    return hasMetWall ? { stop: 'arrived' } : direction;
  };
  return walker(run, choose, { chosen: 'way' });
}
