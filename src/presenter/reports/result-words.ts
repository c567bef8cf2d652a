/** A finished run's result in words, and where it stands in the high scores. */
import { type Content, entry } from '../../engine/defs/content';
import type { Ending } from '../../engine/events';
import type { Session } from '../../run/session';
import { GAME_IDS, gameContent, gameFacts } from '../../run/setup/games';
import {
  highestOpenOrdeal,
  isFirstEdition,
  ordealOpenedBy,
  type Outcome,
  readScores,
  type Result,
  SavedSession,
  type Score,
} from '../../storage';
import { ordealText } from '../runs/options';
import { counted, endingCause, kindName, OUTCOMES } from '../words';
import { ranked, type ScoreTable } from './ranking';

/** A file may name a game that this release lacks. */
const contentOf = (game: string): Content | undefined =>
  GAME_IDS.includes(game) ? gameContent(game) : undefined;

export const gameName = (game: string): string => contentOf(game)?.name ?? game;

/** "Quest", "Quest, against the clock" */
export function tableName(table: ScoreTable): string {
  const { game, mode } = table;
  const modeName = mode !== undefined && ((contentOf(game) && gameFacts(game).mode?.name) ?? mode);
  return [gameName(game), isFirstEdition(table) && 'edition 1', modeName]
    .filter(Boolean)
    .join(', ');
}

export const outcomeText = ({ status }: Result): string => entry(OUTCOMES, status) ?? 'Unfinished';

/** "slain by an orc" */
export function causeText(result: Result, content = contentOf(result.game)): string {
  if (result.how === undefined) return 'stopped';
  try {
    return content ? endingCause(content, result as Ending) : result.how;
  } catch {
    // There are no words for it: it comes from another release.
    return result.how;
  }
}

/** Without the attack, so that it fits a table and a creature counts as one cause. */
export const briefCause = (result: Result): string => causeText({ ...result, attack: undefined });

export function whoText({ game, who }: Result): string {
  const content = contentOf(game);
  return who && content ? kindName(content, who) : (who ?? '');
}

/** What its rank rests on: "240 gold", "won, 3 Resolve", "2 foes left". */
export function scoreText({ status, gold, resolve, foesLeft, streak }: Result): string {
  if (streak !== undefined) return `streak of ${streak}`;
  if (gold !== undefined) return `${gold} gold`;
  if (status === 'won') return resolve === undefined ? 'won' : `won, ${resolve} Resolve`;
  if (foesLeft !== undefined) return `${counted(foesLeft, 'foe')} left`;
  return status === 'playing' ? 'unfinished' : status;
}

/** What sets the run apart, with a star if it was not the standard game. */
export function notesText({ marks, daily, bot }: Result): string {
  const notes = [
    bot !== undefined && `${bot} bot`,
    daily && 'daily',
    marks.length > 0 && `* ${marks.join(', ')}`,
  ];
  return notes.filter(Boolean).join(' ');
}

/** In the player's own time zone: "2026-03-14 21:05". */
export function timeText(time: Date | string): string {
  const at = new Date(time);
  const shifted = new Date(at.getTime() - at.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 16).replace('T', ' ');
}

export const dateText = (time: Date | string): string => timeText(time).slice(0, 10);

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
  const { scores } = readScores();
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
