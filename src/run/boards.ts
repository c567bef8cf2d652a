import { existsSync } from 'node:fs';
import { assetPath, readAsset } from '../content/assets';
import { type BoardFile, parseBoardFile } from '../content/board-file';
import { readTextFile } from '../content/text-file';
import { type Content, entry, type Options } from '../engine/content';
import { gameCalled } from '../games/catalogue';
import { layoutOfBoard } from '../games/create-world';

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
    layoutOfBoard(gameCalled(game), content, board),
  );
}

export function loadPuzzle({ id }: Puzzle, game: string, content: Content): BoardFile {
  return parseBoard(id, readTextFile(assetPath('boards', `${id}.txt`)), game, content);
}

/** `name` is a file or, if there is no such file, one of the game's puzzles. */
export function loadBoard(
  name: string,
  game: string,
  content: Content,
): BoardFile & { options?: Options } {
  const puzzle = existsSync(name) ? undefined : puzzlesOf(game).find(({ id }) => id === name);
  if (puzzle) return { ...loadPuzzle(puzzle, game, content), options: puzzle.options };
  return parseBoard(name, readTextFile(name), game, content);
}
