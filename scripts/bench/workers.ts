// The whole `sim` command by the clock, start-up included. It needs two idle cores.
import { execFileSync } from 'node:child_process';
import { BIN, medians, type Row } from './tools';

const RUNS = 20_000;

const secondsWith = (workers: number) => (): number => {
  const start = performance.now();
  execFileSync(process.execPath, [BIN, 'sim', 'bugs', `--runs=${RUNS}`, `--workers=${workers}`]);
  return (performance.now() - start) / 1000;
};

export async function benchmark(): Promise<Row[]> {
  const [one, two] = await medians(3, [secondsWith(1), secondsWith(2)]);
  const detail = `${two.toFixed(1)} against ${one.toFixed(1)} seconds for ${RUNS} Bug Hunts`;
  const measure = 'Speed of sim, two workers against one';
  return [{ measure, value: one / two, unit: 'x', atLeast: 1.6, detail }];
}
