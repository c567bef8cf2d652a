// What a whole run of the Descent by the careful bot costs.
import { createBot } from '../../src/bots/bots';
import { Run } from '../../src/run/run';
import { cpuSeconds, medians, type Row } from './tools';

const RUNS = 20;
const MOST_ACTIONS = 20_000;

function playRuns(): void {
  for (let number = 0; number < RUNS; number++) {
    const run = Run.start({ game: 'descent', seed: `bench-${number}` });
    const bot = createBot('careful', run);
    while (!run.view.ending && run.chronicle.actions < MOST_ACTIONS) run.act(bot());
  }
}

export async function benchmark(): Promise<Row[]> {
  const [seconds] = await medians(3, [() => cpuSeconds(playRuns) / RUNS]);
  return [
    { measure: 'A careful run of the Descent, ms of CPU', value: seconds * 1000, atMost: 1000 },
  ];
}
