import { readAsset } from '../../content/assets';
import { MAX_BOARD_SIDE, placeableKinds, STANDARD_LEGEND } from '../../content/board';
import { type BoardFile, parseBoardFile } from '../../content/board/file';
import { classifyLines } from '../../content/board/lines';
import { FileError, readTextFile } from '../../content/text-file';
import { quietly } from '../../core/quietly';
import { closest } from '../../core/suggest';
import { type Content, entry, type Options } from '../../engine/defs/content';
import { gameById } from '../../games/catalogue';
import { layoutOfBoard } from '../../games/create-world';
import { assets, store } from '../../platform';
import { GAME_IDS, gameContent, takesBoards } from './games';

/** A shipped board, as listed in assets/boards/index.json. */
export interface Puzzle {
  /** Its file's name, without `.txt`. */
  id: string;
  about: string;
  /** What it was made for. */
  options: Options;
}

export function puzzlesOf(game: string): Puzzle[] {
  return entry(readAsset<Record<string, Puzzle[]>>('boards', 'index.json'), game) ?? [];
}

export function parseBoard(file: string, text: string, game: string, content: Content): BoardFile {
  return parseBoardFile(file, text, content, (board) =>
    layoutOfBoard(gameById(game), content, board),
  );
}

/** The games that take boards, those that know most of what is on this one first. */
export function likeliestGames(text: string): string[] {
  const knownBy = (game: string): number => {
    const content = gameContent(game);
    const kinds = placeableKinds(content, []);
    const { legend, rows } = classifyLines(text, content);
    const drawn = rows
      .slice(0, MAX_BOARD_SIDE)
      .map((row) => row.text)
      .join();
    const standard = Object.entries(STANDARD_LEGEND).filter(
      ([symbol]) => drawn.includes(symbol) || drawn.includes(symbol.toLowerCase()),
    );
    const named = legend.slice(0, MAX_BOARD_SIDE).filter(({ kind }) => closest(kind, kinds));
    // A legend says outright what a standard character only suggests.
    return 10 * named.length + standard.filter(([, kind]) => kinds.includes(kind)).length;
  };
  const known = new Map(GAME_IDS.filter(takesBoards).map((game) => [game, knownBy(game)]));
  // The Descent knows most kinds, so it comes last among equals.
  const breadth = (game: string): number => Number(gameContent(game).campaign !== undefined);
  return [...known]
    .sort(([one, a], [other, b]) => b - a || breadth(one) - breadth(other))
    .map(([game]) => game);
}

/** Reads a board for the first of the games that it is valid for. */
export function boardForAnyGame(
  file: string,
  text: string,
  contentOf: (game: string) => Content,
  games = likeliestGames(text),
): BoardFile & { game: string; content: Content } {
  const errors: FileError[] = [];
  for (const game of games) {
    try {
      const content = contentOf(game);
      return { ...parseBoard(file, text, game, content), game, content };
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      errors.push(error);
    }
  }
  throw errors.find(({ code }) => code === 'bad-board') ?? errors[0];
}

export function loadPuzzle({ id }: Puzzle, game: string, content: Content): BoardFile {
  return parseBoard(id, assets.read(`boards/${id}.txt`), game, content);
}

/** `name` is a file or, if there is no such file, one of the game's puzzles. */
export function loadBoard(
  name: string,
  game: string,
  content: Content,
): BoardFile & { options?: Options } {
  const isFile = quietly(() => store.stat(name)) !== undefined;
  const puzzle = isFile ? undefined : puzzlesOf(game).find(({ id }) => id === name);
  if (puzzle) return { ...loadPuzzle(puzzle, game, content), options: puzzle.options };
  return parseBoard(name, readTextFile(name), game, content);
}
