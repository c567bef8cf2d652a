/** Reads a board that was drawn in a spreadsheet, where an empty cell is an empty square. */
import { MAX_BOARD_SIDE } from '.';
import { quoted } from '../../core/suggest';
import { GROUND } from '../../engine/terrain';
import { FileError, LINE_END } from '../text-file';
import type { BoardLines, Line } from './lines';

export interface Square {
  symbol: string;
  column: number;
}

export interface Row {
  line: Line;
  squares: Square[];
}

const SEPARATORS = [',', ';'];
/** Excel's note of the separator. */
const SEPARATOR_LINE = /^sep=[,;\t]$/m;
const QUOTED_BESIDE_A_TAB = /(?<=\t)"[^"\s]?"(?=\t|$)|^"[^"\s]?"(?=\t)/gmu;
const isOneSquare = (cell: string): boolean => /^\S?$/u.test(cell.trim());
const allEqual = (values: readonly number[]): boolean => new Set(values).size <= 1;
/** Spaces stand in for the quotes, so that columns stay where they were. */
const unquoted = (cell: string): string => cell.replace(/^( *)"([^"]*)"( *)$/, '$1 $2 $3');

/** Otherwise a row with one overfull cell would be read as text, and its commas would be blamed. */
function refuseLongCell(file: string, cells: readonly string[], line: number): void {
  const squares = cells.filter((cell) => /^[.#@]$/.test(cell.trim()));
  const long = cells.findIndex((cell) => !isOneSquare(cell));
  if (long < 0 || squares.length < 2 || /[=:]|\/\/|→/.test(cells.join())) return;
  const column = cells.slice(0, long).join('').length + long + 1;
  const problem = `a cell is one square, so it cannot hold ${quoted(cells[long]?.trim() ?? '')}`;
  throw new FileError(file, { line, column }, problem, 'bad-board');
}

/**
 * Turns comma-separated cells into tab-separated ones. Commas may also be mistyped dots, as in
 * `@,,X` over `T,,T`, so rows that would line up that way are cells only in a .csv file.
 */
export function csvToTabs(file: string, given: string): string {
  const text = given
    .replace(SEPARATOR_LINE, '')
    .replace(QUOTED_BESIDE_A_TAB, (cell) => unquoted(cell));
  const isCsv = /\.csv$/i.test(file);
  for (const separator of SEPARATORS) {
    const isClaimed = new RegExp(`^[ \\t]*${separator} *[=:-]>? *\\p{L}`, 'mu').test(text);
    if (isClaimed || !text.includes(separator)) continue;
    const lines = text.split(LINE_END).map((line) => line.split(separator).map(unquoted));
    if (isCsv) lines.forEach((cells, index) => refuseLongCell(file, cells, index + 1));
    const grid = lines.filter((cells) => cells.length > 1 && cells.every(isOneSquare));
    if (grid.length < (isCsv ? 1 : 2)) continue;
    const linesUp = allEqual(grid.map((cells) => [...cells.join().trim()].length));
    const isFull = grid.every((cells) => cells.every((cell) => cell.trim()));
    const isPlain =
      allEqual(grid.map((cells) => cells.length)) &&
      (!linesUp || (isFull && grid.flat().length > 4));
    if (!isCsv && !isPlain) continue;
    const inGrid = new Set(grid);
    const tidy = (cells: string[]): string =>
      cells.slice(0, cells.findLastIndex((cell) => cell.trim()) + 1).join(separator);
    return lines.map((cells) => (inGrid.has(cells) ? cells.join('\t') : tidy(cells))).join('\n');
  }
  return text;
}

/** The rows, with those that hold nothing but tabs. One beside a title or a legend is only a gap. */
function withBlankRows({ rows, blanks, first, last }: BoardLines): Line[] {
  const [top = 0, bottom = 0] = [rows[0]?.number, rows.at(-1)?.number];
  const isRow = ({ number }: Line): boolean =>
    (number > top || top === first) && (number < bottom || bottom === last);
  return [...rows, ...blanks.filter(isRow)].sort((a, b) => a.number - b.number);
}

/** Whether the tabs only indent the rows and space their squares out. */
function isSpacedOut(table: readonly string[][], hasDots: boolean): boolean {
  const filled = table.map((cells) => cells.flatMap((cell, x) => (cell.trim() ? x : [])));
  const rows = hasDots ? filled.filter((row) => row.length > 0) : filled;
  const steps = rows.flatMap((row) => row.slice(1).map((x, index) => x - (row[index] ?? 0)));
  if (!allEqual(hasDots ? steps : [1, ...steps])) return false;
  const isAligned =
    allEqual(rows.map((row) => row[0] ?? -1)) && allEqual(rows.map((row) => row.length));
  return isAligned || (hasDots && !allEqual(table.map((cells) => cells.length)));
}

/** The rows of a table of cells, if that is what the lines are. `ground` is the empty square's symbols. */
export function tableRows(lines: BoardLines, ground: readonly string[]): Row[] | undefined {
  const rows = withBlankRows(lines).slice(0, MAX_BOARD_SIDE + 1);
  // One cell past the limit is enough for the row to be refused.
  const table = rows.map(({ tabbed }) => tabbed.split('\t', 2 * MAX_BOARD_SIDE + 1));
  const cells = table.flat();
  const hasDots = cells.some((cell) => ground.includes(cell.trim()));
  const hasTabs = lines.rows.some(({ tabbed }) => tabbed.includes('\t'));
  if (!hasTabs || !cells.every(isOneSquare) || isSpacedOut(table, hasDots)) return undefined;
  // Editors trim the tabs that end a line. Where dots are written, a short row is a mistake.
  const width = hasDots ? 0 : Math.max(...table.map((row) => row.length));
  return rows.map((line, y) => {
    const row = table[y] ?? [];
    let column = 1;
    const squares = Array.from({ length: Math.max(width, row.length) }, (_, x) => {
      const cell = row[x] ?? '';
      const square = {
        symbol: cell.trim() || GROUND,
        column: column + Math.max(0, cell.search(/\S/)),
      };
      column += [...cell].length + 1;
      return square;
    });
    return { line, squares };
  });
}
