import type { Dice } from './dice';

/**
 * Runs `rule` once for every way that its dice can fall, and reports each result with its
 * exact chance. The rule must depend on nothing but the dice.
 */
export function everyBranch<T>(
  rule: (dice: Dice) => T,
  visit: (result: T, times: number, outOf: number) => void,
): void {
  const path: { taken: number; ways: number }[] = [];
  let depth = 0;
  let times = 1;
  let outOf = 1;

  const fork = (ways: number): number => (path[depth++] ??= { taken: 0, ways }).taken;
  const dice: Dice = {
    chance(successes, total) {
      const success = fork(2) === 0;
      times *= success ? successes : total - successes;
      outOf *= total;
      return success;
    },
    between(min, max) {
      outOf *= max - min + 1;
      return min + fork(max - min + 1);
    },
  };

  do {
    depth = 0;
    times = outOf = 1;
    const result = rule(dice);
    if (times > 0) visit(result, times, outOf);
    for (let last = path.at(-1); last && ++last.taken === last.ways; last = path.at(-1)) path.pop();
  } while (path.length > 0);
}
