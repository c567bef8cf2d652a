/** The inner loop of whole-fight odds. Taking outcomes four at a time makes it three times as fast. */
import type { HealthOutcome } from './attack-odds';

export const BAND_WIDTH = 4;

/** Outcomes with one `regain`, whose changes run upwards from `change`. */
export interface Band {
  change: number;
  regain: number;
  chances: number[];
}

const banded = new WeakMap<readonly HealthOutcome[], Band[]>();

export function bandsOf(outcomes: readonly HealthOutcome[]): readonly Band[] {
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
export function addBand(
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
