import { GAME_IDS, gameFacts } from '../../run/setup/games';
import { isFirstEdition, type Result } from '../../storage';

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

const EDITION = 2;

/** The runs that are ranked against each other. Any result names its own. */
export type ScoreTable = Pick<Result, 'game' | 'mode' | 'edition'>;

/** Today's: each game's, followed by that of its other mode. */
export const SCORE_TABLES: readonly ScoreTable[] = GAME_IDS.flatMap((game) => {
  const { mode } = gameFacts(game);
  return [
    { game, edition: EDITION },
    ...(mode ? [{ game, edition: EDITION, mode: mode.option }] : []),
  ];
});

export const isIn = (table: ScoreTable, result: ScoreTable): boolean =>
  result.game === table.game &&
  result.mode === table.mode &&
  isFirstEdition(result) === isFirstEdition(table);

/** Every table that has a result, with edition 1's after today's Descent. */
export const tablesPlayed = (results: readonly Result[]): ScoreTable[] =>
  SCORE_TABLES.flatMap((table) => [
    table,
    ...[{ ...table, edition: 1 }].filter(isFirstEdition),
  ]).filter((table) => results.some((result) => isIn(table, result)));

/** One table's results, best first. Of two that are equal, the earlier stays ahead. */
export function ranked<T extends Result>(results: readonly T[], table: ScoreTable): T[] {
  return results.filter((result) => isIn(table, result)).sort(bestFirst);
}
