import { type Board, BoardError, MAX_BOARD_SIDE, TOO_LARGE } from '.';
import { quoted } from '../../core/suggest';
import type { Content } from '../../engine/defs/content';
import { GROUND } from '../../engine/terrain';
import {
  FileError,
  type FilePosition,
  positionAt,
  SAVE_AS_UTF8,
  UNDECODED_CHARACTER,
} from '../text-file';
import { csvToTabs, type Row, type Square, tableRows } from './cells';
import { type LegendEntry, legendFault } from './legend';
import { classifyLines, ELLIPSIS, type Line, MAX_LINES } from './lines';

export interface BoardFile {
  title?: string;
  board: Board;
}

type Legend = ReadonlyMap<string, LegendEntry>;
type Refuse = (place: FilePosition | undefined, problem: string) => never;

const MAX_TITLE_LENGTH = 80;
const COMMENT_LINES = /^ *\/\/.*/gm;
const AS_TITLE = "If this line is a title, begin it with 'title:'";

function readLegend(lines: readonly LegendEntry[], refuse: Refuse): Legend {
  const legend = new Map<string, LegendEntry>();
  for (const line of lines) {
    const earlier = legend.get(line.symbol);
    if (earlier && (earlier.standsFor ?? earlier.kind) !== (line.standsFor ?? line.kind)) {
      const problem = `line ${earlier.number} already makes ${quoted(line.symbol)} ${quoted(earlier.kind)}; use another character`;
      refuse({ line: line.number, column: line.kindColumn }, problem);
    }
    legend.set(line.symbol, line);
  }
  return legend;
}

/** The standard symbol for one that the file uses: an alias from its legend, or t, x or e. */
function standardSymbol(symbol: string, legend: Legend): string {
  const given = legend.get(symbol);
  if (given) return given.standsFor ?? symbol;
  return 'txe'.includes(symbol) ? symbol.toUpperCase() : symbol;
}

/** Stops one square past the limit, which is enough for the row to be refused. */
function readRow({ text }: Line, legend: Legend): Square[] {
  const squares: Square[] = [];
  let column = 0;
  for (const character of text) {
    column++;
    if (squares.length > MAX_BOARD_SIDE) break;
    if (character === ' ') continue;
    const symbols = character === ELLIPSIS && !legend.has(character) ? '...' : character;
    for (const symbol of symbols) squares.push({ symbol, column });
  }
  return squares;
}

/** Spaces go between all of a row's squares or none; otherwise one may be meant as a square. */
function strayColumn(row: readonly Square[]): number | undefined {
  const steps = row.slice(1).map(({ column }, index) => column - (row[index]?.column ?? 0));
  const gap = row[steps.findIndex((step) => step > 1)];
  return gap && steps.includes(1) ? gap.column + 1 : undefined;
}

/**
 * Reads the text of a board file. `check` validates the board for its game, and any BoardError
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
  const undecoded = text
    .replace(COMMENT_LINES, (it) => ' '.repeat(it.length))
    .search(UNDECODED_CHARACTER);
  if (undecoded >= 0) refuse(positionAt(text, undecoded), SAVE_AS_UTF8);
  const lines = classifyLines(csvToTabs(file, text), content);
  const surplus = lines.rows[MAX_BOARD_SIDE];
  if (surplus) refuse({ line: surplus.number, column: 1 }, TOO_LARGE);
  if (lines.firstExcessLine)
    refuse(
      { line: lines.firstExcessLine.number, column: 1 },
      `a board file has at most ${MAX_LINES} lines`,
    );
  const legend = readLegend(lines.legend, refuse);
  for (const { number, text: row } of lines.rows) {
    // Where the legend gives = or : to a kind, a row may have them.
    const problem = [...'=:→'].some((it) => legend.has(it) && row.includes(it))
      ? undefined
      : legendFault(row);
    if (problem) refuse({ line: number, column: 1 }, problem);
  }
  const entries = [...legend.values()];
  const ground = entries.filter(({ standsFor }) => standsFor === GROUND).map((it) => it.symbol);
  const table = tableRows(lines, [GROUND, ...ground]);
  const rows: Row[] = table ?? lines.rows.map((line) => ({ line, squares: readRow(line, legend) }));
  const kinds = entries
    .filter(({ standsFor }) => !standsFor)
    .map((it) => [it.symbol, it.kind] as const);
  const board = {
    rows: rows.map(({ squares }) =>
      squares.map((it) => standardSymbol(it.symbol, legend)).join(''),
    ),
    ...(kinds.length > 0 && { legend: Object.fromEntries(kinds) }),
  };

  const refuseSquare = (y: number, column: number, problem: string): never => {
    const { number = 1, text: row = '' } = rows[y]?.line ?? {};
    const mayBeTitle = y === 0 && lines.title === undefined && /\p{L}{3}/u.test(row);
    const stop = problem.endsWith('?') ? '' : '.';
    return refuse({ line: number, column }, mayBeTitle ? `${problem}${stop} ${AS_TITLE}` : problem);
  };
  for (const [y, { squares }] of rows.entries()) {
    const column = table ? undefined : strayColumn(squares);
    if (column) refuseSquare(y, column, "a space is not a square; write '.' for an empty one");
  }
  try {
    check(board);
  } catch (error) {
    if (!(error instanceof BoardError)) throw error;
    const { at, problem } = error;
    if (typeof at === 'object') {
      const row = rows[at.y]?.squares ?? [];
      refuseSquare(at.y, row[at.x]?.column ?? (row.at(-1)?.column ?? 0) + 1, problem);
    }
    const line = lines.legend.find(({ symbol }) => symbol === at);
    refuse(line && { line: line.number, column: line.kindColumn }, problem);
  }
  const title = lines.title?.replace(/\p{C}/gu, '').slice(0, MAX_TITLE_LENGTH);
  return { board, ...(title && { title }) };
}
