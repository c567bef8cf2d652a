import type { OfferReport } from '../../bots/sim/journey';
import type { Spread } from '../../bots/sim/statistics';
import type { SimReport, StageReport } from '../../bots/sim/tally';
import { isShownOption } from '../../content/options';
import { printable } from '../../presenter/text';
import { percent } from '../../presenter/words';
import { figure, table } from '../io/table';

const SEEDS_SHOWN = 10;

const share = (value: number): string => percent(value, 1);

function heading({ game, bot, seed, runs, options }: SimReport, board?: string): string[] {
  const settings = Object.entries(options)
    .filter(([name]) => isShownOption(name))
    .map(([name, value]) => `${name}=${value}`);
  const seeds = runs === 1 ? `seed ${seed}-1` : `seeds ${seed}-1 to ${seed}-${runs}`;
  return [
    `${game}, played by ${bot} on ${seeds}`,
    board === undefined ? settings.join(' ') : `on the board ${board}`,
  ];
}

function outcomes(report: SimReport): string[] {
  const { runs, wins, losses, ties, quits, stalled, crashed, winRateInterval } = report;
  const counts = { Won: wins, Lost: losses, Tied: ties, Quit: quits, Stalled: stalled };
  const [header = '', won, ...others] = table([
    ['Result', 'Runs', 'Share'],
    ...Object.entries({ ...counts, Crashed: crashed })
      .filter(([name, count]) => count > 0 || ['Won', 'Lost', 'Stalled'].includes(name))
      .map(([name, count]) => [name, figure(count), share(count / runs)]),
  ]);
  const interval = winRateInterval.map(share).join(' to ');
  return [header, `${won}  (95% confidence: ${interval})`, ...others];
}

function spreads({ length, gold }: SimReport): string[] {
  const row = (name: string, { mean, median, min, max }: Spread): string[] => [
    name,
    figure(mean, 1),
    ...[median, min, max].map((value) => figure(value)),
  ];
  return table([
    ['', 'Mean', 'Median', 'Least', 'Most'],
    row('Actions', length),
    ...(gold ? [row('Gold', gold)] : []),
  ]);
}

function defeats(title: string, counts: Record<string, number>, losses: number): string[] {
  const rows = Object.entries(counts).map(([name, n]) => [name, figure(n), share(n / losses)]);
  return rows.length > 0 ? table([[title, 'Defeats', 'Share'], ...rows]) : [];
}

function stages(title: string, list: StageReport[] | undefined, report: SimReport): string[] {
  if (!list) return [];
  return table([
    [title, 'Reached', 'Of runs', 'Defeats', 'Share'],
    ...list.map(({ number, reached, losses }) => [
      `${number}`,
      figure(reached),
      share(reached / report.runs),
      figure(losses),
      share(losses / Math.max(1, report.losses)),
    ]),
  ]);
}

/** Only where the stairs fork: otherwise it would repeat the table of floors. */
function places({ places = {}, floors = [] }: SimReport): string[] {
  const rows = Object.entries(places).map(([name, { depth, reached, losses }]) => [
    name,
    ...[depth, reached, losses].map((value) => figure(value)),
    share(losses / reached),
  ]);
  return rows.length > floors.length
    ? table([['Place', 'Floor', 'Reached', 'Defeats', 'Rate'], ...rows])
    : [];
}

function offers(heading: string, tally: OfferReport = {}): string[] {
  const rows = Object.entries(tally).map(([id, { offered, taken, wins }]) => [
    id,
    figure(offered),
    figure(taken),
    share(taken / offered),
    figure(wins),
  ]);
  return rows.length > 0 ? table([[heading, 'Offered', 'Taken', 'Share', 'Wins'], ...rows]) : [];
}

function overlap({ overlap: common }: SimReport): string[] {
  return common === undefined
    ? []
    : [`Two winning runs share ${share(common)} of the kinds of foe that they meet.`];
}

function fights({ fights, victories, bosses = {} }: SimReport): string[] {
  if (!fights) return [];
  const row = (name: string, count: number | undefined, of: number): string[][] =>
    count === undefined || of === 0 ? [] : [[name, share(count / of), figure(of)]];
  const shares = table([
    ['Measure', 'Share', 'Of'],
    ...row('Actions with no foe in sight', fights.quietActions, fights.actions),
    ...row('Fight turns with two or more alert foes', fights.crowdedTurns, fights.fightTurns),
    ...row('Fight turns on or beside a mark', fights.markedTurns, fights.fightTurns),
    ...row('Of those, with a free strike', fights.freeStrikeTurns, fights.markedTurns),
    ...Object.entries(bosses).flatMap(([kind, it]) =>
      row(`hugger beats ${kind}`, it.wins, it.fights),
    ),
  ]);
  if (!victories) return shares;
  const [actions, felled] = [victories.actions, victories.felled].map((it) => figure(it.median));
  return [...shares, `The median victory takes ${actions} actions, and ${felled} foes fall in it.`];
}

function named(title: string, lines: string[], total: number): string[] {
  const shown = lines.slice(0, SEEDS_SHOWN);
  if (total > shown.length) shown.push(`and ${figure(total - shown.length)} more`);
  return total > 0 ? [title, ...shown.map((line) => `  ${line}`)] : [];
}

/** A `board` sets the size and the placing, so it is named in place of the options. */
export function reportText(report: SimReport, board?: string): string {
  const { causes, fatalAttacks, losses, maxActions } = report;
  const crashes = report.crashes.map(({ seed, error }) => `${seed}: ${error}`);
  return [
    heading(report, board),
    outcomes(report),
    spreads(report),
    defeats('Cause', causes, losses),
    Object.keys(fatalAttacks).length > 1 ? defeats('Last attack', fatalAttacks, losses) : [],
    stages('Floor', report.floors, report),
    places(report),
    offers('Boon', report.boons),
    offers('Relic', report.relics),
    fights(report),
    overlap(report),
    stages('Bout', report.bouts, report),
    stages('Board', report.boards, report),
    named(`Stalled at ${figure(maxActions)} actions:`, report.stalledSeeds, report.stalled),
    named('Crashed:', crashes, report.crashed),
  ]
    .filter((section) => section.length > 0)
    .map((section) => section.map(printable).join('\n'))
    .join('\n\n');
}
