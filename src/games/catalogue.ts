import { InputError } from '../core/input-error';
import { entry } from '../engine/defs/content';
import { arena } from './arena';
import { bugHunt } from './bugs';
import { dungeonCrawl } from './crawl';
import { descent } from './descent';
import type { Game } from './game';
import { quest } from './quest';

/** In the order of the title screen. */
const GAMES = { descent, bugs: bugHunt, crawl: dungeonCrawl, quest, arena };

export type GameId = keyof typeof GAMES;

export const GAME_IDS: readonly string[] = Object.keys(GAMES);

export function gameById(id: string): Game {
  const game = entry<Game>(GAMES, id);
  if (game) return game;
  throw new InputError(
    `unknown game ${JSON.stringify(id.slice(0, 40))}; the games are ${GAME_IDS.join(', ')}`,
    'bad-game',
  );
}
