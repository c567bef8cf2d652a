import { cellAt, type Direction, type Grid, OFF_GRID, OFFSETS, type Point } from './grid';

/**
 * Steps from the nearest origin to any square. The search spreads only as far as it is asked to,
 * and one field serves everyone who is heading for the same place.
 */
export class DistanceField {
  /** Steps plus one, so that zero means "not reached yet". */
  private readonly marks: Int32Array;
  private readonly queue: Int32Array;
  private readonly offsets: readonly Point[];
  /** The same offsets as differences between cells, which hold away from the edges. */
  private readonly strides: readonly number[];
  private head = 0;
  private tail = 0;

  constructor(
    private readonly grid: Grid,
    directions: readonly Direction[],
    private readonly isOpen: (cell: number) => boolean,
  ) {
    this.marks = new Int32Array(grid.width * grid.height);
    this.queue = new Int32Array(grid.width * grid.height);
    this.offsets = directions.map((direction) => OFFSETS[direction]);
    this.strides = this.offsets.map(({ x, y }) => y * grid.width + x);
  }

  /** Starts again from these cells. */
  from(origins: readonly number[]): this {
    for (let index = 0; index < this.tail; index++) this.marks[this.queue[index] as number] = 0;
    this.head = this.tail = 0;
    for (const cell of origins) if (this.marks[cell] === 0) this.reach(cell, 1);
    return this;
  }

  /** Infinity where there is no way. */
  stepsTo(cell: number): number {
    while (this.marks[cell] === 0 && this.head < this.tail) this.spread();
    return this.stepsSoFar(cell);
  }

  /** Like `stepsTo`, but does not extend the search. It is exact for every cell nearer than one already asked for. */
  stepsSoFar(cell: number): number {
    const mark = this.marks[cell];
    return mark ? mark - 1 : Infinity;
  }

  /** The nearest cell that passes the test. */
  nearest(test: (cell: number) => boolean): number | undefined {
    for (let index = 0; ; index++) {
      while (index >= this.tail && this.head < this.tail) this.spread();
      if (index >= this.tail) return undefined;
      const cell = this.queue[index] as number;
      if (test(cell)) return cell;
    }
  }

  private reach(cell: number, mark: number): void {
    this.marks[cell] = mark;
    this.queue[this.tail++] = cell;
  }

  private spread(): void {
    const { grid, marks } = this;
    const cell = this.queue[this.head++] as number;
    const mark = (marks[cell] as number) + 1;
    const y = (cell / grid.width) | 0;
    const x = cell - y * grid.width;
    if (x > 0 && y > 0 && x < grid.width - 1 && y < grid.height - 1) {
      const { strides } = this;
      for (let index = 0; index < strides.length; index++) {
        const next = cell + (strides[index] as number);
        if (marks[next] === 0 && this.isOpen(next)) this.reach(next, mark);
      }
      return;
    }
    for (const offset of this.offsets) {
      const next = cellAt(grid, x + offset.x, y + offset.y);
      if (next !== OFF_GRID && marks[next] === 0 && this.isOpen(next)) this.reach(next, mark);
    }
  }
}
