// Measures the Descent against its targets: npm run balance -- [RUNS] [SEED] [ROW...]
// It prints each figure beside its target (docs/contributing/balance.md), and fails if a target is missed.
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { RunResult, SimPlan } from '../src/bots/sim/play-out';
import { startRun } from '../src/bots/sim/play-out';
import { type SimReport, Tally } from '../src/bots/sim/tally';
import { Simulator } from '../src/cli/sim/simulate';
import { playableKinds } from '../src/engine/defs/content';
import { gameContent } from '../src/run/setup/games';

const [runsText = '200', seed = 'fifth', ...only] = process.argv.slice(2);
const content = gameContent('descent');
const races = playableKinds(content);
const runs = Number(runsText);
const MAX_ACTIONS = 20_000;

/** The least and the most that may be won, given what `careful` wins. */
type Target = (careful: number) => [number, number];

interface Row {
  name: string;
  bot: string;
  options?: Record<string, string | number>;
  aim: string;
  target: Target;
}

const percent = (share: number): string => `${Math.round(100 * share)}%`;
const between = (least: number, most: number): Pick<Row, 'aim' | 'target'> => ({
  aim: `${percent(least)} to ${percent(most)}`,
  target: () => [least, most],
});
const variants = (names: string[], aim: string, target: Target): Row[] =>
  names.map((bot) => ({ name: bot, bot, aim, target }));

const TACTICS = ['sneak', 'patient', 'doorway', 'kite', 'farmer', 'arsonist'];
const RACE = between(0.35, 0.65);
const ROWS: Row[] = [
  { name: 'easy', bot: 'careful', options: { difficulty: 'easy' }, ...between(0.75, 1) },
  { name: 'hard', bot: 'careful', options: { difficulty: 'hard' }, ...between(0.1, 0.3) },
  { name: 'ordeal-10', bot: 'careful', options: { ordeal: 10 }, ...between(0.02, 0.15) },
  ...variants(['random'], '0%', () => [0, 0]),
  { name: 'rush', bot: 'rush', ...between(0, 0.1) },
  ...variants(['slugger'], 'a third or less', (it) => [0, it / 3]),
  ...variants(['always-lit', 'always-dark', 'fireless', 'relicless'], '12 points below', (it) => [
    0,
    it - 0.12,
  ]),
  ...variants(['boonless'], 'half or less', (it) => [0, it / 2]),
  ...variants(Object.keys(content.families ?? {}), 'within 15 points', (it) => [
    it - 0.15,
    it + 0.15,
  ]),
  ...variants(TACTICS, 'no more than careful', (it) => [0, it]),
];

// The built worker is much quicker than the same code under tsx.
const simulator = new Simulator(availableParallelism(), join(__dirname, '../dist/cli/worker.js'));
let unfinished = 0;

function print(isMet: boolean, ...cells: string[]): void {
  console.log(`| ${cells.join(' | ')} | ${isMet ? 'yes' : 'no'} |`);
  if (!isMet) process.exitCode = 1;
}

function heading(...cells: string[]): void {
  console.log(`\n| ${cells.join(' | ')} | Met |\n|${' --- |'.repeat(cells.length + 1)}`);
}

function planOf(bot: string, count: number, options?: Row['options']): SimPlan {
  const request = { game: 'descent', seed, options };
  return { request, races, bot, runs: count, maxActions: MAX_ACTIONS };
}

async function play(plan: SimPlan): Promise<RunResult[]> {
  const results: RunResult[] = [];
  await simulator.play(plan, (batch) => results.push(...batch));
  for (const { outcome, number } of results) {
    if (outcome !== 'stalled' && outcome !== 'crashed') continue;
    unfinished++;
    console.error(`${outcome}: ${plan.bot} ${JSON.stringify(plan.request)}, run ${number}`);
  }
  return results;
}

function reportOf(results: readonly RunResult[]): SimReport {
  const plan = planOf('careful', results.length);
  const tally = new Tally(plan, startRun(plan, 1));
  for (const result of results) tally.add(result);
  return tally.report();
}

function printRow(
  { name, aim, target }: Omit<Row, 'bot'>,
  report: SimReport,
  careful: number,
): void {
  const [least, most] = target(careful);
  const { winRate, runs: played } = report;
  print(winRate >= least && winRate <= most, name, `${played}`, percent(winRate), aim);
}

