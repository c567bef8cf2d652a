import { isNearLineClear, NEAR } from '../../core/field-of-view';
import { cellAt, distance, OFF_GRID, type Point } from '../../core/grid';
import type { RunWindow } from '../../run/run';
import { Ground } from '../ground';

/** The town as a hunter knows it: what blocks a line, and where it has not looked lately. */
export class Town extends Ground {
  /** For each cell, the sweep in which it was last seen. */
  private readonly swept: Int32Array;
  private sweep = 1;
  private searching: Point | undefined;

  constructor(run: RunWindow) {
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

  /** Where to look next for a bug: the nearest square that this sweep has not lit. */
  search(): Point {
    const { player } = this.run.view;
    const reach = this.run.content.rules.sight.torch;
    for (let y = player.y - reach; y <= player.y + reach; y++) {
      for (let x = player.x - reach; x <= player.x + reach; x++) {
        const cell = cellAt(this.grid, x, y);
        if (cell !== OFF_GRID && this.run.map.inSight(x, y)) this.swept[cell] = this.sweep;
      }
    }
    const isStale = (cell: number): boolean => this.swept[cell] !== this.sweep;
    if (!this.searching || !isStale(this.cell(this.searching))) {
      this.searching = this.nearest((_, cell) => isStale(cell));
      if (!this.searching) this.sweep++;
    }
    return this.searching ?? player;
  }

  /** Gives up on a square that turns out to be walled off. */
  abandonSearch(): void {
    this.searching = undefined;
  }
}
