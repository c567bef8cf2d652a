// If the Descent's rules were changed on purpose, `npm run golden` mends this and raises their id.
import { firstChange, readGoldenRun } from '../../scripts/formats/golden-run';
import { GAME_IDS, rulesId } from '../../src/run/setup/games';

test.each(GAME_IDS)('the golden run of %s comes out as it did (or: npm run golden)', (game) => {
  const golden = readGoldenRun(game);
  expect(golden.steps.length).toBeGreaterThan(0);
  expect(golden.rules).toBe(rulesId(game));
  expect({ firstActionChanged: firstChange(game, golden) }).toEqual({});
});

test('the classics have the rules that they were released with', () => {
  expect(GAME_IDS.filter((game) => rulesId(game) !== 1)).toEqual(['descent']);
});
