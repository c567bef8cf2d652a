import { DistanceField } from '../core/distance-field';
import {
  cellOf,
  type Direction,
  directionsFor,
  type Grid,
  neighbour,
  type Point,
  pointOf,
} from '../core/grid';
import type { KnownRun } from '../run/run';

export interface Step {
  dir: Direction;
  to: Point;
}

/** A classic's board as its bots walk it. Unknown squares are taken to be open until they are seen. */
export class WalkMap {
  readonly grid: Grid;
  /** Cells to keep off, beside obstacles. */
  readonly avoided = new Set<number>();
  private readonly directions: readonly Direction[];
  private readonly field: DistanceField;

  constructor(protected readonly run: KnownRun) {
    this.grid = run.view.map;
    this.directions = directionsFor(run.content.rules.directions);
    this.field = new DistanceField(this.grid, this.directions, (cell) => this.isOpen(cell));
  }

  cell(point: Point): number {
    return cellOf(this.grid, point);
  }

  isOpen(cell: number): boolean {
    const { width } = this.grid;
    const tile = this.run.map.tile(cell % width, Math.floor(cell / width));
    return !tile?.blocksWalking && !this.avoided.has(cell);
  }

  isUnknown({ x, y }: Point): boolean {
    return this.run.map.tile(x, y) === undefined;
  }

  stepsFrom(from: Point): Step[] {
    const steps: Step[] = [];
    for (const dir of this.directions) {
      const to = neighbour(this.grid, from, dir);
      if (to && this.isOpen(this.cell(to))) steps.push({ dir, to });
    }
    return steps;
  }

  /** The square nearest to the player, on foot, that passes the test. */
  nearest(test: (point: Point, cell: number) => boolean): Point | undefined {
    const cell = this.field
      .from([this.cell(this.run.view.player)])
      .nearest((it) => test(pointOf(this.grid, it), it));
    return cell === undefined ? undefined : pointOf(this.grid, cell);
  }

  /** Counts steps to the nearest of the goals. The answer holds until the next search. */
  stepsTo(goals: readonly Point[]): (from: Point) => number {
    this.field.from(goals.map((goal) => this.cell(goal)));
    return (from) => this.field.stepsTo(this.cell(from));
  }

  /** The player's first step on a shortest way to the nearest goal, if there is a way. */
  stepTowards(goals: readonly Point[]): Direction | undefined {
    const { player } = this.run.view;
    const here = this.stepsTo(goals)(player);
    const rest = here === Infinity ? Number.MAX_VALUE : here - 1;
    return this.stepsFrom(player).find(({ to }) => this.field.stepsSoFar(this.cell(to)) <= rest)
      ?.dir;
  }
}
