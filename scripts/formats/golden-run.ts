// A game's golden run: the careful bot's actions, each with a digest of how the run then stood.
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import { createBot } from '../../src/bots/bots';
import type { Action } from '../../src/engine/actions';
import { Run } from '../../src/run/run';
import { frameOf, landmarksOf } from '../../src/run/state/frame';

export interface GoldenRun {
  /** The game's rules id when it was recorded. */
  rules: number;
  seed: string;
  steps: [action: Action, digest: string][];
}

/** The first of this many seeds that is won is kept, or else the longest run. */
const SEEDS = 4;
const MOST_ACTIONS = 2500;

const pathOf = (game: string): string =>
  join(__dirname, '..', '..', 'tests', 'fixtures', 'golden', `${game}.json.br`);

const digestOf = (run: Run): string =>
  createHash('sha256')
    .update(landmarksOf(frameOf(run)))
    .digest('hex')
    .slice(0, 4);

export function readGoldenRun(game: string): GoldenRun | undefined {
  if (!fs.existsSync(pathOf(game))) return undefined;
  return JSON.parse(brotliDecompressSync(fs.readFileSync(pathOf(game))).toString()) as GoldenRun;
}

/** The number of the first action that no longer comes out as it did, if there is one. */
export function firstChange(game: string, { seed, steps }: GoldenRun): number | undefined {
  const run = Run.start({ game, seed });
  const index = steps.findIndex(([action, digest]) => (run.act(action), digestOf(run) !== digest));
  return index < 0 ? undefined : index + 1;
}

export function recordGoldenRun(game: string, rules: number): GoldenRun {
  let best: GoldenRun = { rules, seed: '', steps: [] };
  for (let number = 1; number <= SEEDS; number++) {
    const golden: GoldenRun = { rules, seed: `golden-${number}`, steps: [] };
    const run = Run.start({ game, seed: golden.seed });
    const bot = createBot('careful', run);
    while (!run.view.ending && golden.steps.length < MOST_ACTIONS) {
      const action = bot();
      run.act(action);
      golden.steps.push([action, digestOf(run)]);
    }
    const isWon = run.view.status === 'won';
    if (isWon || golden.steps.length > best.steps.length) best = golden;
    if (isWon) break;
  }
  fs.writeFileSync(pathOf(game), brotliCompressSync(JSON.stringify(best)));
  return best;
}
