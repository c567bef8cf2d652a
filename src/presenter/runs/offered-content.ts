import type { Content } from '../../engine/defs/content';
import { gameContent } from '../../run/setup/games';
import { highestOpenOrdeal, playerScores } from '../../storage';

/** A game as the menus offer it: with only the ordeals that the player has opened. */
export function offeredContent(game: string): Content {
  const content = gameContent(game);
  const { ordeal, ...others } = content.options;
  if (ordeal?.type !== 'number') return content;
  const max = highestOpenOrdeal(content, game, playerScores().scores);
  return { ...content, options: max === 0 ? others : { ...others, ordeal: { ...ordeal, max } } };
}

/** The rule that an ordeal adds, in a sentence or two. */
export function ordealText(content: Content, number: number): string | undefined {
  const ordeal = content.campaign?.ordeals?.[number - 1];
  return ordeal && `${ordeal.name}: ${ordeal.description}`;
}
