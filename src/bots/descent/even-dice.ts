import type { Dice } from '../../core/dice';

/** Steps of this size fill the range from 0 to 1 evenly, however many are taken. */
const GOLDEN_STEP = 0.618;

/**
 * Dice with no runs of luck: of five rolls at 4 in 5, exactly four succeed. One or two trials with
 * them come as near to the average as many random ones would, but they hide the rare extremes.
 */
export class EvenDice implements Dice {
  /** How many rolls have been made since `rewind`. */
  rolls = 0;
  /** For each sort of roll, a number from 0 to 1: where it started, and where it has got to. */
  private readonly starts = new Map<number, number>();
  private readonly phases = new Map<number, number>();

  constructor(private readonly source: Dice) {}

  /** Gives the same rolls again, so that options are compared on equal luck. */
  rewind(): this {
    this.phases.clear();
    this.rolls = 0;
    return this;
  }

  chance(times: number, outOf: number, isDefence?: boolean): boolean {
    const chance = times / outOf;
    return this.advance(isDefence ? 1 + chance : chance, chance) < chance;
  }

  between(min: number, max: number): number {
    return min + Math.floor(this.advance(min - max, GOLDEN_STEP) * (max - min + 1));
  }

  private advance(sort: number, step: number): number {
    const { starts, phases } = this;
    if (!starts.has(sort)) starts.set(sort, this.source.between(0, 9999) / 10_000);
    const phase = ((phases.get(sort) ?? (starts.get(sort) as number)) + step) % 1;
    phases.set(sort, phase);
    this.rolls++;
    return phase;
  }
}

/** Dice for the player's attacks, the foes' attacks and the foes' choices, so that none shifts another. */
export type Luck<D = Dice> = readonly [ours: D, theirs: D, choices: D];

export const luckOf = <D>(make: (part: number) => D): Luck<D> => [make(0), make(1), make(2)];
