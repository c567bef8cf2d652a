import type { HealthOutcome } from './attack-odds';

/** What a fighter takes in each round, repeating from the start when the list runs out. */
export type Pounding = readonly (readonly HealthOutcome[])[];

const NEGLIGIBLE = 1e-15;

/** Follows the spread of one fighter's health through a fight, round by round. */
export class Endurance {
  /** The chance that they are still up. */
  standing = 1;
  /** The first and last rounds in which they can fall; Infinity where there is no such round. */
  readonly earliest: number;
  readonly latest: number;
  private round = 0;
  /** `chances[i]` is that of having health `lowest + i`. */
  private chances = [1];
  private lowest: number;

  constructor(
    health: number,
    private readonly pounding: Pounding,
  ) {
    this.lowest = health;
    this.earliest = fallsIn(health, pounding, Math.min);
    this.latest = fallsIn(health, pounding, Math.max);
  }

  /** Plays a round, and returns the chance that they fall in it. */
  nextRound(): number {
    if (this.earliest === Infinity) return 0;
    const outcomes = this.pounding[this.round++ % this.pounding.length] ?? [];
    const { chances, lowest } = this;
    let [least, most] = [Infinity, -Infinity];
    for (const { change, regain } of outcomes) {
      least = Math.min(least, change + regain);
      most = Math.max(most, change + regain);
    }
    const floor = Math.max(1, lowest + least);
    const next = new Array<number>(Math.max(0, lowest + chances.length + most - floor)).fill(0);
    let fell = 0;
    for (const { change, regain, probability } of outcomes) {
      for (let index = 0; index < chances.length; index++) {
        const chance = (chances[index] as number) * probability;
        const health = lowest + index + change;
        if (health <= 0) fell += chance;
        else (next[health + regain - floor] as number) += chance;
      }
    }
    const first = Math.max(
      0,
      next.findIndex((chance) => chance > NEGLIGIBLE),
    );
    this.chances = next.slice(first, next.findLastIndex((chance) => chance > NEGLIGIBLE) + 1);
    this.lowest = floor + first;
    this.standing = this.chances.length === 0 ? 0 : this.standing - fell;
    return fell;
  }
}

/** The round of the fall when every roll is the worst (`Math.min`) or the best (`Math.max`). */
function fallsIn(
  start: number,
  pounding: Pounding,
  extreme: (a: number, b: number) => number,
): number {
  let round = 0;
  for (let health = start; ;) {
    const before = health;
    for (const outcomes of pounding) {
      round++;
      const now = health;
      health = outcomes
        .map(({ change, regain }) => (now + change <= 0 ? 0 : now + change + regain))
        .reduce((a, b) => extreme(a, b));
      if (health === 0) return round;
    }
    if (health >= before) return Infinity;
  }
}
