import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** A line of the report, with a target of `atMost` or `atLeast` if it has one. */
export interface Row {
  measure: string;
  value: number;
  unit?: 'x';
  atMost?: number;
  atLeast?: number;
  detail?: string;
}

export type Measurement = () => number | Promise<number>;

/** What else to measure: a built copy of release 1.1, and the program of a Node.js 24. */
export interface Peers {
  old?: string;
  node24?: string;
}

export const binOf = (folder: string): string => resolve(folder, 'scripts', 'torchbound.js');
export const BIN = binOf(join(__dirname, '..', '..'));

export async function inNewHome<T>(work: (home: string) => Promise<T>): Promise<T> {
  const home = mkdtempSync(join(tmpdir(), 'torchbound-bench-'));
  return work(home).finally(() => rmSync(home, { recursive: true, force: true }));
}

/** Of all threads, so the garbage collector's and the compiler's help is counted too. */
export function cpuSeconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** Takes each measurement in turn, round after round, so that a slow spell falls on all alike. */
export async function medians<All extends Measurement[]>(
  rounds: number,
  measurements: [...All],
): Promise<{ [Index in keyof All]: number }> {
  const samples = measurements.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measurements.entries()) samples[index]?.push(await measure());
  }
  return samples.map(median) as { [Index in keyof All]: number };
}
