/** Sorts the lines of a board file into a title, a legend and rows. */
import { FIXED_SYMBOLS, STANDARD_LEGEND } from '.';
import { type Content, entry, kindDef } from '../../engine/defs/content';
import { LINE_END } from '../text-file';
import { legendEntries, type LegendEntry } from './legend';

export interface Line {
  number: number;
  /** With every kind of space as a plain one, and none at the end. */
  text: string;
  /** With its tabs, and nothing trimmed. */
  tabbed: string;
}

export interface BoardLines {
  title?: string;
  legend: LegendEntry[];
  rows: Line[];
  /** Lines with tabs and nothing else, which in a table are rows. */
  blanks: Line[];
  /** The numbers of the first and last lines with anything on them, code fences aside. */
  first?: number;
  last?: number;
  /** The first line past the limit, where reading stopped. */
  firstExcessLine?: Line;
}

/** Blank lines do not count. */
export const MAX_LINES = 2000;
const LONGEST_TITLE_LINE = 1000;
export const ELLIPSIS = '…';
const TITLE_LINE = /^ *title *[=:] *(.*)$/i;
const HEADING_OR_FENCE = /^ *(?:(?:legend|key|board|map) *:|legend|```\w*)$/i;

function linesOf(file: string): { lines: Line[]; blanks: Line[] } {
  const lines: Line[] = [];
  const blanks: Line[] = [];
  // Old DOS editors end a file with Ctrl-Z.
  const whole = file.endsWith('\x1a') ? file.slice(0, -1) : file;
  for (const [index, raw] of whole.split(LINE_END).entries()) {
    // Joining accents to their letters is slow on a long run of them, which no real text has.
    const tabbed = (/\p{M}{8}/u.test(raw) ? raw : raw.normalize()).replace(
      /[\u200b\u2060\ufeff]/g,
      '',
    );
    const line = { number: index + 1, text: tabbed.replace(/\s/g, ' ').trimEnd(), tabbed };
    if (line.text && lines.push(line) > MAX_LINES) break;
    if (!line.text && tabbed.includes('\t') && blanks.length < MAX_LINES) blanks.push(line);
  }
  return { lines, blanks };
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

export function classifyLines(file: string, content: Content): BoardLines {
  const { lines: written, blanks } = linesOf(file);
  const lines = written.map((line) => ({
    line,
    legend: legendEntries(line.text, line.number, content),
  }));
  const claimed = new Set(lines.flatMap(({ legend }) => legend.map(({ symbol }) => symbol)));
  const isSymbol = (it: string): boolean =>
    FIXED_SYMBOLS.includes(it) ||
    claimed.has(it) ||
    'txe'.includes(it) ||
    entry(STANDARD_LEGEND, it) !== undefined;
  // A legend may claim = or /, and then a row can look like a legend line or a comment.
  const isRow = ({ text }: Line): boolean => squaresIn(text).every(isSymbol);

  const numbers = written.filter(({ text }) => !text.includes('```')).map(({ number }) => number);
  const sorted: BoardLines = {
    legend: [],
    rows: [],
    blanks,
    first: numbers[0],
    last: numbers.at(-1),
    firstExcessLine: lines[MAX_LINES]?.line,
  };
  for (const { line, legend } of lines) {
    const namesKind = legend.some(({ kind, standsFor }) => standsFor ?? kindDef(content, kind));
    if (namesKind || (legend.length > 0 && !isRow(line))) sorted.legend.push(...legend);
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
