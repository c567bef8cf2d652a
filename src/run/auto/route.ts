import { DistanceField } from '../../core/distance-field';
import {
  CARDINALS,
  cellOf,
  type Direction,
  directionsFor,
  neighbour,
  offsetBetween,
  type Point,
  pointOf,
} from '../../core/grid';
import { required } from '../../core/required';
import { type Content, entry, kindDef } from '../../engine/defs/content';
import type { EntityView } from '../../engine/view';
import { type Hazard, hazardsAt, hurtsToTouch, roams, thingsAt } from '../forecast';
import { onlyHolds } from '../forecast/hazards';
import type { KnownRun } from '../run';

export interface Route {
  goal: Point;
  /** Last step first. */
  steps: Direction[];
}

export function blocksSquare(content: Content, thing: EntityView): boolean {
  return thing.foe === true && !content.rules.sharedSquares;
}

/** Whether the thing is collected by stepping on it. */
export function isPrize(content: Content, { kind }: EntityView): boolean {
  return entry(content.features, kind)?.collected === true && !hurtsToTouch(content, kind);
}

/** Whether touching the thing does something harmless, other than collecting it. */
function endsTheWalk(content: Content, thing: EntityView): boolean {
  const { contact } = kindDef(content, thing.kind) ?? {};
  return contact !== undefined && !hurtsToTouch(content, thing.kind) && !isPrize(content, thing);
}

/** The squares of a route from where the player stands, the goal last. */
export function squaresOnRoute(
  { view }: KnownRun,
  { steps }: Route,
  from: Point = view.player,
): Point[] {
  let at = from;
  return steps.toReversed().map((step) => (at = neighbour(view.map, at, step) ?? at));
}

/** Finds shortest routes over known ground, round everything fixed that should not be trodden on. */
export class Router {
  /** More cells to keep off. */
  avoids: (cell: number) => boolean = () => false;
  /** What else to cross: squares not yet seen, ground that hurts and barrels, or traps as well. */
  crosses?: 'unknown' | 'obstacles' | 'traps';
  crossesWebs = false;
  private readonly field: DistanceField;
  private readonly directions: readonly Direction[];
  private destination: number | undefined;

  constructor(private readonly run: KnownRun) {
    const all = directionsFor(run.content.rules.directions);
    this.directions = [...CARDINALS, ...all.filter((it) => !CARDINALS.includes(it))];
    this.field = new DistanceField(run.view.map, all, (cell) => this.isOpen(cell));
  }

  /** Where light is scarce, a goal may be seen across the dark. Each step is seen before it is taken. */
  toOrTowards(goal: Point): Route | undefined {
    const { content, map } = this.run;
    const known = this.to(goal);
    if (known || this.crosses || !content.rules.fuel || !map.tile(goal.x, goal.y)) return known;
    this.crosses = 'unknown';
    const hoped = this.to(goal);
    this.crosses = undefined;
    return hoped;
  }

  /** The last square may hold anything that does no harm. */
  to(goal: Point): Route | undefined {
    const cell = cellOf(this.run.view.map, goal);
    this.begin(cell);
    return this.isOpen(cell) && this.field.stepsTo(cell) < Infinity ? this.trace(cell) : undefined;
  }

  toNearest(test: (square: Point, cell: number) => boolean): Route | undefined {
    this.begin(undefined);
    const grid = this.run.view.map;
    const cell = this.field.nearest((it) => test(pointOf(grid, it), it));
    return cell === undefined ? undefined : this.trace(cell);
  }

  private begin(destination: number | undefined): void {
    const { map, player } = this.run.view;
    this.destination = destination;
    this.field.from([cellOf(map, player)]);
  }

  isOpen(cell: number): boolean {
    const { run } = this;
    const { content, map, view } = run;
    const square = pointOf(view.map, cell);
    const tile = cell < 0 ? undefined : map.tile(square.x, square.y);
    if (cell < 0 || this.avoids(cell)) return false;
    if (!tile) return this.crosses === 'unknown';
    const isForcing = this.crosses === 'obstacles' || this.crosses === 'traps';
    if (tile.blocksWalking) return isForcing && tile.kicked !== undefined;
    const things = thingsAt(run, square);
    // A mark, or what roams, will be gone by then. The walker watches for those step by step.
    const isPassing = (hazard: Hazard): boolean =>
      hazard.source === 'mark' ||
      this.crosses === 'traps' ||
      (hazard.source === 'ground' && (isForcing || (this.crossesWebs && onlyHolds(run, hazard)))) ||
      things.some((it) => it.kind === hazard.cause && roams(content, it));
    if (!hazardsAt(run, square).every(isPassing)) return false;
    const isInTheWay = (it: EntityView): boolean =>
      blocksSquare(content, it) ? !roams(content, it) : endsTheWalk(content, it);
    return cell === this.destination || !things.some(isInTheWay);
  }

  /** Walks back from the goal, keeping as near to the straight line as the ground allows. */
  private trace(cell: number): Route {
    const { map: grid, player } = this.run.view;
    const goal = pointOf(grid, cell);
    const stepsTo = (square: Point): number => this.field.stepsSoFar(cellOf(grid, square));
    const crowFlies = (square: Point): number => {
      const { x, y } = offsetBetween(grid, player, square);
      return Math.sqrt(x * x + y * y);
    };
    const steps: Direction[] = [];
    for (let at = goal; stepsTo(at) > 0;) {
      let best: { from: Point; direction: Direction } | undefined;
      for (const direction of this.directions) {
        const from = neighbour(grid, at, OPPOSITES[direction]);
        if (!from || stepsTo(from) !== stepsTo(at) - 1) continue;
        if (!best || crowFlies(from) < crowFlies(best.from)) best = { from, direction };
      }
      const { from, direction } = required(best, 'step back');
      steps.push(direction);
      at = from;
    }
    return { goal, steps };
  }
}

// prettier-ignore
const OPPOSITES: Readonly<Record<Direction, Direction>> = {
  n: 's', ne: 'sw', e: 'w', se: 'nw', s: 'n', sw: 'ne', w: 'e', nw: 'se',
};
