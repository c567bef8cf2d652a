import type { Result } from '../../storage';
import type { Luck } from '../../run/state/chronicle';

/** The win rate at each run is that of this many, ending with it. */
export const RECENT_RUNS = 10;

export interface Statistics {
  runs: number;
  wins: number;
  longestStreak: number;
  /** One figure for each run, in order: gold where every run has it, and otherwise a win rate. */
  trend: { of: 'gold' | 'wins'; values: number[] };
  /** The commonest first. */
  causes: { cause: string; count: number }[];
  luck: Result['luck'];
}

const isWin = ({ status }: Result): boolean => status === 'won';

function trendOf(results: readonly Result[]): Statistics['trend'] {
  if (results.every(({ gold }) => gold !== undefined))
    return { of: 'gold', values: results.map(({ gold = 0 }) => gold) };
  const values = results.map((_, index) => {
    const recent = results.slice(Math.max(0, index + 1 - RECENT_RUNS), index + 1);
    return (100 * recent.filter(isWin).length) / recent.length;
  });
  return { of: 'wins', values };
}

function totalLuck(parts: readonly Luck[]): Luck {
  const sum = (field: keyof Luck): number => parts.reduce((all, part) => all + part[field], 0);
  return { rolled: sum('rolled'), hits: sum('hits'), expected: sum('expected') };
}

/** `results` come oldest first. */
export function statisticsOf(
  results: readonly Result[],
  causeOf: (result: Result) => string,
): Statistics {
  const counts = new Map<string, number>();
  let [streak, longestStreak] = [0, 0];
  for (const result of results) {
    streak = isWin(result) ? streak + 1 : 0;
    longestStreak = Math.max(longestStreak, streak);
    if (result.status !== 'lost' && result.status !== 'tied') continue;
    const cause = causeOf(result);
    counts.set(cause, (counts.get(cause) ?? 0) + 1);
  }
  return {
    runs: results.length,
    wins: results.filter(isWin).length,
    longestStreak,
    trend: trendOf(results),
    causes: Array.from(counts, ([cause, count]) => ({ cause, count })).sort(
      (a, b) => b.count - a.count,
    ),
    luck: {
      dealt: totalLuck(results.map(({ luck }) => luck.dealt)),
      taken: totalLuck(results.map(({ luck }) => luck.taken)),
    },
  };
}
