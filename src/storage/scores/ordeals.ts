/** A win opens the next ordeal. Which are open is read from the scores, and stored nowhere. */
import type { Content } from '../../engine/defs/content';
import { EARLIER_RULES, isFirstEdition, type Result, SEED_PLAYED } from './result';

/** Marks that leave a win a win: settings, and what makes the game harder. */
const isFairMark = (mark: string): boolean =>
  [EARLIER_RULES, SEED_PLAYED].includes(mark) ||
  /^(ordeal \d+|difficulty hard|obstacles off|night off|night switched)$/.test(mark);

/** The ordeal that a result opens, or 0. */
export function ordealOpenedBy(content: Content, game: string, result: Result): number {
  const { status, bot, marks, ordeal = 0 } = result;
  const isWin = result.game === game && !isFirstEdition(result) && status === 'won';
  if (!isWin || bot !== undefined || !marks.every(isFairMark)) return 0;
  return Math.min(ordeal + 1, content.campaign?.ordeals?.length ?? 0);
}

export function highestOpenOrdeal(
  content: Content,
  game: string,
  results: readonly Result[],
): number {
  return results.reduce((best, result) => Math.max(best, ordealOpenedBy(content, game, result)), 0);
}
