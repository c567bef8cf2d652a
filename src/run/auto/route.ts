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
import type { KnownRun } from '../run';
import { hurtsToTouch, roams } from '../forecast';

export interface Route {
  goal: Point;
  /** Last step first. */
  steps: Direction[];
}

export function blocksSquare(content: Content, thing: EntityView): boolean {
  return thing.foe === true && !content.rules.sharedSquares;
}

/** It is taken by stepping on it. */
export function isPrize(content: Content, { kind }: EntityView): boolean {
  return entry(content.features, kind)?.collected === true && !hurtsToTouch(content, kind);
}

/** Finds shortest routes over known ground, round everything fixed that should not be trodden on. */
export class Router {
  private readonly field: DistanceField;
  private readonly directions: readonly Direction[];
  private inSight = new Map<number, EntityView[]>();
  private destination: number | undefined;

  constructor(private readonly run: KnownRun) {
    const all = directionsFor(run.content.rules.directions);
    this.directions = [...CARDINALS, ...all.filter((it) => !CARDINALS.includes(it))];
    this.field = new DistanceField(run.view.map, all, (cell) => this.isOpen(cell));
  }

  /** The last square may hold anything that does no harm. */
  to(goal: Point): Route | undefined {
    const cell = cellOf(this.run.view.map, goal);
    this.begin(cell);
    return this.isOpen(cell) && this.field.stepsTo(cell) < Infinity ? this.trace(cell) : undefined;
  }

  toNearest(test: (square: Point, things: readonly EntityView[]) => boolean): Route | undefined {
    this.begin(undefined);
    const grid = this.run.view.map;
    const cell = this.field.nearest((it) => test(pointOf(grid, it), this.fixedAt(it)));
    return cell === undefined ? undefined : this.trace(cell);
  }

  private begin(destination: number | undefined): void {
    const { map, player, entities } = this.run.view;
    this.destination = destination;
    this.inSight = new Map();
    for (const thing of entities) {
      const cell = cellOf(map, thing);
      if (!roams(this.run.content, thing))
        this.inSight.set(cell, [...(this.inSight.get(cell) ?? []), thing]);
    }
    this.field.from([cellOf(map, player)]);
  }

  private fixedAt(cell: number): readonly EntityView[] {
    return this.inSight.get(cell) ?? this.run.map.rememberedAt(pointOf(this.run.view.map, cell));
  }

  private isOpen(cell: number): boolean {
    const { content, map, view } = this.run;
    const { x, y } = pointOf(view.map, cell);
    const tile = cell < 0 ? undefined : map.tile(x, y);
    if (!tile || tile.blocksWalking) return false;
    return !this.fixedAt(cell).some((thing) =>
      cell === this.destination
        ? hurtsToTouch(content, thing.kind)
        : blocksSquare(content, thing) ||
          (kindDef(content, thing.kind)?.contact && !isPrize(content, thing)),
    );
  }

  /** Walks back from the goal, keeping as near to the straight line as the ground allows. */
  private trace(cell: number): Route {
    const { map: grid, player } = this.run.view;
    const goal = pointOf(grid, cell);
    const stepsTo = (square: Point): number => this.field.stepsSoFar(cellOf(grid, square));
    const crowFlies = (square: Point): number =>
      Math.hypot(...Object.values(offsetBetween(grid, player, square)));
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
