import { readAsset } from '../../content/assets';
import { entry } from '../../engine/defs/content';

let ids: Record<string, number> | undefined;

/**
 * Tells today's rules of a game from earlier ones. `npm run golden` raises it when the game's golden
 * run comes out differently. Releases 1.0 and 1.1 had the Descent's 1 and 2, and each classic's 1.
 */
export function rulesId(game: string): number {
  return entry((ids ??= readAsset<Record<string, number>>('rules-ids.json')), game) ?? 1;
}
