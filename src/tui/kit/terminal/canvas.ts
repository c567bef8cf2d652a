import type Screen from 'blessed/lib/widgets/screen';
import type { Glyphs } from '../../../platform/terminal';
import { truncate } from '../../../presenter/text';
import { toCells } from './cells';
import type { Style } from './style';

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/**
 * The cells of blessed's screen, for an element that paints its own: the map. Places are counted
 * from the screen's corner. Text is only ever text, and what falls off the screen is left out.
 */
export class Canvas {
  constructor(
    readonly lines: readonly Screen.Line[],
    readonly glyphs: Glyphs,
  ) {}

  get width(): number {
    return this.lines[0]?.length ?? 0;
  }

  get height(): number {
    return this.lines.length;
  }

  styleAt(x: number, y: number): Style | undefined {
    return this.lines[y]?.[x]?.[0];
  }

  /** Sets one cell to one narrow character. */
  put(x: number, y: number, character: string, style: Style): void {
    const line = this.lines[y];
    const cell = line?.[x];
    if (!cell) return;
    cell[0] = style;
    cell[1] = toCells(character).charAt(0) || ' ';
    line.dirty = true;
  }

  /** Writes one line, cut with an ellipsis beyond `most` columns. Returns the column after it. */
  text(x: number, y: number, text: string, style: Style, most?: number): number {
    const cells = toCells(most === undefined ? text : truncate(text, most));
    const line = this.lines[y];
    for (let index = 0; index < cells.length; index++) {
      const cell = line?.[x + index];
      if (!line || !cell) continue;
      cell[0] = style;
      cell[1] = cells.charAt(index);
      line.dirty = true;
    }
    return x + cells.length;
  }

  /** Fills with one narrow character. */
  fill(rect: Rect, style: Style, character = ' '): void {
    const row = character.repeat(Math.max(0, rect.width));
    for (let y = rect.y; y < rect.y + rect.height; y++) this.text(rect.x, y, row, style);
  }

  /** Changes the style of what is already drawn: a cursor, a tint, a flash. */
  restyle(rect: Rect, change: (style: Style) => Style): void {
    for (const line of this.lines.slice(Math.max(0, rect.y), rect.y + rect.height)) {
      for (const cell of line.slice(Math.max(0, rect.x), rect.x + rect.width))
        cell[0] = change(cell[0]);
      line.dirty = true;
    }
  }
}
