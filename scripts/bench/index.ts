// npm run bench -- [--old FOLDER] [--node24 FILE] [PART...]
import * as os from 'node:os';
import { parseArgs } from 'node:util';
import { benchmark as commands } from './commands';
import { benchmark as scaling } from './scaling';
import { keys, launch } from './terminal';
import { inNewHome, type Peers, type Row } from './tools';

const PARTS: Record<string, (peers: Peers, home: string) => Row[] | Promise<Row[]>> = {
  launch,
  keys,
  commands,
  scaling,
};
const NAMES = Object.keys(PARTS);

const format = (value: number, unit = ''): string =>
  unit === 'x' ? `${value.toFixed(2)}x` : `${Math.round(value).toLocaleString('en-US')}${unit}`;

function print({ measure, value, unit, atMost, atLeast, detail = '' }: Row): void {
  const holds = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity);
  const bound = atMost ?? atLeast;
  const target =
    bound === undefined ? '' : `${atMost === undefined ? '>=' : '<='} ${format(bound, unit)}`;
  const columns = [measure.padEnd(46), format(value, unit).padStart(7), target.padEnd(9)];
  console.log([...columns, holds ? '    ' : 'MISS', detail].join('  ').trimEnd());
  if (!holds) process.exitCode = 1;
}

async function main(): Promise<void> {
  const { values: peers, positionals } = parseArgs({
    options: { old: { type: 'string' }, node24: { type: 'string' } },
    allowPositionals: true,
  });
  const unknown = positionals.find((name) => !NAMES.includes(name));
  if (unknown) {
    console.error(`Unknown part ${unknown}; there are ${NAMES.join(', ')}`);
    process.exit(2);
  }
  const machine = `${os.availableParallelism()} cores of ${os.cpus()[0]?.model.trim()}`;
  console.log(`Node ${process.version}, ${machine}, load ${os.loadavg()[0]?.toFixed(1)}\n`);
  for (const [name, part] of Object.entries(PARTS)) {
    if (positionals.length > 0 && !positionals.includes(name)) continue;
    (await inNewHome(async (home) => part(peers, home))).forEach(print);
  }
}

void main();
