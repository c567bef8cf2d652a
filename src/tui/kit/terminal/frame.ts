// Writes the escape codes for the cells that have changed. blessed goes row by row, restates both
// colours at every change and has no 24-bit colour. Moving the cursor takes fewer bytes, so this
// draws all the cells of one style before the next.
import type Screen from 'blessed/lib/widgets/screen';
import { columnsOf } from '../../../presenter/text';
import { isPlaceholder, restoreCharacters } from './cells';
import { type Colour, DEFAULT_COLOUR, isExact, rgbOf } from './colour';
import {
  BACKGROUND,
  backgroundOf,
  BOLD,
  foregroundOf,
  INVERSE,
  PLAIN,
  type Style,
  UNDERLINE,
} from './style';

const DOWN = '\x1bD';

/** A style, as the SGR parameters that set each of its parts. */
interface Pen {
  attributes: string;
  background: string;
  foreground: string;
}

/** `base` is 30 for a foreground and 40 for a background. */
function colourParameters(colour: Colour, base: number): string {
  if (colour === DEFAULT_COLOUR) return `${base + 9}`;
  if (isExact(colour)) return `${base + 8};2;${rgbOf(colour).join(';')}`;
  if (colour >= 16) return `${base + 8};5;${colour}`;
  return `${base + (colour < 8 ? colour : colour + 52)}`;
}

const ATTRIBUTES = Object.entries({ 1: BOLD, 4: UNDERLINE, 7: INVERSE });
const pens = new Map<Style, Pen>();

function penOf(style: Style): Pen {
  let pen = pens.get(style);
  if (!pen) {
    pen = {
      attributes: ATTRIBUTES.flatMap(([code, bit]) => (style & bit ? [code] : [])).join(';'),
      background: colourParameters(backgroundOf(style), 40),
      foreground: colourParameters(foregroundOf(style), 30),
    };
    pens.set(style, pen);
  }
  return pen;
}

const PLAIN_PEN = penOf(PLAIN);

/** A space shows only its background, unless it is underlined or inverse. */
const spacesLookAlike = (a: Style, b: Style): boolean =>
  (a & (UNDERLINE | INVERSE)) === 0 && ((a ^ b) & (UNDERLINE | INVERSE | BACKGROUND)) === 0;

function changePen(from: Pen, to: Pen): string {
  if (from === to) return '';
  if (to === PLAIN_PEN) return '\x1b[m';
  // Attributes can only be dropped by a reset, after which the colours must be sent again.
  const reset = from.attributes !== '' && from.attributes !== to.attributes;
  const base = reset ? PLAIN_PEN : from;
  let parameters = reset ? ';0' : '';
  if (to.attributes !== base.attributes) parameters += `;${to.attributes}`;
  if (to.background !== base.background) parameters += `;${to.background}`;
  if (to.foreground !== base.foreground) parameters += `;${to.foreground}`;
  return parameters && `\x1b[${parameters.slice(1)}m`;
}

/** Text that goes on one row, from the column `x` up to `end`. Both count from 1. */
interface TextRun {
  style: Style;
  y: number;
  x: number;
  end: number;
  text: string;
}

/** Adds what differs in one row to the runs of each style, and brings `shown` up to date. */
function addChangedRuns(
  runs: Map<Style, TextRun[]>,
  line: Screen.Line,
  shown: Screen.Line,
  y: number,
): void {
  let last: TextRun | undefined;
  for (let x = 1; x <= line.length; x++) {
    const cell = line[x - 1] as Screen.Cell;
    const old = shown[x - 1] as Screen.Cell;
    if (cell[1] === old[1] && cell[0] === old[0]) continue;
    if (isPlaceholder(cell[1])) restoreCharacters(line, false);
    const style = cell[0];
    const text = cell[1];
    const isSame =
      text === old[1] && (style === old[0] || (text === ' ' && spacesLookAlike(style, old[0])));
    old[0] = style;
    old[1] = text;
    // The second half of a wide character is empty.
    if (isSame || text === '') continue;
    const end = x + (text > '~' ? columnsOf(text) : 1);
    if (
      last?.end === x &&
      (last.style === style || (text === ' ' && spacesLookAlike(last.style, style)))
    ) {
      last.text += text;
      last.end = end;
    } else {
      last = { style, y, x, end, text };
      const others = runs.get(style);
      if (others) others.push(last);
      else runs.set(style, [last]);
    }
  }
}

function moveCursor(from: TextRun | undefined, to: TextRun, columns: number): string {
  // After writing in the last column, terminals disagree on where the cursor is.
  const absolute = `\x1b[${to.y};${to.x}H`;
  if (!from || from.end > columns || to.y < from.y || to.y > from.y + 1) return absolute;
  const gap = to.x - from.end;
  if (gap < 0 && to.y === from.y) return absolute;
  const back = gap > -4 ? '\b'.repeat(Math.max(0, -gap)) : `\x1b[${-gap}D`;
  const relative = (gap > 0 ? `\x1b[${gap === 1 ? '' : gap}C` : back) + (to.y > from.y ? DOWN : '');
  return relative.length < absolute.length ? relative : absolute;
}

/** What turns the screen as it was last shown into the screen as it is now. */
export function frameOf({ lines, olines }: Screen, asAscii: boolean): string {
  const runs = new Map<Style, TextRun[]>();
  lines.forEach((line, row) => {
    if (!line.dirty) return;
    line.dirty = false;
    if (asAscii) restoreCharacters(line, true);
    addChangedRuns(runs, line, olines[row] as Screen.Line, row + 1);
  });
  const columns = lines[0]?.length ?? 0;
  let out = '';
  let pen = PLAIN_PEN;
  let last: TextRun | undefined;
  // Styles with the same foreground follow one another, so that it is sent once.
  for (const style of [...runs.keys()].sort((a, b) => foregroundOf(a) - foregroundOf(b))) {
    out += changePen(pen, (pen = penOf(style)));
    for (const run of runs.get(style) as TextRun[]) {
      out += moveCursor(last, run, columns) + run.text;
      last = run;
    }
  }
  return out + changePen(pen, PLAIN_PEN);
}
