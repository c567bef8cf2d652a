import fs from 'node:fs';
import { join } from 'node:path';
import { GAME_IDS, rulesId } from '../../src/run/setup/games';
import { Run } from '../../src/run/run';
import { dailyRun } from '../../src/storage/daily';
import { ranked, tablesPlayed } from '../../src/presenter/reports/ranking';
import { resultOf } from '../../src/storage/scores/result';
import { readScores, writeScore } from '../../src/storage/scores/score-files';
import { statisticsOf } from '../../src/presenter/reports/statistics';
import { DEFAULT_SETTINGS } from '../../src/storage/settings/schema';
import { completeRequest } from '../../src/presenter/runs/options';
import { tempSaves } from '../support/saves';

const NOW = new Date('2030-05-06T23:59:59Z');
const resultFor = (run, now = NOW) => resultOf(run, { started: now.toISOString() }, now);
const base = resultFor(Run.start({ game: 'crawl', seed: '1' }));
const order = (results) =>
  ranked(results.map((it, id) => ({ ...base, id, ...it })), { game: 'crawl' }).map(({ id }) => id); // prettier-ignore

function giveUp(session) {
  session.act({ type: 'resign' });
  return session.outcome().result;
}

describe('a seed that was played before', () => {
  const start = (saves, request = {}, about = {}) =>
    saves.create(Run.start({ game: 'crawl', seed: 'known', ...request }), about);

  test('marks a daily run that was started first and finished last', () => {
    const saves = tempSaves();
    const first = start(saves, dailyRun('crawl'));
    giveUp(start(saves, dailyRun('crawl')));
    expect(giveUp(first)).toMatchObject({ daily: true, marks: ['seed played before'] });
  });

  test("counts a bot's run, an unfinished one, and the score of an earlier release", () => {
    const [watched, unfinished, old] = [tempSaves(), tempSaves(), tempSaves()];
    giveUp(start(watched, {}, { bot: 'careful' }));
    start(unfinished).close();
    writeScore(old.data, 'old', { ...base, seed: 'known' });
    for (const saves of [watched, unfinished, old])
      expect(giveUp(start(saves)).marks).toEqual(['seed played before']);
  });

  test('is not another game, a board, or the win that a streak goes on from', () => {
    const saves = tempSaves();
    giveUp(start(saves, { game: 'bugs' }));
    giveUp(start(saves, { board: { rows: ['@.X'] } }));
    expect(giveUp(start(saves)).marks).toEqual([]);
    expect(giveUp(start(saves, { options: { streak: 2 } })).marks).toEqual([]);
  });
});

describe('ranking', () => {
  test('edition 1 is ranked on its own, and a Descent without an edition is of the first', () => {
    const runs = [{ gold: 90 }, { gold: 10, edition: 2 }, { gold: 95, edition: 1 }];
    const results = runs.map((run) => ({ ...base, game: 'descent', ...run }));
    const golds = (table) => ranked(results, table).map(({ gold }) => gold);
    expect(tablesPlayed(results).map(golds)).toEqual([[10], [95, 90]]);
  });

  test("release 1.1's Descent shares today's table, marked; a classic's old score is not marked", () => {
    const saves = tempSaves();
    giveUp(saves.create(Run.start({ game: 'descent', seed: 'today' })));
    const old = { ...base, rules: undefined };
    writeScore(saves.data, 'a', { ...old, game: 'descent', seed: '1.1', edition: 2, gold: 5 });
    writeScore(saves.data, 'b', { ...old, game: 'descent', seed: '1.0' });
    writeScore(saves.data, 'c', old);
    const { scores } = readScores(saves.data);
    expect(tablesPlayed(scores).map((table) => ranked(scores, table))).toMatchObject([
      [
        { seed: '1.1', marks: ['earlier rules'] },
        { seed: 'today', edition: 2, rules: rulesId('descent'), marks: [] },
      ],
      [{ seed: '1.0', marks: [] }],
      [{ game: 'crawl', marks: [] }],
    ]);
  });

  test('where there is gold, it is the score; then a win, then speed', () => {
    const runs = [
      { gold: 10, status: 'won' },
      { gold: 90, status: 'lost', turns: 50 },
      { gold: 90, status: 'won', turns: 70 },
      { gold: 90, status: 'lost', turns: 20 },
    ];
    expect(order(runs)).toEqual([2, 3, 1, 0]);
  });

  test('elsewhere wins lead, by Resolve and speed; defeats go by foes left and time survived', () => {
    const runs = [
      { status: 'lost', foesLeft: 3, turns: 5 },
      { status: 'lost', foesLeft: 3, turns: 50 },
      { status: 'lost', foesLeft: 1, turns: 2 },
      { status: 'won', resolve: 2, turns: 10 },
      { status: 'won', resolve: 4, turns: 90 },
      { status: 'won', resolve: 4, turns: 30 },
    ];
    expect(order(runs)).toEqual([5, 4, 3, 2, 1, 0]);
  });

  test('of equals the earlier leads, and other games are left out', () => {
    expect(order([{}, { ended: '2020-01-01T00:00:00Z' }, { game: 'bugs' }])).toEqual([1, 0]);
  });
});

