import type { Session } from '../../run/session';
import { gameContent } from '../../run/setup/games';
import {
  highestOpenOrdeal,
  ordealOpenedBy,
  type Outcome,
  playerScores,
  ranked,
  type Result,
  SavedSession,
  type Score,
} from '../../storage';
import { ordealText } from '../runs/offered-content';
import { tableName } from './result-words';

/** What a run that has ended left on the disk, if it was a saved one. */
export const outcomeOf = (session: Session): Outcome | undefined =>
  session instanceof SavedSession ? session.outcome() : undefined;

function ordealNews(result: Result, others: readonly Result[]): string {
  const content = gameContent(result.game);
  const opened = ordealOpenedBy(content, result.game, result);
  const isNew = opened > highestOpenOrdeal(content, result.game, others);
  return isNew ? `Ordeal ${opened} is open. ${ordealText(content, opened)}` : '';
}

/** The ordeal that it opens and where it stands in the high scores; nothing for a first run. */
export function standingText({ id, result }: Outcome): string {
  if (result.bot !== undefined) return 'A bot played, so it stays out of the high scores.';
  const { scores } = playerScores();
  const news = ordealNews(
    result,
    scores.filter((score) => score.id !== id),
  );
  return `${rankText(id, result, scores)} ${news}`.trim();
}

function rankText(id: string, result: Result, scores: readonly Score[]): string {
  const table = ranked(scores, result);
  const rank = table.findIndex((score) => score.id === id) + 1;
  if (rank === 0 || table.length === 1) return '';
  const runs = `${table.length} runs of ${tableName(result)}`;
  return rank === 1 ? `The best of your ${runs}!` : `Number ${rank} of your ${runs}.`;
}