function printMeasures({
  losses,
  causes,
  floors = [],
  boons = {},
  relics = {},
  overlap = 1,
}: SimReport): void {
  const [cause, most] = Object.entries(causes)[0] ?? ['none', 0];
  const worst = floors.reduce((a, b) => (b.losses > a.losses ? b : a));
  print(
    most < 0.35 * losses,
    'Largest cause of defeat',
    `${cause}, ${percent(most / losses)}`,
    'under 35%',
  );
  print(
    worst.losses < 0.35 * losses,
    'Deadliest depth',
    `${worst.number}, ${percent(worst.losses / losses)}`,
    'under 35%',
  );
  const rates = Object.entries({ ...boons, ...relics })
    .filter(([id]) => !content.perks?.[id]?.capstone)
    .map(([id, { offered, taken }]) => ({ id, rate: taken / offered }))
    .sort((a, b) => a.rate - b.rate);
  const isPaired = ({ id }: { id: string }): boolean => Boolean(content.perks?.[id]?.pairedWith);
  for (const [name, find] of Object.entries({
    'Find least taken': rates[0],
    'Find most taken, paired boons aside': rates.findLast((it) => !isPaired(it)),
    'Paired boon most taken': rates.findLast(isPaired),
  }))
    if (find)
      print(
        find.rate >= 0.05 && find.rate <= 0.8,
        name,
        `${find.id}, ${percent(find.rate)}`,
        '5% to 80%',
      );
  print(overlap <= 0.5, 'Creatures that two wins share', overlap.toFixed(2), '0.5 or less');
}

function printFights({ fights, victories, bosses = {} }: SimReport): void {
  if (!fights) return;
  const { actions, quietActions, fightTurns, crowdedTurns, markedTurns } = fights;
  const atMost = (name: string, share: number, most: number): void =>
    print(share <= most, name, percent(share), `${percent(most)} or less`);
  const atLeast = (name: string, share: number, least: number): void =>
    print(share >= least, name, percent(share), `${percent(least)} or more`);
  const length = victories?.actions.median ?? Infinity;
  const felled = victories?.felled.median ?? Infinity;
  print(length <= 1000, 'Actions in the median victory', `${length}`, '1,000 or fewer');
  print(felled <= 70, 'Foes that fall in it', `${felled}`, '70 or fewer');
  atMost('Actions with no foe in sight', quietActions / actions, 0.45);
  atLeast('Fight turns with two or more alert foes', crowdedTurns / fightTurns, 0.65);
  atLeast('Fight turns on or beside a mark', markedTurns / fightTurns, 0.4);
  atMost('Of those, with a free strike', (fights.freeStrikeTurns ?? 0) / markedTurns, 0.5);
  for (const [kind, { fights: fought, wins }] of Object.entries(bosses))
    print(wins < 0.1 * fought, `hugger beats ${kind}`, `${wins} of ${fought}`, 'under 10%');
}

function printForks({ places = {}, floors = [] }: SimReport): void {
  for (const { number } of floors) {
    const pair = Object.entries(places).filter(([, { depth }]) => depth === number);
    const rates = pair.map(([, { losses, reached }]) => losses / reached);
    const text = pair
      .map(([name, { losses, reached }]) => `${name} ${losses} of ${reached}`)
      .join(', ');
    if (pair.length > 1)
      print(
        Math.max(...rates) <= 2 * Math.min(...rates),
        `Defeats at depth ${number}`,
        text,
        'rates within a factor of 2',
      );
  }
}

async function main(): Promise<void> {
  const all = await play({ ...planOf('careful', runs * races.length), inDepth: true });
  heading('Measure', 'Figure', 'Target');
  const careful = reportOf(all);
  printFights(careful);
  printMeasures(careful);
  printForks(careful);

  heading('Row', 'Runs', 'Won', 'Target');
  for (const [index, race] of races.entries()) {
    const results = all.filter(({ number }) => (number - 1) % races.length === index);
    printRow({ name: race, ...RACE }, reportOf(results), 0);
  }
  printRow({ name: 'careful', ...RACE }, careful, 0);

  for (const row of ROWS.filter(({ name }) => only.length === 0 || only.includes(name))) {
    const results = await play(planOf(row.bot, runs, row.options));
    const report = reportOf(results);
    printRow(row, report, careful.winRate);
    const deep = (report.floors?.[2]?.reached ?? 0) / runs;
    if (row.bot === 'rush')
      print(deep >= 0.5, 'rush, to floor 3', `${runs}`, percent(deep), '50% or more');
  }

  print(unfinished === 0, 'stalled or crashed', `${unfinished}`, '', 'none');
}

if (
  Number.isInteger(runs) &&
  runs > 0 &&
  only.every((name) => ROWS.some((it) => it.name === name))
) {
  void main().finally(() => simulator.close());
} else {
  console.error(
    `npm run balance -- [RUNS] [SEED] [ROW...]; the rows are ${ROWS.map(({ name }) => name).join(', ')}`,
  );
  process.exitCode = 2;
  simulator.close();
}
