import type { Dice } from './dice';

/** Dice that enumerate outcomes: each run of a rule takes the next branch, until none is left. */
export class BranchingDice implements Dice {
  /** The chance of the branch so far. */
  times = 1;
  outOf = 1;
  private readonly path: { taken: number; ways: number }[] = [];
  private depth = 0;

  /** Once the result `isSettled`, the rolls that follow make no more branches. */
  constructor(private readonly isSettled?: () => boolean) {}

  chance(successes: number, total: number): boolean {
    if (this.isSettled?.()) return false;
    const success = this.fork(2) === 0;
    this.times *= success ? successes : total - successes;
    this.outOf *= total;
    return success;
  }

  between(min: number, max: number): number {
    if (this.isSettled?.()) return min;
    this.outOf *= max - min + 1;
    return min + this.fork(max - min + 1);
  }

  /** Moves to the next branch, and returns whether there is one. */
  next(): boolean {
    const { path } = this;
    this.depth = 0;
    this.times = this.outOf = 1;
    for (let last = path.at(-1); last && ++last.taken === last.ways; last = path.at(-1)) path.pop();
    return path.length > 0;
  }

  private fork(ways: number): number {
    return (this.path[this.depth++] ??= { taken: 0, ways }).taken;
  }
}

/**
 * Runs `rule` once for every way that its dice can fall, and reports each result with its
 * exact chance. The rule must depend on nothing but the dice.
 */
export function everyBranch<T>(
  rule: (dice: Dice) => T,
  visit: (result: T, times: number, outOf: number) => void,
): void {
  const dice = new BranchingDice();
  do {
    const result = rule(dice);
    if (dice.times > 0) visit(result, dice.times, dice.outOf);
  } while (dice.next());
}
