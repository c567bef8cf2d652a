import { playOut } from '../../src/bots/sim/play-out';
import { confidenceInterval } from '../../src/bots/sim/statistics';
import { MAX_NAMED, Tally } from '../../src/bots/sim/tally';
import { gameContent } from '../../src/run/setup/games';
import { Run } from '../../src/run/run';

const plan = { request: { game: 'arena', seed: 's' }, bot: 'rush', runs: 4, maxActions: 1000 };

function reportOf(results) {
  const tally = new Tally(plan, Run.start(plan.request));
  for (const result of results) tally.add(result);
  return tally.report();
}

test('the interval is Wilson’s', () => {
  expect(confidenceInterval(81, 263).map((end) => end.toFixed(4))).toEqual(['0.2553', '0.3662']);
  expect(confidenceInterval(0, 20).map((end) => end.toFixed(4))).toEqual(['0.0000', '0.1611']);
});

test('a report sums up its runs, in whatever order they come', () => {
  const results = [
    { number: 1, outcome: 'lost', actions: 10, gold: 5, stage: 1, cause: 'imp', attack: 'blow' },
    { number: 2, outcome: 'won', actions: 90, gold: 100, stage: 3, cause: 'champion' },
    { number: 3, outcome: 'lost', actions: 30, gold: 20, stage: 3, cause: 'elf', attack: 'blow' },
    { number: 4, outcome: 'stalled', actions: 1000, gold: 15, stage: 2 },
  ];
  const report = reportOf(results);
  expect(report).toMatchObject({
    runs: 4,
    wins: 1,
    losses: 2,
    stalled: 1,
    actions: 1130,
    medianActions: 60,
    gold: { mean: 35, median: 17.5, min: 5, max: 100 },
    stalledSeeds: ['s-4'],
    bouts: [
      { number: 1, reached: 4, losses: 1 },
      { number: 2, reached: 3, losses: 0 },
      { number: 3, reached: 2, losses: 1 },
    ],
  });
  expect(report.causes).toEqual({ elf: 1, imp: 1 });
  expect(JSON.stringify(reportOf(results.toReversed()))).toBe(JSON.stringify(report));
});

test('only the first stalled runs are named', () => {
  const stalls = Array.from({ length: 300 }, (_, index) => ({
    number: 300 - index,
    outcome: 'stalled',
    actions: 1,
  }));
  const { stalled, stalledSeeds } = reportOf(stalls);
  expect(stalled).toBe(300);
  expect(stalledSeeds).toEqual(Array.from({ length: MAX_NAMED }, (_, index) => `s-${index + 1}`));
});

test('a run that throws is named as crashed, with its error', () => {
  const content = { ...gameContent('arena'), traits: {} };
  const result = playOut({ ...plan, request: { ...plan.request, content } }, 7);
  expect(reportOf([result])).toMatchObject({
    crashed: 1,
    crashes: [{ seed: 's-7', error: expect.stringContaining('Missing') }],
  });
});

test('a campaign’s report counts boons and places, and compares the wins', () => {
  const run = (number, outcome, second, met, taken) => ({
    number,
    outcome,
    actions: 1,
    journey: {
      places: ['Town', second],
      met,
      boons: { offered: ['brand', 'punt'], taken },
      relics: { offered: ['anchor'], taken: number > 1 ? ['anchor'] : [] },
    },
  });
  const results = [
    run(1, 'won', 'Cellars', ['bug', 'looter', 'imp'], ['brand']),
    run(2, 'won', 'Granary', ['bug', 'rat'], ['brand']),
    run(3, 'lost', 'Granary', ['bug'], ['punt']),
  ];
  const { boons, relics, places, overlap } = reportOf(results);
  expect(relics).toEqual({ anchor: { offered: 3, taken: 2, wins: 1 } });
  expect(boons).toEqual({
    brand: { offered: 3, taken: 2, wins: 2 },
    punt: { offered: 3, taken: 1, wins: 0 },
  });
  expect(places).toEqual({
    Town: { depth: 1, reached: 3, losses: 0 },
    Cellars: { depth: 2, reached: 1, losses: 0 },
    Granary: { depth: 2, reached: 2, losses: 1 },
  });
  expect(overlap).toBe(1 / 4);
  expect(JSON.stringify(reportOf(results.toReversed()))).toBe(JSON.stringify(reportOf(results)));
});

test('fights are summed over all runs, and victories and bosses over the wins', () => {
  const run = (number, outcome, actions, felled, won) => ({
    number,
    outcome,
    actions,
    fights: { actions, quietActions: 1, felled, fightTurns: 4, crowdedTurns: 2, markedTurns: 1 },
    bossTrials: [{ kind: 'queen', won }],
  });
  const results = [
    run(1, 'won', 10, 3, true),
    run(2, 'won', 30, 5, false),
    run(3, 'lost', 7, 1, true),
  ];
  expect(reportOf(results)).toMatchObject({
    fights: {
      actions: 47,
      quietActions: 3,
      felled: 9,
      fightTurns: 12,
      crowdedTurns: 6,
      markedTurns: 3,
    },
    victories: { actions: { median: 20 }, felled: { median: 4 } },
    bosses: { queen: { fights: 2, wins: 1 } },
  });
  expect(JSON.stringify(reportOf(results.toReversed()))).toBe(JSON.stringify(reportOf(results)));
});
