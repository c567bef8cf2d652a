import { cellOf, type Direction, neighbour, OFFSETS, type Point, samePoint } from '../../core/grid';
import type { KnownRun } from '../run';
import type { Autopilot, Stop } from './autopilot';
import { hurtsToTouch, thingsAt } from '../forecast';
import { Router } from './route';
import { walker } from './walker';

/** By day something harmless comes over the horizon at every step, and travel would never arrive. */
const NEARBY = 4;

/** The squares that travel would cross, the goal last. Undefined if no safe way is known. */
export function routeTo(run: KnownRun, goal: Point): Point[] | undefined {
  let at: Point = run.view.player;
  const steps = new Router(run).to(goal)?.steps.reverse();
  return steps?.map((direction) => (at = neighbour(run.view.map, at, direction) as Point));
}

/** Walks to a known square. The route is fixed at the start, so it cannot bounce. */
export function travel(run: KnownRun, goal: Point): Autopilot {
  const isThere = cellOf(run.view.map, goal) === cellOf(run.view.map, run.view.player);
  const steps = isThere ? [] : new Router(run).to(goal)?.steps;
  const choose = (): Direction | Stop => {
    if (steps) return steps.pop() ?? { stop: 'arrived' };
    const trap = thingsAt(run, goal).find(({ kind }) => hurtsToTouch(run.content, kind));
    return trap ? { stop: 'danger', kind: trap.kind } : { stop: 'no-route' };
  };
  return walker(run, choose, { deliberate: true, noticeWithin: NEARBY });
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
    const hasMetWall = run.refusal({ type: 'move', dir: direction }) !== undefined;
    return hasMetWall ? { stop: 'arrived' } : direction;
  };
  return walker(run, choose, { deliberate: true });
}
