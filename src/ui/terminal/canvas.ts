import type { Glyphs } from './capabilities';
import { Cells, codeOf, CONTINUED, SPACE } from './cells';
import type { MouseEvent } from './input';
import type { Style } from './style';
import {
  characters,
  columnsOf,
  isAscii,
  isNarrow,
  type Span,
  textWidth,
  toAscii,
  truncate,
} from './text';

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

const contains = (rect: Rect, x: number, y: number): boolean =>
  x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;

export const inset = (rect: Rect, columns: number, rows = 0): Rect => ({
  x: rect.x + columns,
  y: rect.y + rows,
  width: Math.max(0, rect.width - 2 * columns),
  height: Math.max(0, rect.height - 2 * rows),
});

/**
 * The grid of cells that screens draw on. Draw everything on every frame: only what differs
 * reaches the terminal. Whatever falls outside is clipped. Text is only ever text (no tags, no
 * control codes), and outside UTF-8 it becomes ASCII by itself.
 */
export class Canvas {
  readonly cells: Cells;
  /** The rows on which a wide character was drawn in this frame. */
  readonly wideRows = new Set<number>();
  private regions: { rect: Rect; action: (click: MouseEvent) => void }[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
    readonly glyphs: Glyphs,
  ) {
    this.cells = new Cells(width * height);
  }

  get bounds(): Rect {
    return { x: 0, y: 0, width: this.width, height: this.height };
  }

  /** A rectangle of at most this size in the middle of the canvas. */
  centred(wantedWidth: number, wantedHeight: number): Rect {
    const width = Math.min(wantedWidth, this.width);
    const height = Math.min(wantedHeight, this.height);
    return { x: (this.width - width) >> 1, y: (this.height - height) >> 1, width, height };
  }

  styleAt(x: number, y: number): Style | undefined {
    return this.has(x, y) ? this.cells.styles[y * this.width + x] : undefined;
  }

  clear(style: Style): void {
    this.cells.styles.fill(style);
    this.cells.codes.fill(SPACE);
    this.wideRows.clear();
    this.forgetClicks();
  }

  /** Sets one cell to one narrow character. The fast path, for maps. */
  put(x: number, y: number, character: string, style: Style): void {
    if (character.length === 1 && this.isPlain(character)) {
      this.set(x, y, character.charCodeAt(0), style);
    } else {
      this.text(x, y, character, style, 2);
    }
  }

  /** Writes one line, cut with an ellipsis beyond `maxWidth`. Returns the column after it. */
  text(x: number, y: number, text: string, style: Style, maxWidth = this.width - x): number {
    let column = x;
    if (text.length <= maxWidth && this.isPlain(text)) {
      for (let index = 0; index < text.length; index++)
        this.set(column++, y, text.charCodeAt(index), style);
      return column;
    }
    for (const character of characters(truncate(text, maxWidth))) {
      if (character <= '~' && character.length === 1) {
        this.set(column++, y, codeOf(character), style);
        continue;
      }
      const ascii = this.glyphs === 'ascii';
      if (columnsOf(character) === 1) {
        this.set(column++, y, codeOf(ascii ? toAscii(character) : character), style);
        continue;
      }
      const fits = !ascii && column >= 0 && column + 1 < this.width;
      this.set(column + 1, y, SPACE, style);
      this.set(column, y, codeOf(fits ? character : '?'), style);
      if (fits && this.has(column + 1, y)) {
        this.cells.codes[y * this.width + column + 1] = CONTINUED;
        this.wideRows.add(y);
      }
      column += 2;
    }
    return column;
  }

  /** Writes one line of mixed styles. Returns the column after it. */
  spans(x: number, y: number, spans: readonly Span[], maxWidth = this.width - x): number {
    let column = x;
    for (const { text, style } of spans) {
      column = this.text(column, y, text, style, x + maxWidth - column);
    }
    return column;
  }

  /** Writes one line in the middle of `within`'s columns. */
  centre(y: number, text: string, style: Style, within: Rect = this.bounds): void {
    const margin = Math.max(0, (within.width - textWidth(text)) >> 1);
    this.text(within.x + margin, y, text, style, within.width);
  }

  /** Fills with one narrow character. */
  fill(rect: Rect, style: Style, character = ' '): void {
    const code = codeOf(this.glyphs === 'ascii' ? toAscii(character) : character);
    for (let y = rect.y; y < rect.y + rect.height; y++) {
      for (let x = rect.x; x < rect.x + rect.width; x++) this.set(x, y, code, style);
    }
  }

  /** Changes the style of what is already drawn: a cursor, a tint, a flash. */
  restyle(rect: Rect, change: (style: Style) => Style): void {
    for (let y = rect.y; y < rect.y + rect.height; y++) {
      for (let x = rect.x; x < rect.x + rect.width; x++) {
        const style = this.styleAt(x, y);
        if (style !== undefined) this.cells.styles[y * this.width + x] = change(style);
      }
    }
  }

  /** Draws a border, leaving the inside as it is. Returns the inside. */
  box(rect: Rect, style: Style, title?: Span): Rect {
    const { x, y, width, height } = rect;
    this.fill({ x, y, width: 1, height }, style, '│');
    this.fill({ x: x + width - 1, y, width: 1, height }, style, '│');
    this.rule(rect, y + height - 1, '└', '┘', style);
    this.rule(rect, y, '┌', '┐', style, title);
    return inset(rect, 1, 1);
  }

  /** Draws a line across the box `rect` on row `y`, joined to its sides. */
  divider(rect: Rect, y: number, style: Style): void {
    this.rule(rect, y, '├', '┤', style);
  }

  /** Makes a left click on `rect` run `action`, for this frame. The last one drawn is on top. */
  onClick(rect: Rect, action: (click: MouseEvent) => void): void {
    this.regions.push({ rect, action });
  }

  clickAt(x: number, y: number): ((click: MouseEvent) => void) | undefined {
    return this.regions.findLast(({ rect }) => contains(rect, x, y))?.action;
  }

  forgetClicks(): void {
    this.regions = [];
  }

  /** Whether it can go straight into cells, a character to each. */
  private isPlain(text: string): boolean {
    return this.glyphs === 'ascii' ? isAscii(text) : isNarrow(text);
  }

  private rule(
    rect: Rect,
    y: number,
    left: string,
    right: string,
    style: Style,
    title?: Span,
  ): void {
    this.fill({ x: rect.x, y, width: rect.width, height: 1 }, style, '─');
    this.put(rect.x, y, left, style);
    this.put(rect.x + rect.width - 1, y, right, style);
    if (title) this.text(rect.x + 1, y, ` ${truncate(title.text, rect.width - 4)} `, title.style);
  }

  private has(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  private set(x: number, y: number, code: number, style: Style): void {
    if (!this.has(x, y)) return;
    const { styles, codes } = this.cells;
    const index = y * this.width + x;
    // Covering half of a wide character blanks its other half.
    if (codes[index] === CONTINUED) codes[index - 1] = SPACE;
    else if (x + 1 < this.width && codes[index + 1] === CONTINUED) codes[index + 1] = SPACE;
    styles[index] = style;
    codes[index] = code;
  }
}
