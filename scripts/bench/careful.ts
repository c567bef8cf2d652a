// What a whole run of the Descent by the careful bot costs, in each edition.
import { createBot } from '../../src/bots/bots';
import { Run } from '../../src/run/run';
import { cpuSeconds, type Measurement, medians, type Row } from './tools';

const RUNS = 20;
const MOST_ACTIONS = 20_000;

function playRuns(edition: number): void {
  for (let number = 0; number < RUNS; number++) {
    const run = Run.start({ game: 'descent', seed: `bench-${number}`, options: { edition } });
    const bot = createBot('careful', run);
    while (!run.view.ending && run.chronicle.actions < MOST_ACTIONS) run.act(bot());
  }
}

const runCost =
  (edition: number): Measurement =>
  () =>
    cpuSeconds(() => playRuns(edition)) / RUNS;

export async function benchmark(): Promise<Row[]> {
  const [second, first] = await medians(3, [runCost(2), runCost(1)]);
  const detail = `${second.toFixed(2)} against ${first.toFixed(2)} s of CPU`;
  return [
    {
      measure: 'A careful run, edition 2 against edition 1',
      value: second / first,
      unit: 'x',
      atMost: 2,
      detail,
    },
  ];
}
