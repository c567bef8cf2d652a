import {
  bearing,
  cellOf,
  type Direction,
  distance,
  neighbour,
  type Point,
  pointOf,
} from '../../core/grid';
import { tileId } from '../../engine/defs/content';
import type { Reach } from '../forecast';
import { hazardsAt } from '../forecast/hazards';
import { materialAt } from '../forecast/things';
import type { KnownRun } from '../run';
import type { Stop } from './autopilot';
import { type Route, Router, squaresOnRoute } from './route';
import type { Safety } from './safety';

/** Foes further off than this beyond their reach are left until they are nearer. */
const HORIZON = 12;

/** Follows a route, and finds another when foes or marks come to lie across it. */
export class Navigator {
  private readonly router: Router;
  /** Every cell that has been unsafe during this walk. It only grows, so a walk cannot bounce. */
  private readonly shunned = new Set<number>();
  private route?: Route;
  /** No way round was found, so the route leads as near as it is safe to go. */
  private isBarred = false;

  constructor(
    private readonly run: KnownRun,
    private readonly plan: (router: Router) => Route | undefined,
    /** The reach of foes out of sight, to keep clear of from the start. */
    recalled: readonly Reach[] = [],
  ) {
    this.router = new Router(run);
    this.shun(recalled, Infinity);
  }

  /** `stillWanted` can drop the goal before it is reached. Undefined if there is nowhere to go. */
  step(safety: Safety, stillWanted?: (goal: Point) => boolean): Direction | undefined {
    const { route } = this;
    const hasNews = this.shun(safety.located);
    const isDone = !route?.steps.length || stillWanted?.(route.goal) === false;
    if (
      isDone ||
      this.hasClosed(route) ||
      (hasNews && !this.isBarred && this.crossesShunned(route))
    )
      this.replan();
    return this.route?.steps.pop();
  }

  /**
   * With nowhere to go: the ground or the barrel that is in the way, if that is all that is. One who
   * must get past it is led up to it first.
   */
  obstacle(mustPass: boolean): Direction | Stop | undefined {
    const { run, router } = this;
    router.crosses = 'obstacles';
    const route = this.plan(router);
    router.crosses = undefined;
    for (const [index, square] of (route ? squaresOnRoute(run, route) : []).entries()) {
      const tile = run.map.tile(square.x, square.y);
      const ground = hazardsAt(run, square).find(({ source }) => source === 'ground');
      const kind = ground?.cause ?? (tile?.kicked && tileId(tile));
      if (kind && mustPass && index > 0) return route?.steps.at(-1);
      const { map, player } = run.view;
      const stop = ground && materialAt(run, square)?.volatile ? 'cut-off-volatile' : 'cut-off';
      if (kind)
        return {
          stop,
          kind,
          squares: distance(map, player, square),
          dir: bearing(map, player, square),
        };
    }
    return undefined;
  }

  /** Returns whether any cell is newly shunned. */
  private shun(reaches: readonly Reach[], horizon = HORIZON): boolean {
    const { run, shunned } = this;
    const { map, player, marks = [] } = run.view;
    const before = shunned.size;
    for (const mark of marks) shunned.add(cellOf(map, mark));
    for (const reach of reaches) {
      if (distance(map, player, reach.foe) > reach.radius + horizon) continue;
      for (const cell of reach.cells()) shunned.add(cell);
    }
    return shunned.size > before;
  }

  private crossesShunned(route: Route): boolean {
    return squaresOnRoute(this.run, route).some((at) =>
      this.shunned.has(cellOf(this.run.view.map, at)),
    );
  }

  /** The next square has turned out to be a wall, or has caught fire. */
  private hasClosed({ steps }: Route): boolean {
    const { map, player } = this.run.view;
    const next = neighbour(map, player, steps.at(-1) as Direction);
    return next ? !this.router.isOpen(cellOf(map, next)) : false;
  }

  private replan(): void {
    const { router, shunned } = this;
    const { map, player, actionsLeft } = this.run.view;
    // A player who stands in danger may cross more of it, to be out by the end of the turn.
    const leeway = shunned.has(cellOf(map, player)) ? actionsLeft - 1 : 0;
    router.avoids = (cell) =>
      shunned.has(cell) && distance(map, player, pointOf(map, cell)) > leeway;
    this.route = this.planThroughWebs();
    this.isBarred = !this.route && shunned.size > 0;
    if (!this.isBarred) return;
    router.avoids = () => false;
    this.route = this.planThroughWebs();
  }

  /** Webs are crossed only where no way leads round them. */
  private planThroughWebs(): Route | undefined {
    const { router } = this;
    router.crossesWebs = false;
    const route = this.plan(router);
    if (route) return route;
    router.crossesWebs = true;
    return this.plan(router);
  }
}
