// What the risk and the intents cost: in the careful bot's fights, and in the worst crowds.
import { createBot } from '../../src/bots/bots';
import { distance } from '../../src/core/grid';
import { intentsOf } from '../../src/run/forecast/intents';
import { riskOf, risksWithinReach } from '../../src/run/forecast/risk';
import { Run } from '../../src/run/run';
import { median, type Row } from './tools';

const RUNS = 6;
const MOST_ACTIONS = 3000;

function milliseconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const forecast = (run: Run): unknown => [riskOf(run), intentsOf(run)];

/** An alert foe is within two squares. */
const isFight = ({ view }: Run): boolean =>
  view.entities.some((it) => it.foe && !it.unaware && distance(view.map, it, view.player) <= 2);

function crowd(game: string, legend: Record<string, string>): Run {
  const rows = ['ab.a.ba', '.......', 'b.a.a.b', 'a..@b.a', '..ab...', 'ab...b>'];
  return Run.start({ game, seed: '1', board: { rows, legend } });
}

export function benchmark(): Row[] {
  const times: number[] = [];
  let bounds = 0;
  for (let number = 0; number < RUNS; number++) {
    const run = Run.start({ game: 'descent', seed: `bench-${number}` });
    const bot = createBot('careful', run);
    while (!run.view.ending && run.chronicle.actions < MOST_ACTIONS) {
      if (isFight(run)) {
        times.push(milliseconds(() => forecast(run)));
        bounds += Number(riskOf(run).bound !== undefined);
      }
      run.act(bot());
    }
  }
  const crowds = (): Run[] => [
    crowd('descent', { a: 'smart-bug', b: 'stupid-bug', '>': 'stairs' }),
    crowd('descent', { a: 'rat', b: 'imp', '>': 'stairs' }),
    crowd('bugs', { a: 'smart-bug', b: 'stupid-bug', '>': 'smart-bug' }),
  ];
  const slowest = (work: (run: Run) => unknown): number =>
    median([1, 2, 3].map(() => Math.max(...crowds().map((run) => milliseconds(() => work(run))))));
  const rare = times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.99)] ?? NaN;
  return [
    {
      measure: 'Risk and intents in a fight, median µs',
      value: 1000 * median(times),
      atMost: 2000,
      detail: `${times.length} positions; 99th percentile ${rare.toFixed(1)} ms`,
    },
    {
      measure: 'Fight positions in 1,000 that get a bound',
      value: (1000 * bounds) / times.length,
      atMost: 20,
    },
    { measure: 'Risk and intents in a crowd, ms', value: slowest(forecast), atMost: 100 },
    {
      measure: 'Risk on every square in a crowd, ms',
      value: slowest(risksWithinReach),
      atMost: 150,
    },
  ];
}
