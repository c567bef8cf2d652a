import { cellOf, type Direction, distance, OFFSETS, type Point, samePoint } from '../../core/grid';
import { hazardsAt, isFatalToStay, thingsAt } from '../forecast';
import type { KnownRun } from '../run';
import { type Autopilot, DONE, isStop, type Stop, WAIT } from './autopilot';
import { Navigator } from './navigator';
import { Router, squaresOnRoute } from './route';
import { type Safety, stopFor } from './safety';
import { walker } from './walker';

/** The squares that travel would cross, the goal last. Undefined if no safe way is known. */
export function routeTo(run: KnownRun, goal: Point): Point[] | undefined {
  const route = new Router(run).toOrTowards(goal);
  return route && squaresOnRoute(run, route);
}

/**
 * Walks to a known square, round the reach of foes where there is a way. If the goal `isClicked` and
 * adjacent, the step is the player's own.
 */
export function travel(run: KnownRun, goal: Point, isClicked = false): Autopilot {
  const { map: grid, player } = run.view;
  const navigator = new Navigator(run, (router) => router.toOrTowards(goal));
  const choose = (safety: Safety): Direction | Stop => {
    if (cellOf(grid, goal) === cellOf(grid, run.view.player)) return DONE;
    const step = navigator.step(safety);
    if (step) return step;
    const [hazard] = hazardsAt(run, goal);
    return hazard ? stopFor(run, hazard) : (navigator.obstacle(true) ?? { stop: 'no-route' });
  };
  const chosen = isClicked && distance(grid, player, goal) === 1 ? 'square' : 'way';
  return walker(run, choose, { chosen });
}

/** Travel refuses to set off into danger, so a walk is hinted only if it would take a step. */
export const canWalkTo = (run: KnownRun, goal: Point): boolean => !isStop(travel(run, goal).next());

/** Walks to a flight of stairs, and takes it. */
export function descendBy(run: KnownRun, stairs: Point): Autopilot {
  const walk = travel(run, stairs);
  let hasTried = false;
  return {
    next() {
      if (hasTried) return DONE;
      const step = walk.next();
      hasTried = step === DONE && samePoint(stairs, run.view.player);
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
    if (isInDoorway || hasLapped || (wasHemmedIn && !isHemmedIn(player))) return DONE;
    wasHemmedIn = isHemmedIn(player);
    const hasMetWall =
      run.map.tile(player.x + ahead.x, player.y + ahead.y)?.blocksWalking ||
      run.refusal({ type: 'move', dir: direction }) !== undefined;
    return hasMetWall ? DONE : direction;
  };
  return walker(run, choose, { chosen: 'way' });
}

/** Lets what is left of the turn pass, unless that is sure to end the run. */
export function endTurn(run: KnownRun): Autopilot {
  let waits = run.view.actionsLeft;
  return {
    isInstant: true,
    waits: 'asked',
    next() {
      if (waits-- <= 0 || run.view.ending) return DONE;
      return isFatalToStay(run) ? { stop: 'fatal' } : WAIT;
    },
  };
}
