import type { Point } from '../core/grid';
import { InputError } from '../core/input-error';
import { type Content, entry, kindDef } from '../engine/content';
import { GROUND, OBSTACLE } from '../engine/terrain';

export const MAX_BOARD_SIDE = 200;
export const PLAYER = '@';
export const STANDARD_LEGEND: Readonly<Record<string, string>> = {
  T: 'trap',
  X: 'treasure',
  E: 'enemy',
  b: 'stupid-bug',
  B: 'smart-bug',
};

/** A board as it is written: rows of characters, and the kinds that other characters stand for. */
export interface Board {
  rows: readonly string[];
  legend?: Readonly<Record<string, string>>;
}

export interface Placement {
  kind: string;
  at: Point;
}

export interface BoardLayout {
  width: number;
  height: number;
  tiles: string;
  player: Point;
  placements: Placement[];
}

/** `at` is the square at fault, so that a file reader can name its own line and column. */
export class BoardError extends InputError {
  constructor(
    readonly problem: string,
    readonly at?: Point,
  ) {
    super(at ? `row ${at.y + 1}, column ${at.x + 1}: ${problem}` : problem, 'bad-board');
  }
}

const quoted = (text: string): string => JSON.stringify(text.slice(0, 40));

function checkLegend(
  { legend = {} }: Board,
  content: Content,
  canPlace: (kind: string) => boolean,
): void {
  for (const [symbol, kind] of Object.entries(legend)) {
    if ([...symbol].length !== 1 || [GROUND, OBSTACLE, PLAYER].includes(symbol)) {
      throw new BoardError(
        `the legend cannot define ${quoted(symbol)}: use one character other than . # @`,
      );
    }
    if (!canPlace(kind)) throw new BoardError(`${content.name} has no kind ${quoted(kind)}`);
  }
}

function squaresOf({ rows }: Board): string[][] {
  const tooLarge = `a board is at most ${MAX_BOARD_SIDE} by ${MAX_BOARD_SIDE} squares`;
  // A character may take two code units, so this refuses only what is certainly too long.
  if (rows.length > MAX_BOARD_SIDE || rows.some((row) => row.length > 2 * MAX_BOARD_SIDE))
    throw new BoardError(tooLarge);
  const squares = rows.map((row) => [...row]);
  const width = squares[0]?.length ?? 0;
  if (width === 0) throw new BoardError('the board has no squares');
  if (width > MAX_BOARD_SIDE) throw new BoardError(tooLarge);
  for (const [y, { length }] of squares.entries()) {
    if (length !== width) {
      throw new BoardError(`this row has ${length} squares, but the first has ${width}`, {
        x: Math.min(length, width),
        y,
      });
    }
  }
  return squares;
}

/** Checks a board against a game's kinds, and says what goes where. */
export function layOut(board: Board, content: Content, reserved: readonly string[]): BoardLayout {
  const canPlace = (kind: string): boolean =>
    kindDef(content, kind) !== undefined && !reserved.includes(kind);
  const squares = squaresOf(board);
  checkLegend(board, content, canPlace);
  const placements: Placement[] = [];
  let player: Point | undefined;
  for (const [y, row] of squares.entries()) {
    for (const [x, symbol] of row.entries()) {
      if (symbol === GROUND || symbol === OBSTACLE) continue;
      const at = { x, y };
      if (symbol === PLAYER) {
        if (player) throw new BoardError('a second player @; a board needs exactly one', at);
        player = at;
        continue;
      }
      const kind = entry(board.legend, symbol) ?? entry(STANDARD_LEGEND, symbol);
      if (kind === undefined) throw new BoardError(`unknown character ${quoted(symbol)}`, at);
      if (!canPlace(kind)) throw new BoardError(`${content.name} has no kind ${quoted(kind)}`, at);
      placements.push({ kind, at });
    }
  }
  if (!player) throw new BoardError('the board has no player @');
  const tiles = squares.flat().map((symbol) => (symbol === OBSTACLE ? OBSTACLE : GROUND));
  return {
    width: tiles.length / squares.length,
    height: squares.length,
    tiles: tiles.join(''),
    player,
    placements,
  };
}
