// npm run bench [-- NAME...]. A benchmark is a file here that exports a function, which returns
// rows of { measure, value, unit, detail } with a target of `atMost` or `atLeast`.
const os = require('node:os');

const BENCHMARKS = ['terminal', 'rates', 'scaling', 'agent', 'workers', 'heap'];

const format = (value, unit = '') =>
  unit === 'x' ? `${value.toFixed(2)}x` : `${Math.round(value).toLocaleString('en-US')}${unit}`;

function print({ measure, value, unit, atMost, atLeast, detail = '' }) {
  const holds = !(value > atMost || value < atLeast);
  const bound = atMost ?? atLeast;
  const target =
    bound === undefined ? '' : `${atMost === undefined ? '>=' : '<='} ${format(bound, unit)}`;
  const columns = [measure.padEnd(48), format(value, unit).padStart(9), target.padEnd(10)];
  console.log([...columns, holds ? '    ' : 'MISS', detail].join('  ').trimEnd());
  if (!holds) process.exitCode = 1;
}

async function main(names) {
  const unknown = names.find((name) => !BENCHMARKS.includes(name));
  if (unknown) {
    console.error(`Unknown benchmark ${unknown}; there are ${BENCHMARKS.join(', ')}`);
    process.exit(2);
  }
  const machine = `${os.availableParallelism()} cores of ${os.cpus()[0]?.model.trim()}`;
  console.log(`Node ${process.version}, ${machine}, load ${os.loadavg()[0].toFixed(1)}\n`);
  for (const name of names) for (const row of await require(`./${name}.js`)()) print(row);
}

void main(process.argv.length > 2 ? process.argv.slice(2) : BENCHMARKS);
