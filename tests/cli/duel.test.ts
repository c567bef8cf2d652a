import { command, expectRefusal } from '../support/command';

test('a duel is told blow by blow, and a seed repeats it', () => {
  const { stdout } = command('duel Elf balrog --hp 30 --seed 1');
  expect(stdout).toMatch(/Round 1\n {2}The elf .*\n {2}The balrog rolls \d+, .*speed \+\d+/);
  expect(stdout).toMatch(/(wins|tie) after \d+ rounds?\.\n$/);
  expect(command('duel Elf balrog --hp 30 --seed 1').stdout).toBe(stdout);
});

test('two figures set the sides apart, and a certain result is exact', () => {
  const { stdout } = command('duel human human --strength 1 --hp 3,2 --runs 5');
  expect(stdout).toMatch(/The first human wins +5 +100% +100%\nA tie +0 +0% +0%/);
});

test('totals agree with the exact odds', () => {
  const report = JSON.parse(command('duel troll imp --runs 10,000 --seed 1 --json').stdout);
  const { odds, runs, wins, ties, losses } = report;
  expect([runs, wins + ties + losses]).toEqual([10_000, 10_000]);
  expect(odds.win + odds.tie + odds.lose).toBeCloseTo(1, 8);
  expect(Math.abs(wins / runs - odds.win)).toBeLessThan(0.02);
  expect(Math.abs(ties / runs - odds.tie)).toBeLessThan(0.02);
});

test('damage gives each creature’s exact mean, and as many blows as were asked for', () => {
  const { stdout } = command('damage --rolls 3 --seed 1');
  expect(stdout).toMatch(/human: exact mean 5\.5, sample mean [\d.]+\n( +\d+){3}\n\n/);
  expect(stdout).toContain('elf (magic): exact mean 6.05,');
  expect(stdout).toContain('cyberdemon (demonic): exact mean 8,');
  expect(stdout).toContain('balrog (demonic, speed): exact mean 13.5,');
});

test.each([
  ['duel elf dragon', 'the creatures are human, elf, cyberdemon, balrog, troll, imp'],
  ['duel elf elf --hp 5,0', '--hp must be a whole number from 1 to 10000, not "0"'],
  ['duel elf elf --strength 1,2,3', '--strength takes one figure, or two'],
  ['duel elf elf --strength 1 --hp 10000 --runs 1000000', '--runs is at most'],
  ['damage --strength 501', '--strength must be a whole number from 1 to 500'],
])('%j is refused', (args, cause) => expectRefusal(args, cause));
