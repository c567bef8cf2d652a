import { cellAt, type Grid, type Point, pointOf } from '../../core/grid';
import type { Rect } from '../terminal/canvas';
import { follow } from './camera';

/** A square is two columns wide, so that the torch looks square and diagonals look honest. */
export const SQUARE_WIDTH = 2;

/** Which squares of a board a pane shows, and where on the screen. */
export class Viewport {
  /** The square at the top left, and how many are shown across and down. */
  readonly first: Point;
  readonly columns: number;
  readonly rows: number;
  /** The cells that the squares take. */
  readonly rect: Rect;

  constructor(
    readonly grid: Grid,
    room: Rect,
    focus: Point,
    torch: number,
    before?: Viewport,
  ) {
    const { width, height, wraps } = grid;
    // One column is kept for a margin on the left; a square's own second column is one on the right.
    const across = Math.floor((room.width - 1) / SQUARE_WIDTH);
    const from = before?.grid === grid ? before.first : undefined;
    this.first = {
      x: follow({ size: width, span: across, wraps }, from?.x, focus.x, torch),
      y: follow({ size: height, span: room.height, wraps }, from?.y, focus.y, torch),
    };
    this.columns = Math.min(width, across);
    this.rows = Math.min(height, room.height);
    this.rect = {
      x: room.x + ((room.width + 1 - this.columns * SQUARE_WIDTH) >> 1),
      y: room.y + ((room.height - this.rows) >> 1),
      width: this.columns * SQUARE_WIDTH,
      height: this.rows,
    };
  }

  /** Where a square is drawn, if it is shown. */
  cellsOf(square: Point): Rect | undefined {
    const { grid, first, rect } = this;
    const along = (offset: number, size: number): number =>
      grid.wraps ? ((offset % size) + size) % size : offset;
    const column = along(square.x - first.x, grid.width);
    const row = along(square.y - first.y, grid.height);
    if (column < 0 || row < 0 || column >= this.columns || row >= this.rows) return undefined;
    return { x: rect.x + column * SQUARE_WIDTH, y: rect.y + row, width: SQUARE_WIDTH, height: 1 };
  }

  /** The square that is drawn on a cell inside `rect`. */
  squareAt({ x, y }: Point): Point {
    const { grid, first, rect } = this;
    const column = Math.floor((x - rect.x) / SQUARE_WIDTH);
    return pointOf(grid, cellAt(grid, first.x + column, first.y + y - rect.y));
  }
}
