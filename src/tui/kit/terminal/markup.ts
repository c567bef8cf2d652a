// Turns styled rows into the content of a blessed element. Tags are never switched on, and every
// piece of text passes through `toCells`, so that what a player or a file wrote stays text.
import { type Span, spansWidth, truncate } from '../../../presenter/text';
import { toCells } from './cells';
import type { Style } from './style';

/** One row of an element. `right` is set against the right edge, and cuts `left` short if it must. */
export interface Row {
  left: Span[];
  right?: Span[];
  /** `left` stands in the middle. */
  centred?: boolean;
  click?(): void;
}

// A whole style goes where a palette index would. blessed-contrib writes its colours the same way.
export const styleCode = (style: Style): string => `\x1b[38;5;${style}m`;
const RESET = '\x1b[m';

/** Any code that names no style goes back to the element's own. */
export const styleOfCode = (code: string, base: Style): Style =>
  code[4] === ';' ? parseInt(code.slice(7), 10) : base;

/** Visits each span that shows in `width` columns, with its column and its cells. */
function layOut(
  { left, right = [], centred }: Row,
  width: number,
  visit: (span: Span, x: number, cells: string) => void,
): void {
  const put = (spans: readonly Span[], from: number, end: number): void => {
    let x = from;
    for (const span of spans) {
      let cells = toCells(span.text);
      if (x + cells.length > end) cells = toCells(truncate(span.text, end - x));
      if (cells !== '') visit(span, x, cells);
      x += cells.length;
    }
  };
  const taken = Math.min(width, spansWidth(right));
  const margin = centred ? Math.max(0, (width - spansWidth(left)) >> 1) : 0;
  put(left, margin, width - (taken && taken + 1));
  put(right, width - taken, width);
}

/** With `isPlain`, the whole row takes the element's own style. */
export function markUp(row: Row, width: number, isPlain = false): string {
  let content = '';
  let end = 0;
  let pen: Style | undefined;
  layOut(row, width, ({ style }, x, cells) => {
    if (x > end) {
      content += (pen === undefined ? '' : RESET) + ' '.repeat(x - end);
      pen = undefined;
    }
    if (style !== pen && !isPlain) content += styleCode((pen = style));
    content += cells;
    end = x + cells.length;
  });
  return pen === undefined ? content : content + RESET;
}

/** What a click on this column of a row does. */
export function clickAt(row: Row, width: number, column: number): (() => void) | undefined {
  let found = row.click;
  layOut(row, width, ({ click }, x, cells) => {
    if (click && column >= x && column < x + cells.length) found = click;
  });
  return found;
}
