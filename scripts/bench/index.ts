// npm run bench [-- NAME...]. Each is a file here that exports `benchmark`.
import * as os from 'node:os';
import { benchmark as agent } from './agent';
import { benchmark as careful } from './careful';
import { benchmark as fire } from './fire';
import { benchmark as heap } from './heap';
import { benchmark as rates } from './rates';
import { benchmark as records } from './records';
import { benchmark as risk } from './risk';
import { benchmark as scaling } from './scaling';
import { benchmark as terminal } from './terminal';
import { benchmark as workers } from './workers';
import type { Row } from './tools';

const BENCHMARKS: Record<string, () => Row[] | Promise<Row[]>> = {
  terminal,
  rates,
  scaling,
  records,
  fire,
  careful,
  risk,
  agent,
  workers,
  heap,
};
const NAMES = Object.keys(BENCHMARKS);

const format = (value: number, unit = ''): string =>
  unit === 'x' ? `${value.toFixed(2)}x` : `${Math.round(value).toLocaleString('en-US')}${unit}`;

function print({ measure, value, unit, atMost, atLeast, detail = '' }: Row): void {
  const holds = !(value > (atMost ?? Infinity) || value < (atLeast ?? -Infinity));
  const bound = atMost ?? atLeast;
  const target =
    bound === undefined ? '' : `${atMost === undefined ? '>=' : '<='} ${format(bound, unit)}`;
  const columns = [measure.padEnd(48), format(value, unit).padStart(9), target.padEnd(10)];
  console.log([...columns, holds ? '    ' : 'MISS', detail].join('  ').trimEnd());
  if (!holds) process.exitCode = 1;
}

async function main(names: string[]): Promise<void> {
  const unknown = names.find((name) => !NAMES.includes(name));
  if (unknown) {
    console.error(`Unknown benchmark ${unknown}; there are ${NAMES.join(', ')}`);
    process.exit(2);
  }
  const machine = `${os.availableParallelism()} cores of ${os.cpus()[0]?.model.trim()}`;
  console.log(`Node ${process.version}, ${machine}, load ${os.loadavg()[0]?.toFixed(1)}\n`);
  for (const name of names) for (const row of (await BENCHMARKS[name]?.()) ?? []) print(row);
}

void main(process.argv.length > 2 ? process.argv.slice(2) : NAMES);
