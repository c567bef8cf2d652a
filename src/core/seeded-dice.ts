import type seedrandom from 'seedrandom';
import type { Dice } from './dice';

export type DiceState = seedrandom.State.Alea;

// Alea alone: it loads faster than the package's index, whose default generator also gives
// seeds such as "1" and "11" the same stream.
const alea = require('seedrandom/lib/alea') as typeof seedrandom.alea;

export class SeededDice implements Dice {
  private readonly next: seedrandom.StatefulPRNG<DiceState>;

  /** Starts a stream from a seed, or carries one on from its saved state. */
  constructor(from: string | DiceState) {
    this.next = typeof from === 'string' ? alea(from, { state: true }) : alea('', { state: from });
  }

  chance(times: number, outOf: number): boolean {
    return this.next() * outOf < times;
  }

  between(min: number, max: number): number {
    return min + Math.floor(this.next() * (max - min + 1));
  }

  state(): DiceState {
    return this.next.state();
  }
}
