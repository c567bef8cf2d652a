import { type Colour, DEFAULT_COLOUR, isExact, rgbOf } from './colour';
import { backgroundOf, BOLD, foregroundOf, INVERSE, PLAIN, type Style, UNDERLINE } from './style';
import { textWidth } from './text';

const [ESCAPE, BRACKET, ZERO, SEMICOLON] = [0x1b, 0x5b, 0x30, 0x3b];
const SPACES = /^ +$/;
const DOWN = '\x1bD';

/** Each part as the parameters that set it. */
interface Pen {
  attributes: string;
  background: string;
  foreground: string;
  ink: Colour;
}

/** `base` is 30 for a foreground and 40 for a background. */
function spell(colour: Colour, base: number): string {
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
      background: spell(backgroundOf(style), 40),
      foreground: spell(foregroundOf(style), 30),
      ink: foregroundOf(style),
    };
    pens.set(style, pen);
  }
  return pen;
}

const PLAIN_PEN = penOf(PLAIN);

/** The cells that a frame was drawn from, by row and column: blessed's `screen.lines`. */
type Lines = readonly (readonly (readonly [Style, string])[])[];

/** A space shows only its background, unless it is underlined or inverse. Bold is 1. */
const showsNoInk = ({ attributes }: Pen): boolean => attributes === '' || attributes === '1';

const spacesLookAlike = (a: Pen, b: Pen): boolean =>
  a.background === b.background && showsNoInk(a) && showsNoInk(b);

function changePen(from: Pen, to: Pen): string {
  if (from === to) return '';
  if (to === PLAIN_PEN) return '\x1b[m';
  // Attributes can only be dropped by a reset, after which the colours must be said again.
  const reset = from.attributes !== '' && from.attributes !== to.attributes;
  const base = reset ? PLAIN_PEN : from;
  let parameters = reset ? ';0' : '';
  if (to.attributes !== base.attributes) parameters += `;${to.attributes}`;
  if (to.background !== base.background) parameters += `;${to.background}`;
  if (to.foreground !== base.foreground) parameters += `;${to.foreground}`;
  return parameters && `\x1b[${parameters.slice(1)}m`;
}

/** Text that goes on one row, from the column `x` up to `end`. Both count from 1. */
interface Stroke {
  pen: Pen;
  y: number;
  x: number;
  end: number;
  text: string;
}

function strokesByPen(frame: string, lines: Lines): Map<Pen, Stroke[]> {
  const strokes = new Map<Pen, Stroke[]>();
  let last: Stroke | undefined;
  let pen = PLAIN_PEN;
  let x = 1;
  let y = 1;

  function add(text: string): void {
    const end = x + textWidth(text);
    const before = last?.y === y && last.end === x ? last : undefined;
    if (before && (before.pen === pen || (spacesLookAlike(before.pen, pen) && SPACES.test(text)))) {
      before.text += text;
      before.end = end;
    } else {
      last = { pen, y, x, end, text };
      const others = strokes.get(pen);
      if (others) others.push(last);
      else strokes.set(pen, [last]);
    }
    x = end;
  }

  /** Obeys the code that starts at `start`, and returns where it ends. */
  function obey(start: number): number {
    if (frame.charCodeAt(start + 1) !== BRACKET) return start + 2;
    let at = start + 2;
    let earlier = 0;
    let number = 0;
    for (let code = frame.charCodeAt(at); code <= SEMICOLON; code = frame.charCodeAt(++at)) {
      if (code === SEMICOLON) earlier = number;
      number = code === SEMICOLON ? 0 : number * 10 + code - ZERO;
    }
    const final = frame[at];
    // blessed says when the style changes, but only the cell holds an exact colour.
    if (final === 'm')
      pen = penOf(at === start + 2 ? PLAIN : (lines[y - 1]?.[x - 1]?.[0] ?? PLAIN));
    if (final === 'C') x += number;
    if (final === 'H') {
      y = earlier;
      x = number;
    }
    return at + 1;
  }

  for (let index = 0; index < frame.length;) {
    const start = index;
    while (index < frame.length && frame.charCodeAt(index) !== ESCAPE) index++;
    if (index > start) add(frame.slice(start, index));
    else index = obey(index);
  }
  return strokes;
}

function moveCursor(from: Stroke | undefined, to: Stroke, columns: number): string {
  // After writing in the last column, terminals disagree on where the cursor is.
  const absolute = `\x1b[${to.y};${to.x}H`;
  if (!from || from.end > columns || to.y < from.y || to.y > from.y + 1) return absolute;
  const gap = to.x - from.end;
  if (gap < 0 && to.y === from.y) return absolute;
  const back = gap > -4 ? '\b'.repeat(Math.max(0, -gap)) : `\x1b[${-gap}D`;
  const relative = (gap > 0 ? `\x1b[${gap === 1 ? '' : gap}C` : back) + (to.y > from.y ? DOWN : '');
  return relative.length < absolute.length ? relative : absolute;
}

/**
 * Rewrites one of blessed's frames to draw the same in far fewer bytes. blessed goes row by row and
 * restates both colours at every change. Moving the cursor is cheaper, so this draws pen by pen.
 */
export function shorten(frame: string, lines: Lines): string {
  const columns = lines[0]?.length ?? 0;
  let out = '';
  let last: Stroke | undefined;
  // Pens that share an ink follow one another, so that it is said once.
  const byInk = [...strokesByPen(frame, lines)].sort(([a], [b]) => a.ink - b.ink);
  for (const [pen, strokes] of byInk) {
    out += changePen(last?.pen ?? PLAIN_PEN, pen);
    for (const stroke of strokes) {
      out += moveCursor(last, stroke, columns) + stroke.text;
      last = stroke;
    }
  }
  return out + changePen(last?.pen ?? PLAIN_PEN, PLAIN_PEN);
}
