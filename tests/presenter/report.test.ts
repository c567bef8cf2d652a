import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { Command } from 'commander';
import { addRunFlags, readRunFlags } from '../../src/cli/flags';
import { GAME_IDS } from '../../src/run/setup/games';
import { Run } from '../../src/run/run';
import { DEFAULT_SETTINGS } from '../../src/storage/settings/schema';
import { rerunCommand } from '../../src/presenter/reports/rerun-command';
import { reportText } from '../../src/presenter/reports/report';
import { completeRequest } from '../../src/presenter/runs/options';
import { tempSaves } from '../support/saves';

/** The words that a real shell makes of a command. */
const wordsOf = (command) =>
  execFileSync('sh', ['-c', `printf '%s\\0' ${command}`], { encoding: 'utf8' })
    .split('\0')
    .slice(0, -1);

const outcome = { result: { marks: [] }, replay: "/my runs/it's.jsonl" };
const withShell = process.platform === 'win32' ? test.skip : test;

withShell.each([
  ...GAME_IDS.map((game) => [game, 'plain', {}]),
  ['quest', "it's; a * seed ~ #1!", { race: 'orc', width: 9, night: false }],
  ['bugs', '--night', { smart: 0, obstacles: false }],
  ['crawl', '', {}],
  ['arena', 'säde 火', { creature: 'elf' }],
])('the command replays %s with seed %j, whatever the settings', (game, seed, options) => {
  const run = Run.start({ game, seed, options });
  const [program, verb, named, ...flags] = wordsOf(rerunCommand(run, outcome));
  expect([program, verb]).toEqual(['torchbound', 'play']);
  const parsed = addRunFlags(new Command()).parse(flags, { from: 'user' }).opts();
  for (const on of [true, false]) {
    const settings = { ...DEFAULT_SETTINGS, night: on, obstacles: on, reveal: on };
    expect(Run.start(completeRequest(readRunFlags(named, parsed), settings)).setup).toEqual(
      run.setup,
    );
  }
});

withShell.each([{ seed: '\x1b[2J\n' }, { seed: '$(id)' }, { board: { rows: ['@X'] } }])(
  'with %j the command goes by way of the replay',
  (request) => {
    const command = rerunCommand(Run.start({ game: 'crawl', seed: '1', ...request }), outcome);
    expect(wordsOf(command)).toEqual(['torchbound', 'replay', outcome.replay, '--again']);
  },
);

test('a report has the cause, last turns, map, inventory and seed, as plain text', () => {
  const board = { rows: ['@s.o'], legend: { s: 'sword', o: 'orc' } };
  const run = Run.start({ game: 'quest', seed: 'a\x1b[31m\x9bb', board });
  const session = tempSaves(reportText).create(run);
  for (const action of [{ type: 'move', dir: 'e' }, { type: 'pickup' }, { type: 'exit' }])
    session.act(action);
  const text = fs.readFileSync(session.outcome().report, 'utf8');
  expect(text).toMatch(/Quest: Ended\nWent home, after \d turns\./);
  expect(text).toMatch(
    /Last turns\n[^]*sword[^]*\nMap\n {2}\. @ \. O\n\n {2}@ you, \. ground, O orc\n/,
  );
  expect(text).toContain('Inventory\n  sword: attack +10');
  expect(text).toContain('Seed     a?[31m?b');
  expect(text).toMatch(/Play it again\n {2}torchbound replay \S+ --again/);
  expect(text).not.toMatch(/[^\P{Cc}\n]/u);
});
