// Through the built `sim`, since many runs are far quicker outside the test runner's sandbox.
import { command } from '../support/command';

const reportOf = (args) => JSON.parse(command(`sim ${args} --workers 1 --json`).stdout);

function sim(game, bot, runs) {
  const report = reportOf(`${game} --bot ${bot} --runs ${runs}`);
  expect(report).toMatchObject({ runs, stalled: 0, crashed: 0 });
  return report;
}

test('careful wins at least 75% of Bug Hunts', () => {
  expect(sim('bugs', 'careful', 400).winRate).toBeGreaterThanOrEqual(0.75);
});

test('careful wins at least 95% of Dungeon Crawls', () => {
  expect(sim('crawl', 'careful', 400).winRate).toBeGreaterThanOrEqual(0.95);
});

test('careful earns clearly more than rush in Quest', () => {
  expect(sim('quest', 'careful', 8).gold.mean).toBeGreaterThan(
    2 * sim('quest', 'rush', 20).gold.mean,
  );
});

test('A5: careful earns clearly more than rush in the Arena, is often champion, and may yield', () => {
  const { gold, winRate, quits } = sim('arena', 'careful', 200);
  expect(gold.mean).toBeGreaterThan(1.3 * sim('arena', 'rush', 200).gold.mean);
  expect(winRate).toBeGreaterThan(0.3);
  expect(winRate).toBeLessThan(0.55);
  expect(quits).toBeGreaterThan(10);
});

test('careful and rush get deeper into the Descent than random, and careful takes boons', () => {
  // Only the start of each run is played. fairness.test.ts has careful play one to its end.
  const careful = reportOf('descent --bot careful --runs 5 --max-actions 200');
  const [rush, random] = ['rush', 'random'].map((bot) => sim('descent', bot, 3));
  const meanDepth = ({ floors, runs }) => floors.reduce((sum, it) => sum + it.reached, 0) / runs;
  expect(careful.crashed).toBe(0);
  expect(meanDepth(careful)).toBeGreaterThan(meanDepth(random));
  expect(meanDepth(rush)).toBeGreaterThan(meanDepth(random));
  expect(careful.places.Town).toEqual({ depth: 1, reached: 5, losses: 0 });
  const boons = Object.values(careful.boons);
  const total = (key) => boons.reduce((sum, boon) => sum + boon[key], 0);
  expect(total('taken')).toBeGreaterThanOrEqual(careful.floors.length - 1);
  expect(total('offered')).toBe(3 * total('taken'));
});
