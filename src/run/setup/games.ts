import { readAsset, shippedContent } from '../../content/assets';
import type { Board } from '../../content/board';
import { currentBoard } from '../../content/board/successors';
import { type Content, entry } from '../../engine/defs/content';
import { GAME_IDS, gameById } from '../../games/catalogue';
import type { GameFacts } from '../../games/game';

export { GAME_IDS, type GameId } from '../../games/catalogue';
export type { GameFacts, GameMode } from '../../games/game';

/** A game's name, options, presets and public rules data. Refuses an unknown game. */
export function gameContent(game: string): Content {
  gameById(game);
  return shippedContent(game);
}

/** What the log says of the parts of a run's packs, and of its board, that were skipped or replaced. */
export function packNotes(content: Content, board?: Board): string[] {
  const ofPacks = (content.packs ?? []).flatMap(({ name, notes }) =>
    notes.map((note) => `In ${name}, ${note}.`),
  );
  const ofBoard = board ? currentBoard(board, content).notes : [];
  return [...ofPacks, ...ofBoard.map((note) => `On this board, ${note}.`)];
}

export function gameFacts(game: string): GameFacts {
  return gameById(game).facts;
}

/** In the order of the title screen. */
export const GAMES_WITH_MAPS = GAME_IDS.filter((game) => gameFacts(game).hasMap);

export function takesBoards(game: string): boolean {
  return gameById(game).boards !== undefined;
}

let ids: Record<string, number> | undefined;

/**
 * Tells today's rules of a game from earlier ones. `npm run golden` raises it when the game's golden
 * run comes out differently. Releases 1.0 and 1.1 had the Descent's 1 and 2, and each classic's 1.
 */
export function rulesId(game: string): number {
  return entry((ids ??= readAsset<Record<string, number>>('rules-ids.json')), game) ?? 1;
}