describe('marks', () => {
  test.each([
    ['quest', { race: 'elf' }, []],
    ['quest', { night: false, width: 9 }, ['width 9', 'night off']],
    ['bugs', { stupid: 4, smart: 3, reveal: true }, ['hard', 'reveal on']],
    ['crawl', { traps: 7 }, ['traps 7']],
  ])('%s with %j', (game, options, marks) => {
    expect(resultFor(Run.start({ game, seed: '1', options })).marks).toEqual(marks);
  });

  test('a board, and night mode switched even if it is switched back', () => {
    const run = Run.start({ game: 'crawl', seed: '1', board: { rows: ['@.X'] } });
    run.act({ type: 'night', on: true });
    run.act({ type: 'night', on: false });
    expect(resultFor(run).marks).toEqual(['board', 'night switched']);
  });
});

describe.each(GAME_IDS)('the daily run of %s', (game) => {
  test('is the same all through a UTC date, whatever the settings, and unmarked', () => {
    const daily = dailyRun(game, NOW);
    expect(dailyRun(game, new Date('2030-05-06T00:00:00Z'))).toEqual(daily);
    expect(dailyRun(game, new Date('2030-05-07T00:00:00Z')).seed).not.toBe(daily.seed);
    for (const on of [true, false]) {
      const settings = { ...DEFAULT_SETTINGS, night: on, obstacles: on, reveal: on };
      expect(completeRequest(daily, settings)).toEqual(daily);
    }
    expect(resultFor(Run.start(daily))).toMatchObject({ daily: true, marks: [] });
    expect(resultFor(Run.start(daily), new Date('2031-01-01')).daily).toBeUndefined();
  });
});

test("the daily seed with another day's race is not the daily run", () => {
  const { options } = dailyRun('quest', new Date('2030-05-07T00:00:00Z'));
  expect(resultFor(Run.start({ ...dailyRun('quest', NOW), options })).daily).toBeUndefined();
});

test('a score that is cut, misshapen or newer is reported and left, and costs no other', () => {
  const { data } = tempSaves();
  writeScore(data, 'good', base);
  const text = fs.readFileSync(join(data, 'scores', 'good.json'), 'utf8');
  const bad = [
    ...Array.from({ length: (text.length - 2) / 7 }, (_, n) => text.slice(0, n * 7)),
    'null',
    text.replace('"turns": 0', '"turns": "many"'),
    text.replace(/"version": \d+/, '"version": 99'),
  ];
  bad.forEach((one, n) => fs.writeFileSync(join(data, 'scores', `${n}.json`), one));
  const { scores, problems } = readScores(data);
  expect(scores).toEqual([{ ...base, id: 'good' }]);
  expect(problems.filter((problem) => problem.includes('is damaged'))).toHaveLength(bad.length - 1);
  expect(problems.join()).toContain('from a newer Torchbound');
  expect(fs.readdirSync(join(data, 'scores'))).toHaveLength(bad.length + 1);
});

test('statistics count streaks, causes and luck', () => {
  const luck = { dealt: { rolled: 4, hits: 3, expected: 2.5 }, taken: base.luck.taken };
  const results = ['trap', 'won', 'won', 'enemy', 'enemy'].map((by) => ({
    ...base,
    luck,
    by,
    status: by === 'won' ? 'won' : 'lost',
  }));
  expect(statisticsOf(results, ({ by }) => by)).toMatchObject({
    runs: 5,
    wins: 2,
    longestStreak: 2,
    trend: { of: 'wins', values: [0, 50, 200 / 3, 50, 40] },
    causes: [
      { cause: 'enemy', count: 2 },
      { cause: 'trap', count: 1 },
    ],
    luck: { dealt: { rolled: 20, hits: 15, expected: 12.5 } },
  });
});
