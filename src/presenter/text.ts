/** Measures, cuts and wraps text by terminal columns. */
import isFullwidth from 'is-fullwidth-code-point';
import { BoundedCache } from '../core/bounded-cache';

/** A stretch of text in one style. A line of mixed styles is a list of them. */
export interface Span {
  text: string;
  /** Colours and attributes, packed into a number by the front end. Plain text has 0. */
  style: number;
  click?(): void;
}

const isAsciiCode = (code: number): boolean => code >= 0x20 && code <= 0x7e;

/** Latin, punctuation, arrows, lines and shapes. */
const isNarrowCode = (code: number): boolean =>
  isAsciiCode(code) ||
  (code >= 0x2500 && code <= 0x25fc) ||
  (code >= 0xa1 && code <= 0x2ff && code !== 0xad) ||
  (code >= 0x2010 && code <= 0x2027) ||
  (code >= 0x2190 && code <= 0x22ff) ||
  (code >= 0x2660 && code <= 0x2667) ||
  code === 0x263c ||
  code === 0x2713;

/** Whether every character takes one column. A frame asks so often that a pattern is too slow. */
export function isNarrow(text: string): boolean {
  for (let at = 0; at < text.length; at++) if (!isNarrowCode(text.charCodeAt(at))) return false;
  return true;
}

const ASCII_STAND_INS: [string, string][] = [
  ['─━═╌–—−', '-'],
  ['│┃║', '|'],
  ['┌┐└┘├┤┬┴┼╭╮╰╯╔╗╚╝†±', '+'],
  ['█▓▒■▀▄▌▐▅▆▇', '#'],
  ['·∙', '.'],
  ['░', ':'],
  ['▁▂▃', '_'],
  ['♥●•★◆♦☼', '*'],
  ['○◇♡°', 'o'],
  ['↑▲', '^'],
  ['↓▼', 'v'],
  ['←◄◀‹«≤', '<'],
  ['→►▶▸›»≥', '>'],
  ['↖↘', '\\'],
  ['↗↙', '/'],
  ['×', 'x'],
  ['✓', '`'],
  // A figure that was cut short must not seem to end in a full stop.
  ['≈…', '~'],
  ['♣♠', '&'],
  ['‘’', "'"],
  ['“”', '"'],
  ['\xa0', ' '],
];
const ASCII = new Map(
  ASCII_STAND_INS.flatMap(([fancy, plain]) => [...fancy].map((one) => [one, plain] as const)),
);

/** The one ASCII character that stands in for `character` outside UTF-8. */
export function toAscii(character: string): string {
  const plain = ASCII.get(character) ?? character.normalize('NFD').charAt(0);
  return plain >= ' ' && plain <= '~' ? plain : '?';
}

/** The columns that one of `characters`' results takes. East Asian letters and emoji take two. */
export function columnsOf(character: string): 1 | 2 {
  const code = character.codePointAt(0) ?? 0;
  if (code < 0x1100 || isNarrow(character)) return 1;
  return isFullwidth(code) || /^(?!\p{RI})\p{Emoji_Presentation}/u.test(character) ? 2 : 1;
}

/**
 * Splits text into what each cell shows. Combining marks stay with their letter. Control codes go,
 * as do joiners and variation selectors, on whose width terminals disagree.
 */
export function characters(text: string): string[] {
  if (isNarrow(text)) return text.split('');
  const visible = text
    .replace(/[\t\n\r\u2028\u2029]/g, ' ')
    .replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Variation_Selector}\p{Emoji_Modifier}]/gu, '')
    .normalize();
  return visible.match(/[^\p{Mn}\p{Me}][\p{Mn}\p{Me}]{0,3}/gu) ?? [];
}

export function textWidth(text: string): number {
  if (isNarrow(text)) return text.length;
  return characters(text).reduce((sum, character) => sum + columnsOf(character), 0);
}

export const spansWidth = (spans: readonly Span[]): number =>
  spans.reduce((width, { text }) => width + textWidth(text), 0);

/** Cuts text into pieces of at most `width` columns. */
function chop(text: string, width: number): string[] {
  const pieces: string[] = [];
  let piece = '';
  let used = 0;
  for (const character of characters(text)) {
    if (used > 0 && used + columnsOf(character) > width) {
      pieces.push(piece);
      [piece, used] = ['', 0];
    }
    piece += character;
    used += columnsOf(character);
  }
  return [...pieces, piece];
}

/** Shortens text to `width` columns, ending with an ellipsis if anything was cut. */
export function truncate(text: string, width: number): string {
  if (textWidth(text) <= width) return text;
  const [kept = ''] = chop(text, width - 1);
  return width < 1 ? '' : `${textWidth(kept) < width ? kept : ''}…`;
}

export const padEnd = (text: string, width: number): string =>
  text + ' '.repeat(Math.max(0, width - textWidth(text)));

export const padStart = (text: string, width: number): string =>
  ' '.repeat(Math.max(0, width - textWidth(text))) + text;

/** The columns from one of these parts to the next space. */
function wordWidth(parts: readonly Span[], from: number): number {
  let end = from;
  while (parts[end]?.text.startsWith(' ') === false) end++;
  return spansWidth(parts.slice(from, end));
}

/** Word-wraps styled text. Lines after the first are indented by `indent` columns. */
export function wrapSpans(spans: readonly Span[], width: number, indent = 0): Span[][] {
  let line: Span[] = [];
  const lines = [line];
  let used = 0;
  let gap = '';
  const room = Math.max(1, width - indent);
  const parts = spans.flatMap(({ text, style }) =>
    (text.match(/ +|[^ ]+/g) ?? []).map((part) => ({ text: part, style })),
  );
  parts.forEach(({ text, style }, index) => {
    if (text.startsWith(' ')) return void (gap += text);
    // A word that changes style, as a key does before its comma, stays on one line if it can.
    const whole = gap ? wordWidth(parts, index) : Infinity;
    for (const piece of textWidth(text) > room ? chop(text, room) : [text]) {
      if (used + gap.length + (whole <= room ? whole : textWidth(piece)) > width) {
        if (used > 0) lines.push((line = []));
        [used, gap] = [0, ' '.repeat(indent)];
      }
      const previous = line.at(-1);
      if (previous?.style === style) previous.text += gap + piece;
      else line.push({ text: gap + piece, style });
      used += gap.length + textWidth(piece);
      gap = '';
    }
  });
  return lines;
}

/** Every frame wraps the same lines of the log again. */
const wrapped = new BoundedCache<readonly string[]>(256);

/** Word-wraps plain text; a newline starts a new paragraph. */
export function wrap(text: string, width: number, indent = 0): string[] {
  const lines = wrapped.get(`${width} ${indent} ${text}`, () =>
    text
      .split('\n')
      .flatMap((paragraph) => wrapSpans([{ text: paragraph, style: 0 }], width, indent))
      .map((line) => line[0]?.text ?? ''),
  );
  return [...lines];
}

/** Text from a player or a file, fit to print: nothing in it can act on a terminal. */
export const printable = (text: string): string => text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, '?');
