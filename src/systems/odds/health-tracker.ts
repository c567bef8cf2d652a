import type { HealthOutcome } from './attack-odds';

/** The inner loop takes outcomes four at a time, which makes it three times as fast. */
const BAND_WIDTH = 4;

/** Outcomes with one `regain`, whose changes run upwards from `change`. */
interface Band {
  change: number;
  regain: number;
  chances: number[];
}

const banded = new WeakMap<readonly HealthOutcome[], Band[]>();

function bandsOf(outcomes: readonly HealthOutcome[]): readonly Band[] {
  let bands = banded.get(outcomes);
  if (bands) return bands;
  banded.set(outcomes, (bands = []));
  const sorted = outcomes.toSorted((a, b) => a.regain - b.regain || a.change - b.change);
  for (const { change, regain, probability } of sorted) {
    let band = bands.at(-1);
    if (band?.regain !== regain || change >= band.change + BAND_WIDTH)
      bands.push((band = { change, regain, chances: [0, 0, 0, 0] }));
    band.chances[change - band.change] = probability;
  }
  return bands;
}

/**
 * Adds to `next[index + shift]`, for each index from `from` up to `end`, the chance of coming
 * there by the band. `spread` must be readable up to `end`.
 */
function addBand(
  { chances }: Band,
  spread: readonly number[],
  from: number,
  end: number,
  next: Float64Array,
  shift: number,
): void {
  const p0 = chances[0] as number;
  const p1 = chances[1] as number;
  const p2 = chances[2] as number;
  const p3 = chances[3] as number;
  let back1 = from > 0 ? (spread[from - 1] as number) : 0;
  let back2 = from > 1 ? (spread[from - 2] as number) : 0;
  let back3 = from > 2 ? (spread[from - 3] as number) : 0;
  for (let index = from; index < end; index++) {
    const here = spread[index] as number;
    (next[index + shift] as number) += p0 * here + p1 * back1 + (p2 * back2 + p3 * back3);
    back3 = back2;
    back2 = back1;
    back1 = here;
  }
}

/** The possible changes to a fighter's health in each round, repeating from the start when the list runs out. */
export type RoundOutcomes = readonly (readonly HealthOutcome[])[];

const NEGLIGIBLE = 1e-15;

let scratch = new Float64Array(1024);

/** A shared buffer, to avoid allocating one in every round. */
function scratchFor(size: number): Float64Array {
  if (scratch.length < size) scratch = new Float64Array(2 * size);
  return scratch;
}

/** Tracks the probability distribution of one fighter's health through a fight, round by round. */
export class HealthTracker {
  /** The chance that they are still up. */
  standing = 1;
  /** Their expected health, in which a fall counts as none. */
  meanHealth: number;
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
    private readonly rounds: RoundOutcomes,
  ) {
    this.lowest = this.meanHealth = health;
    this.earliest = fallsIn(health, rounds, 'worst');
    this.latest = fallsIn(health, rounds, 'best');
  }

  /** Plays a round, and returns the chance that they fall in it. */
  nextRound(): number {
    const outcomes = this.rounds[this.round++ % this.rounds.length] ?? [];
    if (this.earliest === Infinity) {
      for (const outcome of outcomes) this.meanHealth += outcome.probability * net(outcome);
      return 0;
    }
    this.effort += outcomes.length * this.spread;
    const fell = this.chanceOfFalling(outcomes);
    this.survive(bandsOf(outcomes));
    this.standing = this.spread === 0 ? 0 : this.standing - fell;
    return fell;
  }

  private chanceOfFalling(outcomes: readonly HealthOutcome[]): number {
    const { chances, spread, lowest } = this;
    const atOrBelow = scratchFor(spread);
    for (let index = 0, sum = 0; index < spread; index++)
      atOrBelow[index] = sum += chances[index] as number;
    let fell = 0;
    for (const { change, probability } of outcomes) {
      const index = Math.min(spread - 1, 0 - lowest - change);
      if (index >= 0) fell += probability * (atOrBelow[index] as number);
    }
    return fell;
  }

  /** Moves the spread on by a round, and trims its ends. */
  private survive(bands: readonly Band[]): void {
    const { chances, lowest } = this;
    let padded = this.spread;
    while (padded < this.spread + BAND_WIDTH - 1) chances[padded++] = 0;
    let least = lowest;
    let most = 0;
    for (const { change, regain } of bands) {
      least = Math.min(least, lowest + change + regain);
      most = Math.max(most, lowest + padded + change + regain);
    }
    const floor = Math.max(1, least);
    let end = Math.max(0, most - floor);
    const next = scratchFor(end).fill(0, 0, end);
    for (const band of bands) {
      const base = lowest + band.change;
      const firstAlive = Math.max(0, 1 - base);
      if (firstAlive < padded)
        addBand(band, chances, firstAlive, padded, next, base + band.regain - floor);
    }

    let first = 0;
    while (first < end && (next[first] as number) <= NEGLIGIBLE) first++;
    while (first < end && (next[end - 1] as number) <= NEGLIGIBLE) end--;
    let mean = 0;
    for (let index = first; index < end; index++)
      mean += (floor + index) * (chances[index - first] = next[index] as number);
    this.meanHealth = mean;
    this.spread = end - first;
    this.lowest = floor + first;
  }
}

const net = ({ change, regain }: HealthOutcome): number => change + regain;
const healthAfter = (health: number, outcome: HealthOutcome): number =>
  health + outcome.change <= 0 ? 0 : health + net(outcome);

/** The round of the fall when every roll is the worst, or the best. */
function fallsIn(start: number, rounds: RoundOutcomes, luck: 'worst' | 'best'): number {
  const extreme = luck === 'worst' ? Math.min : Math.max;
  // Good luck lasts many rounds, and until it would be fatal the kindest outcome is always the best.
  const kindest = rounds.map((outcomes) => outcomes.reduce((a, b) => (net(b) > net(a) ? b : a)));
  for (let health = start, round = 0; ;) {
    const before = health;
    for (let index = 0; index < rounds.length; index++) {
      let left = healthAfter(health, kindest[index] as HealthOutcome);
      if (luck === 'worst' || left === 0) {
        for (const outcome of rounds[index] ?? [])
          left = extreme(left, healthAfter(health, outcome));
      }
      round++;
      if ((health = left) === 0) return round;
    }
    if (health >= before) return Infinity;
  }
}
