import { cellAt, type Grid, type Point, pointOf } from '../../../core/grid';
import type { Rect } from '../../kit/terminal/canvas';
import { follow } from './camera';

/** The cells that a square takes, and the column in which a thing's sign goes. */
export interface Square {
  width: number;
  height: number;
  signAt: number;
}

/** Twice as wide as it is high, so that the torch looks round and diagonals look honest. */
const SMALL_SQUARE: Square = { width: 2, height: 1, signAt: 0 };
const LARGE_SQUARE: Square = { width: 4, height: 2, signAt: 1 };

/** Squares are large only where a Descent floor would fit whole, so that the scale holds from floor to floor. */
const FLOOR = { width: 23, height: 20 };

export function squareFor(board: Grid, room: Rect, mayBeLarge = true): Square {
  const fits = (side: 'width' | 'height'): boolean =>
    Math.max(board[side], FLOOR[side]) * LARGE_SQUARE[side] <= room[side];
  return mayBeLarge && fits('width') && fits('height') ? LARGE_SQUARE : SMALL_SQUARE;
}

/** Which squares of a board a pane shows, and where on the screen. */
export class Viewport {
  /** The square at the top left, and how many are shown across and down. */
  readonly first: Point;
  readonly columns: number;
  readonly rows: number;
  /** The cells that the squares take. */
  readonly rect: Rect;
  readonly square: Square;
  /** Whether a wrapping board turns round a point, so that it shows no edges. */
  readonly isCentred: boolean;

  constructor(
    readonly grid: Grid,
    room: Rect,
    focus: Point,
    torch: number,
    before?: Viewport,
    { square = SMALL_SQUARE, centre }: { square?: Square; centre?: Point } = {},
  ) {
    const { width, height, wraps } = grid;
    // A small square's sign is at its left, so one column is kept for a margin there.
    const margin = 1 - square.signAt;
    const across = Math.floor((room.width - margin) / square.width);
    const down = Math.floor(room.height / square.height);
    this.square = square;
    this.isCentred = centre !== undefined;
    this.columns = Math.min(width, across);
    this.rows = Math.min(height, down);
    const from = before?.grid === grid ? before.first : undefined;
    const along = (axis: 'x' | 'y', size: number, span: number): number => {
      if (!centre) return follow({ size, span, wraps }, from?.[axis], focus[axis], torch);
      return (size <= span ? centre : focus)[axis] - (Math.min(size, span) >> 1);
    };
    this.first = { x: along('x', width, across), y: along('y', height, down) };
    this.rect = {
      x: room.x + ((room.width + margin - this.columns * square.width) >> 1),
      y: room.y + ((room.height - this.rows * square.height) >> 1),
      width: this.columns * square.width,
      height: this.rows * square.height,
    };
  }

  /** A square's place among those shown, row by row, or -1. */
  indexOf(x: number, y: number): number {
    const { grid, first } = this;
    let column = x - first.x;
    let row = y - first.y;
    if (grid.wraps) {
      column = ((column % grid.width) + grid.width) % grid.width;
      row = ((row % grid.height) + grid.height) % grid.height;
    }
    const isShown = column >= 0 && row >= 0 && column < this.columns && row < this.rows;
    return isShown ? row * this.columns + column : -1;
  }

  /** Where a square is drawn, if it is shown. */
  cellsOf({ x, y }: Point): Rect | undefined {
    const index = this.indexOf(x, y);
    if (index < 0) return undefined;
    const { rect, columns } = this;
    const { width, height } = this.square;
    const [column, row] = [index % columns, Math.floor(index / columns)];
    return { x: rect.x + column * width, y: rect.y + row * height, width, height };
  }

  /** The square that is drawn on a cell inside `rect`. */
  squareAt({ x, y }: Point): Point {
    const { grid, first, rect, square } = this;
    const column = Math.floor((x - rect.x) / square.width);
    const row = Math.floor((y - rect.y) / square.height);
    return pointOf(grid, cellAt(grid, first.x + column, first.y + row));
  }
}
