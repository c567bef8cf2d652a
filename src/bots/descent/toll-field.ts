import { cellAt, type Grid, OFF_GRID, OFFSETS } from '../../core/grid';

const AROUND = Object.values(OFFSETS);

/** A `DistanceField` in which some squares count as several steps. Tolls are whole numbers. */
export class TollField {
  /** Steps plus one, so that zero means "not reached yet"; -1 for a closed cell. */
  private readonly marks: Int32Array;
  /** Cells by their steps, and how many of these lists have been spread from. */
  private rings: number[][] = [];
  private spreadTo = 0;

  constructor(
    private readonly grid: Grid,
    private readonly toll: (cell: number) => number,
  ) {
    this.marks = new Int32Array(grid.width * grid.height);
  }

  from(origins: readonly number[]): this {
    this.marks.fill(0);
    for (const cell of origins) this.marks[cell] = 1;
    [this.rings, this.spreadTo] = [[[...origins]], 0];
    return this;
  }

  /** Infinity where there is no way. */
  stepsTo(cell: number): number {
    while (this.marks[cell] === 0 && this.spreadTo < this.rings.length) this.spread();
    return this.stepsSoFar(cell);
  }

  stepsSoFar(cell: number): number {
    const mark = this.marks[cell] as number;
    return mark > 0 ? mark - 1 : Infinity;
  }

  nearest(test: (cell: number) => boolean): number | undefined {
    for (let steps = 0; steps < this.rings.length; steps++) {
      const found = this.rings[steps]?.find(test);
      if (found !== undefined) return found;
      if (steps === this.spreadTo) this.spread();
    }
    return undefined;
  }

  private spread(): void {
    const { grid, marks, rings } = this;
    const steps = this.spreadTo++;
    for (const cell of rings[steps] ?? []) {
      const x = cell % grid.width;
      const y = (cell - x) / grid.width;
      for (const by of AROUND) {
        const next = cellAt(grid, x + by.x, y + by.y);
        if (next === OFF_GRID || marks[next] !== 0) continue;
        const total = steps + this.toll(next);
        marks[next] = total === Infinity ? -1 : total + 1;
        if (total !== Infinity) (rings[total] ??= []).push(next);
      }
    }
  }
}
