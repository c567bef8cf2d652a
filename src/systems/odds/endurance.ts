import type { HealthOutcome } from './attack-odds';

/** What a fighter takes in each round, repeating from the start when the list runs out. */
export type Pounding = readonly (readonly HealthOutcome[])[];

const NEGLIGIBLE = 1e-15;

/** Room for one round's working, shared because nothing in it outlives the round. */
let scratch = new Float64Array(1024);

/** Follows the spread of one fighter's health through a fight, round by round. */
export class Endurance {
  /** The chance that they are still up. */
  standing = 1;
  /** The first and last rounds in which they can fall; Infinity where there is no such round. */
  readonly earliest: number;
  readonly latest: number;
  /** The multiplications made so far. */
  effort = 0;
  private round = 0;
  /** `chances[i]`, for `i` below `spread`, is that of having health `lowest + i`. */
  private readonly chances = [1];
  private spread = 1;
  private lowest: number;

  constructor(
    health: number,
    private readonly pounding: Pounding,
  ) {
    this.lowest = health;
    this.earliest = fallsIn(health, pounding, 'worst');
    this.latest = fallsIn(health, pounding, 'best');
  }

  /** Plays a round, and returns the chance that they fall in it. */
  nextRound(): number {
    if (this.earliest === Infinity) return 0;
    const outcomes = this.pounding[this.round++ % this.pounding.length] ?? [];
    const { chances, spread, lowest } = this;
    this.effort += outcomes.length * spread;
    let least = lowest;
    let most = 0;
    for (const { change, regain } of outcomes) {
      least = Math.min(least, lowest + change + regain);
      most = Math.max(most, lowest + spread + change + regain);
    }
    const floor = Math.max(1, least);
    const size = Math.max(0, most - floor);
    if (scratch.length <= size + spread) scratch = new Float64Array(2 * (size + spread));
    // The next spread comes first. After it, at `size + n`, is the sum of the `n` lowest chances.
    const next = scratch.fill(0, 0, size + 1);
    for (let index = 0; index < spread; index++)
      next[size + index + 1] = (next[size + index] as number) + (chances[index] as number);

    let fell = 0;
    for (const { change, regain, probability } of outcomes) {
      const fatal = Math.min(spread, Math.max(0, 1 - lowest - change));
      const shift = (lowest + change + regain - floor) | 0;
      fell += probability * (next[size + fatal] as number);
      for (let index = fatal | 0; index < spread; index++)
        (next[index + shift] as number) += (chances[index] as number) * probability;
    }

    let first = 0;
    let end = size;
    while (first < end && (next[first] as number) <= NEGLIGIBLE) first++;
    while (first < end && (next[end - 1] as number) <= NEGLIGIBLE) end--;
    for (let index = first; index < end; index++) chances[index - first] = next[index] as number;
    this.spread = end - first;
    this.lowest = floor + first;
    this.standing = this.spread === 0 ? 0 : this.standing - fell;
    return fell;
  }
}

/** The round of the fall when every roll is the worst, or the best. */
function fallsIn(start: number, pounding: Pounding, luck: 'worst' | 'best'): number {
  let round = 0;
  for (let health = start; ;) {
    const before = health;
    for (const outcomes of pounding) {
      round++;
      let extreme = -1;
      for (const { change, regain } of outcomes) {
        const left = health + change <= 0 ? 0 : health + change + regain;
        if (extreme < 0 || (luck === 'worst' ? left < extreme : left > extreme)) extreme = left;
      }
      health = extreme;
      if (health <= 0) return round;
    }
    if (health >= before) return Infinity;
  }
}
