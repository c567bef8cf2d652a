import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { command, expectRefusal } from '../support/command';
import { BIN, launch, tempHome } from '../support/pty';

test('the report does not depend on the number of workers, but does on the seed', () => {
  const sim = (more) => command(`sim crawl --bot rush --runs 300 --json ${more}`);
  const one = sim('--workers 1');
  expect(one).toMatchObject({ status: 0, stderr: '' });
  expect(sim('--workers 3')).toEqual(one);
  const report = JSON.parse(one.stdout);
  expect(report).toMatchObject({ runs: 300, stalled: 0, causes: { enemy: report.losses } });
  expect(report.wins + report.losses).toBe(300);
  expect(JSON.parse(sim('--seed other').stdout).actions).not.toBe(report.actions);
});

test('stalled runs are named, and their replays verify', () => {
  const folder = join(tempHome(), 'replays');
  const flags = '--runs 2 --max-actions 5 --no-night --set smart=3 --seed ../x --replays'.split(
    ' ',
  );
  const { stdout } = command(['sim', 'bugs', ...flags, folder]);
  expect(stdout).toMatch(/smart=3 .*night=false/);
  expect(stdout).toContain('Stalled at 5 actions:\n  ../x-1\n  ../x-2');
  const files = readdirSync(folder).sort();
  expect(files).toEqual(['bugs-careful-___x-1.jsonl', 'bugs-careful-___x-2.jsonl']);
  expect(command(['replay', join(folder, files[0]), '--verify']).status).toBe(0);
});

test('a terminal shows a progress bar, which the report then replaces', async () => {
  const sim = launch('sim arena --bot rush --runs 20'.split(' '), { rows: 50 });
  expect((await sim.exited).exitCode).toBe(0);
  expect(sim.output).toContain(`[${'#'.repeat(30)}] 20 of 20 runs`);
  expect(sim.terminal.buffer.active.getLine(0).translateToString().trim()).toBe(
    'arena, played by rush on seeds sim-1 to sim-20',
  );
  expect(sim.output).toMatch(/95% confidence[^]*Gold[^]*Cause[^]*Bout/);
});

test.each([
  ['sim bugs --bot clever', 'the bots are random, rush, careful'],
  ['sim bugs --runs 0', '--runs must be a whole number from 1'],
  ['sim crawl --set traps=500', 'the most is'],
  [['sim', 'bugs', '--replays', join(BIN, 'x')], 'cannot write replays to'],
])('%j is refused', (args, cause) => expectRefusal(args, cause));
