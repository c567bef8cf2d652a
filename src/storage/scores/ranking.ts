import { GAME_IDS, gameFacts } from '../../run/setup/games';
import type { Result } from './result';

/** Higher is better, and earlier figures count first. They depend on what the game keeps. */
function merits({
  status,
  gold,
  resolve = 0,
  foesLeft = 0,
  floor = 0,
  streak,
  turns,
}: Result): number[] {
  const won = status === 'won' ? 1 : 0;
  if (streak !== undefined) return [streak, won, -turns];
  if (gold !== undefined) return [gold, won, floor, -turns];
  return won ? [won, resolve, -turns] : [won, -foesLeft, turns];
}

function bestFirst(a: Result, b: Result): number {
  const theirs = merits(b);
  const difference = merits(a)
    .map((merit, index) => (theirs[index] ?? 0) - merit)
    .find((gap) => gap !== 0);
  return difference ?? a.ended.localeCompare(b.ended);
}

/** The runs that are ranked against each other. Any result names its own. */
export type ScoreTable = Pick<Result, 'game' | 'mode' | 'edition'>;

/** Each game's, followed by that of its other mode, before they are split by edition. */
export const SCORE_TABLES: readonly ScoreTable[] = GAME_IDS.flatMap((game) => {
  const { mode } = gameFacts(game);
  return [{ game }, ...(mode ? [{ game, mode: mode.option }] : [])];
});

export const isIn = (table: ScoreTable, { game, mode, edition = 1 }: ScoreTable): boolean =>
  game === table.game && mode === table.mode && edition === (table.edition ?? 1);

/** The editions of a game that have results, newest first. */
export function editionsPlayed(results: readonly Result[], game: string): number[] {
  const editions = results.filter((one) => one.game === game).map(({ edition = 1 }) => edition);
  return [...new Set(editions)].sort((a, b) => b - a);
}

/** Every table that has a result. */
export const tablesPlayed = (results: readonly Result[]): ScoreTable[] =>
  SCORE_TABLES.flatMap((table) =>
    editionsPlayed(results, table.game).map((edition) => ({ ...table, edition })),
  ).filter((table) => results.some((result) => isIn(table, result)));

/** One table's results, best first. Of two that are equal, the earlier stays ahead. */
export function ranked<T extends Result>(results: readonly T[], table: ScoreTable): T[] {
  return results.filter((result) => isIn(table, result)).sort(bestFirst);
}
