import { textWidth } from './text';

const [ESCAPE, BRACKET, ZERO, SEMICOLON] = [0x1b, 0x5b, 0x30, 0x3b];
const COLOURS = /^((?:[1-8](?:;|$))*)(48;5;\d+|4\d|10\d)?;?(38;5;\d+|3\d|9\d)?$/;
const SPACES = /^ +$/;
const BACK_AND_DOWN = '\b\x1bD';

/** Each part as the parameters that set it. */
interface Pen {
  attributes: string;
  background: string;
  foreground: string;
}

const PLAIN_PEN: Pen = { attributes: '', background: '49', foreground: '39' };
const pens = new Map<string, Pen>();

function penOf(parameters: string): Pen {
  let pen = pens.get(parameters);
  if (!pen) {
    const [, attributes = '', background = '49', foreground = '39'] =
      COLOURS.exec(parameters) ?? [];
    pens.set(
      parameters,
      (pen = { attributes: attributes.replace(/;$/, ''), background, foreground }),
    );
  }
  return pen;
}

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

function strokesByPen(frame: string): Map<Pen, Stroke[]> {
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
    if (final === 'm') pen = at === start + 2 ? PLAIN_PEN : penOf(frame.slice(start + 2, at));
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
  const isBelow = from?.y === to.y - 1 && from.end === to.x + 1 && from.end <= columns;
  if (isBelow) return BACK_AND_DOWN;
  const gap = from?.y === to.y ? to.x - from.end : -1;
  if (gap < 0) return `\x1b[${to.y};${to.x}H`;
  return gap === 0 ? '' : `\x1b[${gap === 1 ? '' : gap}C`;
}

/**
 * Rewrites one of blessed's frames to draw the same in far fewer bytes. blessed goes row by row and
 * restates both colours at every change. Moving the cursor is cheaper, so this draws pen by pen.
 */
export function shorten(frame: string, columns: number): string {
  let out = '';
  let last: Stroke | undefined;
  for (const [pen, strokes] of strokesByPen(frame)) {
    out += changePen(last?.pen ?? PLAIN_PEN, pen);
    for (const stroke of strokes) {
      out += moveCursor(last, stroke, columns) + stroke.text;
      last = stroke;
    }
  }
  return out + changePen(last?.pen ?? PLAIN_PEN, PLAIN_PEN);
}
