import type { Result } from './result';

/** Higher is better, and earlier figures count first. They depend on what the game keeps. */
function merits({ status, gold, resolve = 0, foesLeft = 0, floor = 0, turns }: Result): number[] {
  const won = status === 'won' ? 1 : 0;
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

/** One game's results, best first. Of two that are equal, the earlier stays ahead. */
export function ranked<T extends Result>(results: readonly T[], game: string): T[] {
  return results.filter((result) => result.game === game).sort(bestFirst);
}
