/** Sorts the lines of a board file into a title, a legend and rows. */
import { type Content, entry, kindDef } from '../engine/defs/content';
import { FIXED_SYMBOLS, STANDARD_LEGEND } from './board';
import { LINE_END } from './file-error';

export interface Line {
  number: number;
  /** With every kind of space as a plain one, and none at the end. */
  text: string;
}

export interface LegendLine extends Line {
  symbol: string;
  kind: string;
  kindColumn: number;
}

export interface BoardLines {
  title?: string;
  legend: LegendLine[];
  rows: Line[];
  /** The first line past the limit, where reading stopped. */
  surplus?: Line;
}

/** Blank ones aside. */
export const MAX_LINES = 2000;
const LONGEST_TITLE_LINE = 1000;
export const ELLIPSIS = '…';
const LEGEND_LINE = /^( *(\S) *(=|:|->|-) *)(\p{L}[\p{L}\d _-]*)(?:\/\/.*)?$/u;
const TITLE_LINE = /^ *title *[=:] *(.*)$/i;
const HEADING_OR_FENCE = /^ *(?:(?:legend|key|board|map) *:|legend|```\w*)$/i;
const NEEDLESS_LEGEND =
  /^ *(?:\. *= *(?:empty|floor|ground)|# *= *(?:obstacle|wall)|@ *= *(?:player|you))$/i;

function linesOf(file: string): Line[] {
  const lines: Line[] = [];
  // Old DOS editors end a file with Ctrl-Z.
  const whole = file.endsWith('\x1a') ? file.slice(0, -1) : file;
  for (const [index, raw] of whole.split(LINE_END).entries()) {
    // Joining accents to their letters is slow on a long run of them, which no real text has.
    const text = (/\p{M}{8}/u.test(raw) ? raw : raw.normalize())
      .replace(/[\u200b\u2060\ufeff]/g, '')
      .replace(/\s/g, ' ')
      .trimEnd();
    if (text && lines.push({ number: index + 1, text }) > MAX_LINES) break;
  }
  return lines;
}

function asLegend(line: Line, content: Content): LegendLine | undefined {
  const [, before = '', symbol, mark, name = ''] = LEGEND_LINE.exec(line.text) ?? [];
  const kind = name.trim().toLowerCase().replace(/[ _]+/g, '-');
  // Other marks than = are common in titles, so they count only before a real kind.
  if (symbol === undefined || (mark !== '=' && !kindDef(content, kind))) return undefined;
  return { ...line, symbol, kind, kindColumn: [...before].length + 1 };
}

const squaresIn = (text: string): string[] => [
  ...text.replaceAll(' ', '').replaceAll(ELLIPSIS, '...'),
];

/** However few of its characters are right, a line that is shaped like a row is not a title. */
function looksLikeRow({ text }: Line, next: Line | undefined): boolean {
  if (!/[\p{L}\p{N}]/u.test(text)) return true;
  if (squaresIn(text).length !== squaresIn(next?.text ?? '').length) return false;
  const hasWord = /(\p{L})(?!\1)\p{L}/u.test(text);
  return !hasWord || /@|\.\S|\S#|#(?![\d ])/.test(text);
}

export function sortLines(file: string, content: Content): BoardLines {
  const lines = linesOf(file).map((line) => ({ line, legend: asLegend(line, content) }));
  const claimed = new Set(lines.map(({ legend }) => legend?.symbol));
  const isSymbol = (it: string): boolean =>
    FIXED_SYMBOLS.includes(it) ||
    claimed.has(it) ||
    'txe'.includes(it) ||
    entry(STANDARD_LEGEND, it) !== undefined;
  // A legend may claim = or /, and then a row can look like a legend line or a comment.
  const isRow = ({ text }: Line): boolean => squaresIn(text).every(isSymbol);

  const sorted: BoardLines = { legend: [], rows: [], surplus: lines[MAX_LINES]?.line };
  for (const { line, legend } of lines) {
    if (NEEDLESS_LEGEND.test(line.text)) continue;
    if (legend && (kindDef(content, legend.kind) || !isRow(line))) sorted.legend.push(legend);
    else if (isRow(line)) sorted.rows.push(line);
    else if (TITLE_LINE.test(line.text)) sorted.title = TITLE_LINE.exec(line.text)?.[1];
    else if (!HEADING_OR_FENCE.test(line.text) && !/^ *\/\//.test(line.text))
      sorted.rows.push(line);
  }

  const [first, second] = sorted.rows;
  if (
    first &&
    first.text.length <= LONGEST_TITLE_LINE &&
    sorted.title === undefined &&
    !looksLikeRow(first, second)
  ) {
    const characters = squaresIn(first.text);
    // In plain words, as in "Test", t, x and e are only letters.
    const isProse = /^ *\p{Lu}\p{Ll}[\p{L}\d ]*$/u.test(first.text) && !isRow(first);
    const symbols = characters.filter((it) => isSymbol(it) && !(isProse && 'txe'.includes(it)));
    if (symbols.length < characters.length / 2) {
      sorted.title = first.text.trim();
      sorted.rows.shift();
    }
  }
  return sorted;
}
