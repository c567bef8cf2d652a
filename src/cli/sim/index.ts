import type { Command } from 'commander';
import { accessSync, constants, mkdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { botCalled } from '../../bots/bots';
import { type Outcome, OUTCOMES, type SimPlan, startRun } from '../../bots/sim/play-out';
import { Tally } from '../../bots/sim/tally';
import { fileWork } from '../../content/text-file';
import { InputError } from '../../core/input-error';
import { GAME_IDS } from '../../run/setup/games';
import { addRunFlags, readRunFlags, type RunFlags, wholeNumber } from '../flags';
import { printLine } from '../io/blocking-io';
import { ProgressBar } from '../io/progress-bar';
import { reportText } from './report';
import { Simulator } from './simulate';

const MAX_RUNS = 100_000_000;
const MAX_WORKERS = 64;
const MAX_ACTIONS = 100_000_000;
/** The default cap on a run's actions is the larger of these. */
const CAP = { least: 20_000, perSquare: 25 };

interface SimFlags extends RunFlags {
  bot: string;
  runs: string;
  workers?: string;
  maxActions?: string;
  json?: boolean;
  inDepth?: boolean;
  replays?: string;
  replaysOf?: string;
}

function readOutcomes(text: string): readonly Outcome[] {
  const words = text.toLowerCase().split(',');
  return words.flatMap((word) => {
    const named = OUTCOMES.filter((outcome) => [outcome, 'all'].includes(word.trim()));
    if (named.length > 0) return named;
    throw new InputError(
      `--replays-of takes all, or some of ${OUTCOMES.join(', ')}, not ${JSON.stringify(word.slice(0, 40))}`,
    );
  });
}

/** The folder is made at once, so that a bad one is refused before any run is played. */
function readReplayFlags({ replays: folder, replaysOf }: SimFlags): SimPlan['replays'] {
  if (folder === undefined) {
    if (replaysOf !== undefined) throw new InputError('--replays-of needs --replays FOLDER');
    return undefined;
  }
  const of = readOutcomes(replaysOf ?? 'stalled,crashed');
  fileWork(`write replays to ${folder}`, () => {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  });
  return { folder, of };
}

async function sim(game: string, flags: SimFlags): Promise<void> {
  const request = { ...readRunFlags(game, flags), seed: flags.seed ?? 'sim' };
  const runs = wholeNumber('--runs', flags.runs, MAX_RUNS);
  const cores = Math.min(availableParallelism(), MAX_WORKERS);
  const workers = wholeNumber('--workers', flags.workers ?? `${cores}`, MAX_WORKERS);
  const plan: SimPlan = { request, bot: flags.bot, runs, maxActions: 0, inDepth: flags.inDepth };
  // Starting a run here turns a bad request into one plain line. The last has the longest seed.
  const sample = startRun(plan, runs);
  botCalled(game, flags.bot);
  const { width, height } = sample.view.map;
  const cap = Math.max(CAP.least, CAP.perSquare * width * height);
  plan.maxActions = wholeNumber('--max-actions', flags.maxActions ?? `${cap}`, MAX_ACTIONS);
  plan.replays = readReplayFlags(flags);

  const tally = new Tally(plan, sample);
  const bar = new ProgressBar(runs);
  bar.show(0);
  const simulator = new Simulator(Math.min(workers, runs));
  try {
    await simulator.play(plan, (results) => {
      for (const result of results) tally.add(result);
      bar.show(tally.runs);
    });
  } finally {
    bar.clear();
    simulator.close();
  }
  const report = tally.report();
  printLine(flags.json ? JSON.stringify(report) : reportText(report, flags.board));
  if (report.crashed > 0) process.exitCode = 1;
}

export function register(program: Command): void {
  const command = program
    .command('sim')
    .description('let a bot play many seeded runs, on all cores')
    .argument('<game>', GAME_IDS.join(', '))
    .option('--bot <name>', "random, rush, careful, or another of the game's", 'careful')
    .option('--runs <n>', `how many runs to play, up to ${MAX_RUNS}`, '100')
    .option('--json', 'print the report as JSON')
    .option('--in-depth', 'also measure free strikes and bosses in the Descent, which is slower')
    .option('--workers <n>', `threads to use, up to ${MAX_WORKERS} (default: one for each core)`)
    .option(
      '--max-actions <n>',
      `a longer run counts as stalled (default: ${CAP.least}, or ${CAP.perSquare} for each square if that is more)`,
    )
    .option('--replays <folder>', 'write the replays of stalled and crashed runs there')
    .option('--replays-of <list>', `write these replays instead: all, ${OUTCOMES.join(', ')}`);
  addRunFlags(command).action(sim);
}
