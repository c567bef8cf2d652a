import { cellOf, type Direction, distance, neighbour, type Point, pointOf } from '../../core/grid';
import { openSquaresNear } from '../forecast';
import type { KnownRun } from '../run';
import type { Caution } from './caution';
import { type Route, Router } from './route';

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
  ) {
    this.router = new Router(run);
  }

  /** `stillWanted` can drop the goal before it is reached. Undefined if there is nowhere to go. */
  step(caution: Caution, stillWanted?: (goal: Point) => boolean): Direction | undefined {
    const { route } = this;
    const hasNews = this.shun(caution);
    const isDone = !route?.steps.length || stillWanted?.(route.goal) === false;
    if (isDone || (hasNews && !this.isBarred && this.crossesShunned(route))) this.replan();
    return this.route?.steps.pop();
  }

  /** Returns whether any cell is newly shunned. */
  private shun({ placed }: Caution): boolean {
    const { run, shunned } = this;
    const { map, player, marks = [] } = run.view;
    const before = shunned.size;
    for (const mark of marks) shunned.add(cellOf(map, mark));
    for (const reach of placed) {
      if (distance(map, player, reach.foe) > reach.radius + HORIZON) continue;
      for (const square of openSquaresNear(run, reach.foe, reach.radius)) {
        const cell = cellOf(map, square);
        if (!shunned.has(cell) && reach.threatens(square)) shunned.add(cell);
      }
    }
    return shunned.size > before;
  }

  private crossesShunned({ steps }: Route): boolean {
    const { map, player } = this.run.view;
    let at: Point = player;
    return steps
      .toReversed()
      .some((step) => this.shunned.has(cellOf(map, (at = neighbour(map, at, step) ?? at))));
  }

  private replan(): void {
    const { router, shunned } = this;
    const { map, player, actionsLeft } = this.run.view;
    // A player who stands in danger may cross more of it, to be out by the end of the turn.
    const leeway = shunned.has(cellOf(map, player)) ? actionsLeft - 1 : 0;
    router.avoids = (cell) =>
      shunned.has(cell) && distance(map, player, pointOf(map, cell)) > leeway;
    this.route = this.plan(router);
    this.isBarred = !this.route && shunned.size > 0;
    if (!this.isBarred) return;
    router.avoids = () => false;
    this.route = this.plan(router);
  }
}
