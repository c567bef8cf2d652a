import type { Point } from '../../core/grid';
import { InputError } from '../../core/input-error';
import { type Content, entry, kindDef, tileId } from '../../engine/defs/content';
import { GROUND, OBSTACLE } from '../../engine/terrain';
import type { Placement } from '../../systems/spawn';
import { quoted, suggestion } from '../../core/suggest';

export const MAX_BOARD_SIDE = 200;
export const PLAYER = '@';
export const FIXED_SYMBOLS: readonly string[] = [GROUND, OBSTACLE, PLAYER];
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

export interface BoardLayout {
  width: number;
  height: number;
  tiles: string;
  player: Point;
  placements: Placement[];
}

/** `at` is the square or the legend's symbol at fault, so that a file's reader can name the line. */
export class BoardError extends InputError {
  constructor(
    readonly problem: string,
    readonly at?: Point | string,
  ) {
    const where = typeof at === 'object' ? `row ${at.y + 1}, column ${at.x + 1}: ` : '';
    super(where + problem, 'bad-board');
  }
}

export const TOO_LARGE = `a board is at most ${MAX_BOARD_SIDE} by ${MAX_BOARD_SIDE} squares`;

/** What people type by mistake for each symbol. */
const LOOKALIKES: Readonly<Record<string, string>> = {
  [GROUND]: ' ,_-·•。．0',
  [OBSTACLE]: '|+█■♯＃1',
  [PLAYER]: 'Pp＠',
  T: 't^Т',
  X: 'x$×Х',
  E: 'eЕ',
};

export function placeableKinds(content: Content, reserved: readonly string[]): string[] {
  const { creatures, items, features, materials } = content;
  const tiles = materials ? Object.values(content.tiles).map(tileId) : [];
  const kinds = new Set<string>();
  for (const table of [creatures, items, features, materials])
    for (const kind in table) kinds.add(kind);
  for (const tile of tiles) kinds.add(tile);
  return [...kinds].filter((kind) => !reserved.includes(kind));
}

export const ON_SEPARATOR = /[ -]on[ -]/;

/** What a legend's entry puts on a square, from the top: "troll on straw" is two kinds. */
function kindsOnSquare(written: string, kinds: readonly string[]): string[] {
  if (!written.includes('on')) return [written];
  const parts = written.split(ON_SEPARATOR);
  return parts.length === 2 && !kinds.includes(written) ? parts : [written];
}

function checkLegend({ legend = {} }: Board, content: Content, kinds: readonly string[]): void {
  const game = content.name;
  const grounds = kinds.filter((kind) => entry(content.materials, kind) ?? !kindDef(content, kind));
  for (const [symbol, kind] of Object.entries(legend)) {
    if ([...symbol].length !== 1 || FIXED_SYMBOLS.includes(symbol)) {
      const problem = `the legend cannot define ${quoted(symbol)}; use one character other than . # @`;
      throw new BoardError(problem, symbol);
    }
    for (const part of kindsOnSquare(kind, kinds)) {
      if (part !== kind && kind.endsWith(part) && !grounds.includes(part))
        throw new BoardError(
          `only a material or a tile can come after 'on', not ${quoted(part)}`,
          symbol,
        );
      if (kinds.includes(part)) continue;
      throw new BoardError(
        `${game} has no kind ${quoted(part)}; ${suggestion(part, kinds)}`,
        symbol,
      );
    }
  }
}

function squaresOf({ rows }: Board): string[][] {
  if (rows.length > MAX_BOARD_SIDE) throw new BoardError(TOO_LARGE, { x: 0, y: MAX_BOARD_SIDE });
  const squares = rows.map((row, y) => {
    // A character may take two code units; the rest of a longer row is never looked at.
    const symbols = [...row.slice(0, 2 * MAX_BOARD_SIDE + 1)];
    if (symbols.length > MAX_BOARD_SIDE) throw new BoardError(TOO_LARGE, { x: MAX_BOARD_SIDE, y });
    return symbols;
  });
  if (squares.every((row) => row.length === 0)) throw new BoardError('the board has no squares');
  return squares;
}

/** The width that most rows have, so that the odd row gets the blame even if it is the first. */
function checkedWidth(squares: readonly string[][]): number {
  const widths = squares.map((row) => row.length);
  const votes = (width: number): number => widths.filter((other) => other === width).length;
  const usual = widths.reduce((best, width) => (votes(width) > votes(best) ? width : best));
  for (const [y, width] of widths.entries()) {
    if (width === usual) continue;
    const fix = width < usual ? `add ${usual - width}` : `remove ${width - usual}`;
    const others = votes(usual) > 1 ? 'the others have' : 'the first has';
    const problem = `this row has ${width} square${width === 1 ? '' : 's'}, but ${others} ${usual}; ${fix}`;
    throw new BoardError(problem, { x: Math.min(width, usual), y });
  }
  return usual;
}

/** Other games' grids mark the player with a letter, such as S for start or G for gamer. */
function mayBePlayer(symbol: string, squares: readonly string[][]): boolean {
  const all = squares.flat();
  const isAlone = all.indexOf(symbol) === all.lastIndexOf(symbol);
  return isAlone && !all.includes(PLAYER);
}

function adviceForUnknownSymbol(
  symbol: string,
  squares: readonly string[][],
  content: Content,
  kinds: readonly string[],
): string {
  const kindWithGlyph = kinds.find((it) => kindDef(content, it)?.glyph === symbol);
  const meant = Object.keys(LOOKALIKES).find((it) => LOOKALIKES[it]?.includes(symbol));
  const fits =
    meant && (FIXED_SYMBOLS.includes(meant) || kinds.includes(STANDARD_LEGEND[meant] ?? ''));
  if (fits && !kindWithGlyph) return `did you mean ${quoted(meant)}?`;
  if (mayBePlayer(symbol, squares))
    return `if it is the player, write '@' or add the line ${quoted(`${symbol} = player`)}`;
  // Beside a player, G is most often the goal, or gold.
  const usual = symbol === 'G' && kinds.includes('treasure') ? 'treasure' : undefined;
  return `give it a kind in the legend, as in ${quoted(`${symbol} = ${kindWithGlyph ?? usual ?? kinds[0]}`)}`;
}

/** Checks a board against a game's kinds, and says what goes where. */
export function layOut(board: Board, content: Content, reserved: readonly string[]): BoardLayout {
  const kinds = placeableKinds(content, reserved);
  const squares = squaresOf(board);
  checkLegend(board, content, kinds);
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
      if (kind === undefined || !kindsOnSquare(kind, kinds).every((it) => kinds.includes(it))) {
        const problem = kind
          ? `${content.name} has no kind ${quoted(kind)}, which ${quoted(symbol)} stands for`
          : `unknown character ${quoted(symbol)}`;
        throw new BoardError(
          `${problem}; ${adviceForUnknownSymbol(symbol, squares, content, kinds)}`,
          at,
        );
      }
      for (const part of kindsOnSquare(kind, kinds).reverse()) placements.push({ kind: part, at });
    }
  }
  const width = checkedWidth(squares);
  if (!player) throw new BoardError('the board has no player; put an @ where they start');
  const tiles = squares.flat().map((symbol) => (symbol === OBSTACLE ? OBSTACLE : GROUND));
  return { width, height: squares.length, tiles: tiles.join(''), player, placements };
}
