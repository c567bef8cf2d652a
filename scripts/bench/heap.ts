// The live heap of a new process that plays run after run of all the classics, and asks for odds.
import { execFileSync } from 'node:child_process';
import type { Run } from '../../src/run/run';
import { CLASSICS, endlessPlay, type Row } from './tools';

function askOdds(run: Run, count: number): void {
  const foe = count % 50 === 0 && run.view.entities.find((it) => it.foe);
  if (foe) run.odds(foe.id);
}

if (require.main === module) {
  const players = CLASSICS.map((game) => endlessPlay(game, 'random', askOdds));
  const heapAfter = (actions: number): number => {
    for (const play of players) play(actions / players.length);
    globalThis.gc?.();
    return process.memoryUsage().heapUsed;
  };
  console.log(JSON.stringify([heapAfter(100_000), heapAfter(900_000)]));
}

export function benchmark(): Row[] {
  const args = ['--expose-gc', '--import=tsx', __filename];
  const [early, late] = JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' })) as [
    number,
    number,
  ];
  const detail = `${(late / 2 ** 20).toFixed(1)} against ${(early / 2 ** 20).toFixed(1)} MB`;
  const measure = 'Heap after 1,000,000 actions against 100,000';
  return [{ measure, value: late / early, unit: 'x', atMost: 1.2, detail }];
}
