/* eslint-disable no-control-regex */
const CODE = /\x1b(?:\[([\d;]*)([mHC])|[78])/g;
const COLOURS = /^((?:[1-8](?:;|$))*)(48;5;\d+|4\d|10\d)?;?(38;5;\d+|3\d|9\d)?$/;
/* eslint-enable no-control-regex */

interface Pen {
  attributes: string;
  background: string;
  foreground: string;
}

const pens = new Map<string, Pen>();

function penOf(parameters: string): Pen {
  let pen = pens.get(parameters);
  if (!pen) {
    const [, attributes = '', background = '49', foreground = '39'] =
      COLOURS.exec(parameters) ?? [];
    pens.set(parameters, (pen = { attributes, background, foreground }));
  }
  return pen;
}

/** The shortest code that takes the terminal from one of blessed's colour codes to another. */
function changePen(from: string, to: string): string {
  if (from === to) return '';
  const [old, wanted] = [penOf(from), penOf(to)];
  if (to === '') return '\x1b[m';
  if (old.attributes !== wanted.attributes) return `\x1b[${withAttributes(wanted, old)}m`;
  if (old.background === wanted.background) return `\x1b[${wanted.foreground}m`;
  if (old.foreground === wanted.foreground) return `\x1b[${wanted.background}m`;
  return `\x1b[${wanted.background};${wanted.foreground}m`;
}

/** Attributes can only be dropped by a reset, after which the colours must be said again. */
function withAttributes(wanted: Pen, old: Pen): string {
  const base = old.attributes ? penOf('') : old;
  const background = wanted.background === base.background ? '' : wanted.background;
  const foreground = wanted.foreground === base.foreground ? '' : wanted.foreground;
  const reset = old.attributes ? '0' : '';
  return [reset, wanted.attributes.replace(/;$/, ''), background, foreground]
    .filter(Boolean)
    .join(';');
}

/**
 * Rewrites one of blessed's frames to draw the same in about half the bytes. blessed resets and
 * restates both colours at every change, and moves the cursor twice for each row.
 */
export function shorten(frame: string): string {
  let out = '';
  let pen = '';
  let wantedPen = '';
  let place = '';
  let skip = 0;
  let index = 0;

  function print(text: string): void {
    if (place) {
      const [row, column = 1] = place.split(';');
      out += `\x1b[${row};${Number(column) + skip}H`;
    } else if (skip > 0) {
      out += skip === 1 ? '\x1b[C' : `\x1b[${skip}C`;
    }
    out += changePen(pen, wantedPen) + text;
    pen = wantedPen;
    place = '';
    skip = 0;
  }

  CODE.lastIndex = 0;
  for (let code = CODE.exec(frame); code; code = CODE.exec(frame)) {
    if (code.index > index) print(frame.slice(index, code.index));
    index = CODE.lastIndex;
    const parameters = code[1] ?? '';
    if (code[2] === 'm') wantedPen = parameters;
    else if (code[2] === 'C') skip += Number(parameters);
    else if (code[2] === 'H') [place, skip] = [parameters, 0];
  }
  if (index < frame.length) print(frame.slice(index));
  return out + changePen(pen, '');
}
