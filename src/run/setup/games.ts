import { shippedContent } from '../../content/assets';
import type { Content } from '../../engine/defs/content';
import { gameCalled } from '../../games/catalogue';

export { GAME_IDS } from '../../games/catalogue';

/** A game's name, options, presets and public rules data. Refuses an unknown game. */
export function gameContent(game: string): Content {
  gameCalled(game);
  return shippedContent(game);
}

export function hasMap(content: Content): boolean {
  return content.options.night !== undefined;
}

export function takesBoards(game: string): boolean {
  return gameCalled(game).boards !== undefined;
}
