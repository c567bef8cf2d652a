// Through the built `sim`, since many runs are far quicker outside the test runner's sandbox.
import { command } from '../support/command';

function sim(game, bot, runs) {
  const report = JSON.parse(
    command(`sim ${game} --bot ${bot} --runs ${runs} --workers 1 --json`).stdout,
  );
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
  const [careful, rush, random] = ['careful', 'rush', 'random'].map((bot) =>
    sim('descent', bot, 2),
  );
  expect(careful.floors.length).toBeGreaterThan(random.floors.length);
  expect(rush.floors.length).toBeGreaterThan(random.floors.length);
  expect(careful.places.Town).toEqual({ depth: 1, reached: 2, losses: 0 });
  const boons = Object.values(careful.boons);
  const total = (key) => boons.reduce((sum, boon) => sum + boon[key], 0);
  expect(total('taken')).toBeGreaterThanOrEqual(careful.floors.length - 1);
  expect(total('offered')).toBe(3 * total('taken'));
});
