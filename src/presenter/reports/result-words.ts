import { type Content, entry } from '../../engine/defs/content';
import type { Ending } from '../../engine/events';
import { GAME_IDS, gameContent, gameFacts } from '../../run/setup/games';
import { isFirstEdition, type Result, type ScoreTable } from '../../storage';
import { endingCause, OUTCOMES } from '../words/endings';
import { counted, kindName } from '../words/names';

/** Text from a file, fit to print: nothing in it can act on a terminal. */
export const printable = (text: string): string => text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, '?');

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
