import type { Session } from '../../run/session';
import { playerFolders } from '../../storage/folders';
import type { Outcome } from '../../storage/saves/finish';
import { SavedSession } from '../../storage/saves/saved-session';
import { ranked } from '../../storage/scores/ranking';
import { readScores } from '../../storage/scores/score-files';
import { tableName } from './result-words';

/** What a run that has ended left on the disk, if it was a saved one. */
export const outcomeOf = (session: Session): Outcome | undefined =>
  session instanceof SavedSession ? session.outcome() : undefined;

/** Where it stands in the high scores, as a sentence; nothing for a first run. */
export function standingText({ id, result }: Outcome): string {
  if (result.bot !== undefined) return 'A bot played, so it stays out of the high scores.';
  const table = ranked(readScores(playerFolders().data).scores, result);
  const rank = table.findIndex((score) => score.id === id) + 1;
  if (rank === 0 || table.length === 1) return '';
  const runs = `${table.length} runs of ${tableName(result)}`;
  return rank === 1 ? `The best of your ${runs}!` : `Number ${rank} of your ${runs}.`;
}
