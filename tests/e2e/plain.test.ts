import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, launch, tempHome } from '../support/pty';

const DUMB = { TERM: 'dumb' };

const piped = (home, args, input) =>
  spawnSync(process.execPath, [BIN, ...args], {
    input,
    encoding: 'utf8',
    env: { TORCHBOUND_HOME: home },
  });

test('a game is begun, interrupted, resumed and won on a dumb terminal, with no escape code', async () => {
  const home = tempHome();
  const board = join(home, 'board.txt');
  writeFileSync(board, '#######\n#@.T.X#\n#.....#\n');
  const first = launch(['play', 'crawl', '--plain', '--board', board], { home, env: DUMB });
  await first.waitFor('A trap, 2 east.');
  first.press('east', 'enter');
  await first.waitFor('Unsafe: east (trap).');
  first.press('ctrl+c');
  await first.exited;

  const second = launch(['resume', '--plain'], { home, env: DUMB });
  await second.waitFor('A treasure, 3 east.');
  second.press('t treasure', 'enter');
  await second.waitFor('Victory');
  expect((await second.exited).exitCode).toBe(0);
  expect(first.output + second.output).not.toContain('\x1b');
});

test('a run begun through pipes goes on in the full screen', async () => {
  const home = tempHome();
  const script = `\ufeffquest\r\nseed\r\n1\r\n\r\n${'x'.repeat(5000)}\r\nlook\r\nlook`;
  const { status, stdout, stderr } = piped(home, ['--plain'], script);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toContain('over 4096 bytes is ignored');
  expect(stdout).toMatch(/dusk in 3\.\n(\d.*\n)*> \nSaved\./);
  await launch(['resume'], { home }).waitFor(/dusk in 3/i);
});

test('a finished run is played again in plain mode, but not watched', () => {
  const home = tempHome();
  const replay = join(__dirname, '../fixtures/formats/replay/v1/crawl.jsonl');
  const again = piped(home, ['replay', replay, '--again', '--plain'], 'status');
  expect(again.stdout).toContain('Dungeon Crawl, turn 1');
  const { status, stderr } = piped(home, ['replay', replay, '--plain'], '');
  expect([status, stderr]).toEqual([2, expect.stringContaining('--again')]);
});
