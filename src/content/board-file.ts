import { type Content, entry } from '../engine/defs/content';
import { type Board, BoardError, MAX_BOARD_SIDE, TOO_LARGE } from './board';
import { ELLIPSIS, type LegendLine, type Line, MAX_LINES, sortLines } from './board-lines';
import { FileError, type Place } from './file-error';
import { quoted } from './suggest';

export interface BoardFile {
  title?: string;
  board: Board;
}

interface Square {
  symbol: string;
  column: number;
}

type Refuse = (place: Place | undefined, problem: string) => never;

const MAX_TITLE_LENGTH = 80;
const AS_TITLE = "If this line is a title, begin it with 'title:'";

function readLegend(lines: readonly LegendLine[], refuse: Refuse): Record<string, string> {
  const legend = new Map<string, LegendLine>();
  for (const line of lines) {
    const earlier = legend.get(line.symbol);
    if (earlier && earlier.kind !== line.kind) {
      const problem = `line ${earlier.number} already makes ${quoted(line.symbol)} ${quoted(earlier.kind)}; use another character`;
      refuse({ line: line.number, column: line.kindColumn }, problem);
    }
    legend.set(line.symbol, line);
  }
  return Object.fromEntries([...legend].map(([symbol, { kind }]) => [symbol, kind]));
}

/** Stops one square past the limit, which is enough for the row to be refused. */
function readRow({ text }: Line, legend: Record<string, string>): Square[] {
  const squares: Square[] = [];
  let column = 0;
  for (const character of text) {
    column++;
    if (squares.length > MAX_BOARD_SIDE) break;
    if (character === ' ') continue;
    let symbols = character;
    if (entry(legend, character) === undefined) {
      if (character === ELLIPSIS) symbols = '...';
      else if ('txe'.includes(character)) symbols = character.toUpperCase();
    }
    for (const symbol of symbols) squares.push({ symbol, column });
  }
  return squares;
}

/** Spaces go between all of a row's squares or none; otherwise one may be meant as a square. */
function strayGap(row: readonly Square[]): number | undefined {
  const steps = row.slice(1).map(({ column }, index) => column - (row[index]?.column ?? 0));
  const gap = row[steps.findIndex((step) => step > 1)];
  return gap && steps.includes(1) ? gap.column + 1 : undefined;
}

/**
 * Reads the text of a board file. `check` holds the board against its game, and any BoardError
 * that it throws is given its line and column.
 */
export function parseBoardFile(
  file: string,
  text: string,
  content: Content,
  check: (board: Board) => void,
): BoardFile {
  const refuse: Refuse = (place, problem) => {
    throw new FileError(file, place, problem, 'bad-board');
  };
  const lines = sortLines(text, content);
  const surplus = lines.rows[MAX_BOARD_SIDE];
  if (surplus) refuse({ line: surplus.number, column: 1 }, TOO_LARGE);
  if (lines.surplus)
    refuse(
      { line: lines.surplus.number, column: 1 },
      `a board file has at most ${MAX_LINES} lines`,
    );
  const legend = readLegend(lines.legend, refuse);
  const rows = lines.rows.map((line) => readRow(line, legend));
  const board = {
    rows: rows.map((row) => row.map(({ symbol }) => symbol).join('')),
    ...(lines.legend.length > 0 && { legend }),
  };

  const refuseSquare = (y: number, column: number, problem: string): never => {
    const { number = 1, text: row = '' } = lines.rows[y] ?? {};
    const mayBeTitle = y === 0 && lines.title === undefined && /\p{L}{3}/u.test(row);
    const stop = problem.endsWith('?') ? '' : '.';
    return refuse({ line: number, column }, mayBeTitle ? `${problem}${stop} ${AS_TITLE}` : problem);
  };
  for (const [y, row] of rows.entries()) {
    const column = strayGap(row);
    if (column) refuseSquare(y, column, "a space is not a square; write '.' for an empty one");
  }
  try {
    check(board);
  } catch (error) {
    if (!(error instanceof BoardError)) throw error;
    const { at, problem } = error;
    if (typeof at === 'object') {
      const row = rows[at.y] ?? [];
      refuseSquare(at.y, row[at.x]?.column ?? (row.at(-1)?.column ?? 0) + 1, problem);
    }
    const line = lines.legend.find(({ symbol }) => symbol === at);
    refuse(line && { line: line.number, column: line.kindColumn }, problem);
  }
  const title = lines.title?.replace(/\p{C}/gu, '').slice(0, MAX_TITLE_LENGTH);
  return { board, ...(title && { title }) };
}
