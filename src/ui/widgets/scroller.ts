import type { App } from '../app';
import { directionOf } from '../keys/commands';
import type { Canvas, Rect } from '../terminal/canvas';
import type { KeyEvent, MouseEvent } from '../terminal/input';
import type { Span } from '../terminal/text';

const WHEEL_ROWS = 3;

/** Scrolling lines for a screen to embed. The last column of its rectangle is the scroll bar. */
export class Scroller {
  private rows = 1;
  private lastTop = Infinity;

  /** `top` is the first line shown; Infinity starts at the end. */
  constructor(
    private readonly app: App,
    public top = 0,
  ) {}

  /** Returns whether the key was one that scrolls. */
  key({ key }: KeyEvent): boolean {
    const direction = directionOf(this.app.keys.command(key));
    if (key === 'home') this.top = 0;
    else if (key === 'end') this.top = this.lastTop;
    else if (key === 'pageup') this.scroll(1 - this.rows);
    else if (key === 'pagedown' || key === 'space') this.scroll(this.rows - 1);
    else if (direction === 'n') this.scroll(-1);
    else if (direction === 's') this.scroll(1);
    else return false;
    return true;
  }

  mouse({ button }: MouseEvent): void {
    if (button === 'wheelup') this.scroll(-WHEEL_ROWS);
    if (button === 'wheeldown') this.scroll(WHEEL_ROWS);
  }

  draw(canvas: Canvas, rect: Rect, lines: readonly (readonly Span[])[]): void {
    this.rows = rect.height;
    this.lastTop = Math.max(0, lines.length - rect.height);
    this.scroll(0);
    lines.slice(this.top, this.top + rect.height).forEach((line, row) => {
      canvas.spans(rect.x, rect.y + row, line, rect.width - 1);
    });
    if (this.lastTop === 0) return;
    const x = rect.x + rect.width - 1;
    const height = Math.max(1, Math.floor(rect.height ** 2 / lines.length));
    const y = rect.y + Math.round(((rect.height - height) * this.top) / this.lastTop);
    canvas.fill({ ...rect, x, width: 1 }, this.app.theme.border, '░');
    canvas.fill({ x, y, width: 1, height }, this.app.theme.dim, '█');
  }

  private scroll(rows: number): void {
    this.top = Math.max(0, Math.min(this.lastTop, this.top + rows));
  }
}
