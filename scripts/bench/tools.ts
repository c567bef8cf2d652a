import * as path from 'node:path';
import { createBot } from '../../src/bots/bots';
import { Run } from '../../src/run/run';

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

export const BIN = path.join(__dirname, '..', 'torchbound.js');
export const CLASSICS = ['bugs', 'crawl', 'quest', 'arena'];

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

/** Returns a function that plays so many more actions, starting a new run whenever one ends. */
export function endlessPlay(
  game: string,
  botName: string,
  afterAction?: (run: Run, left: number) => void,
): (actions: number) => void {
  let runs = 0;
  let run: Run | undefined;
  let bot: ReturnType<typeof createBot>;
  return (actions) => {
    for (let left = actions; left > 0; left--) {
      if (!run || run.view.ending) {
        run = Run.start({ game, seed: `bench-${runs++}` });
        bot = createBot(botName, run);
      }
      run.act(bot());
      afterAction?.(run, left);
    }
  };
}
