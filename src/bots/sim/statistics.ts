const Z_95 = 1.959964;

/** The 95% Wilson interval of a rate, which stays honest near 0 and 1. */
export function confidenceInterval(successes: number, trials: number): [number, number] {
  const square = Z_95 ** 2;
  const centre = successes + square / 2;
  const spread = Z_95 * Math.sqrt((successes * (trials - successes)) / trials + square / 4);
  return [
    successes === 0 ? 0 : (centre - spread) / (trials + square),
    successes === trials ? 1 : (centre + spread) / (trials + square),
  ];
}

/** Counts how often each value came up. No answer depends on the order in which they did. */
export class Counts<T extends string | number> {
  total = 0;
  private readonly times = new Map<T, number>();

  add(value: T | undefined): void {
    if (value === undefined) return;
    this.total++;
    this.times.set(value, this.of(value) + 1);
  }

  of(value: T): number {
    return this.times.get(value) ?? 0;
  }

  /** In order of value. */
  entries(): [value: T, times: number][] {
    return [...this.times].sort(([a], [b]) => (a < b ? -1 : 1));
  }

  commonestFirst(): Record<string, number> {
    return Object.fromEntries(this.entries().sort(([, a], [, b]) => b - a));
  }
}

export interface Spread {
  mean: number;
  median: number;
  min: number;
  max: number;
}

export function sumOf(counts: Counts<number>): number {
  return counts.entries().reduce((sum, [value, times]) => sum + value * times, 0);
}

export function spreadOf(counts: Counts<number>): Spread {
  const entries = counts.entries();
  const ranked = (rank: number): number => {
    let passed = 0;
    return entries.find(([, times]) => (passed += times) > rank)?.[0] ?? 0;
  };
  const middle = (counts.total - 1) / 2;
  return {
    mean: sumOf(counts) / counts.total,
    median: (ranked(Math.floor(middle)) + ranked(Math.ceil(middle))) / 2,
    min: ranked(0),
    max: ranked(counts.total - 1),
  };
}
