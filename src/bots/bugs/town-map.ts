import { isNearLineClear, NEAR } from '../../core/field-of-view';
import { cellAt, distance, OFF_GRID, type Point } from '../../core/grid';
import type { KnownRun } from '../../run/run';
import { WalkMap } from '../walk-map';

/** A wandering bug may dodge a few sweeps of the whole town, but not this many. */
const MAX_EMPTY_SWEEPS = 50;

/** The town as a hunter knows it: what blocks a line, and where it has not looked lately. */
export class TownMap extends WalkMap {
  /** For each cell, the sweep in which it was last seen. */
  private readonly swept: Int32Array;
  private sweep = 1;
  private emptySweeps = 0;

  constructor(run: KnownRun) {
    super(run);
    this.swept = new Int32Array(this.grid.width * this.grid.height);
  }

  /** Whether spray or wings would carry from one square to the other. */
  inRange(from: Point, to: Point): boolean {
    return (
      distance(this.grid, from, to) <= NEAR &&
      isNearLineClear(
        to.x - from.x,
        to.y - from.y,
        (dx, dy) => this.run.map.tile(from.x + dx, from.y + dy)?.blocksSight === true,
      )
    );
  }

  /** Notes what is lit. Call it before each action. */
  look(): void {
    const { player } = this.run.view;
    const reach = this.run.content.rules.sight.torch;
    for (let y = player.y - reach; y <= player.y + reach; y++) {
      for (let x = player.x - reach; x <= player.x + reach; x++) {
        const cell = cellAt(this.grid, x, y);
        if (cell !== OFF_GRID && this.run.map.inSight(x, y)) this.swept[cell] = this.sweep;
      }
    }
  }

  /**
   * Counts steps to the nearest bug, or else to the nearest square that this sweep has not lit.
   * Undefined when all the bugs that are left are walled off.
   */
  stepsToQuarry(bugs: readonly Point[]): ((from: Point) => number) | undefined {
    const { player, entities, foesLeft } = this.run.view;
    const toBugs = bugs.length > 0 ? this.stepsTo(bugs) : undefined;
    if (toBugs && toBugs(player) < Infinity) {
      this.emptySweeps = 0;
      return toBugs;
    }
    const seesAll = entities.filter(({ foe }) => foe).length === foesLeft;
    if (seesAll || this.emptySweeps > MAX_EMPTY_SWEEPS) return undefined;
    const unlit = this.nearest((_, cell) => this.swept[cell] !== this.sweep);
    if (!unlit) {
      this.sweep++;
      this.emptySweeps++;
    }
    return this.stepsTo([unlit ?? player]);
  }
}
