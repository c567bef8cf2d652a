import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, launch, type Pty, tempHome } from '../support/pty';

const TITLE = '[q] quit';

function expectRestored(game: Pty) {
  const { buffer, modes } = game.terminal;
  expect(buffer.active.type).toBe('normal');
  expect(modes).toMatchObject({
    mouseTrackingMode: 'none',
    applicationCursorKeysMode: false,
    applicationKeypadMode: false,
    bracketedPasteMode: false,
  });
  expect(game.output.lastIndexOf('?25h')).toBeGreaterThan(game.output.lastIndexOf('?25l'));
}

const cellsOf = (game: Pty) =>
  game.lines().flatMap((line, y) => [...line].map((_, x) => game.cell(x, y)));

describe('the terminal is left as it was found', () => {
  /** The shell outlives the game, and then reports its status and the terminal's line settings. */
  async function inShell(nodeFlags = '') {
    const script = `before=$(stty -g); sh -c 'echo "pid $$"; exec "$0" ${nodeFlags} "$1"' "$0" "$1"
      echo "status $?"; [ "$before" = "$(stty -g)" ] && echo stty kept || echo stty changed`;
    const game = launch(['-c', script, process.execPath, BIN], { command: 'sh' });
    await game.waitFor(TITLE);
    expect(game.terminal.modes.mouseTrackingMode).toBe('vt200');
    return { game, pid: Number(/pid (\d+)/.exec(game.output)![1]) };
  }

  test.each([
    ['q', 0],
    ['ctrl+c', 130],
    ['SIGTERM', 143],
    ['SIGHUP', 129],
  ])('after %s', async (cause, status) => {
    const { game, pid } = await inShell();
    if (cause.startsWith('SIG')) process.kill(pid, cause);
    else game.press(cause);
    expect(await game.waitFor(/stty (kept|changed)/)).toContain(`status ${status}\nstty kept`);
    expectRestored(game);
  });

  test('after a crash, whose message stays on the screen', async () => {
    const fault = join(tempHome(), 'fault.js');
    writeFileSync(fault, `process.on('SIGUSR2', () => { throw new Error('the roof fell in'); });`);
    const { game, pid } = await inShell(`-r ${fault}`);
    process.kill(pid, 'SIGUSR2');
    expect(await game.waitFor(/stty (kept|changed)/)).toMatch(
      /the roof fell in[^]*status 1\nstty kept/,
    );
    expectRestored(game);
  });

  test('during Ctrl-Z, and fg brings the game back at the new size', async () => {
    const shell = launch(['--norc', '--noediting', '-i'], {
      command: 'bash',
      env: { PS1: '$ ', HISTFILE: '' },
    });
    // The inner shell stands for npm, which must stop too.
    shell.press(`sh -c '"$0" "$1"; echo "status $?"' "${process.execPath}" "${BIN}"`, 'enter');
    await shell.waitFor(TITLE);
    const left = shell.find(TITLE)!.x;
    shell.press('ctrl+z');
    await shell.waitFor('Stopped');
    expectRestored(shell);
    shell.resize(100, 30);
    shell.press('fg', 'enter');
    await shell.waitFor(() => shell.find(TITLE)?.x === left + 10);
    shell.press('q');
    await shell.waitFor('status 0');
    expectRestored(shell);
  });
});

test.each([
  ['', 'kill %1'],
  ['', 'bg; sleep 0.3; kill %1'],
  ['--plain', 'kill %1'],
])('a game %j that is stopped by Ctrl-Z saves and exits at `%s`', async (flag, command) => {
  const shell = launch(['--norc', '--noediting', '-i'], {
    command: 'bash',
    env: { PS1: '$ ', HISTFILE: '' },
  });
  shell.press(`"${process.execPath}" "${BIN}" play quest --seed 1 ${flag}`, 'enter');
  await shell.waitFor(flag ? /^>/m : '[?] help');
  shell.press('ctrl+z');
  await shell.waitFor('Stopped');
  shell.press(
    `p=$(jobs -p); ${command}; while kill -0 $p; do sleep 0.1; done; echo "gone $?"`,
    'enter',
  );
  await shell.waitFor('gone 0');
  expect(shell.terminal.buffer.active.type).toBe('normal');
  await launch(['resume'], { home: shell.home }).waitFor('[?] help');
});

test('any resize is survived, with a notice below 80×24', async () => {
  const game = launch();
  await game.waitFor(TITLE);
  game.resize(79, 24);
  await game.waitFor('79×24, needs 80×24');
  game.resize(2, 1);
  await game.waitFor(/^W…$/);
  game.resize(200, 60);
  await game.waitFor(TITLE);
  expect(game.find(TITLE)!.x).toBeGreaterThan(100);
});

test('outside UTF-8 the screen is ASCII, and NO_COLOR leaves no colour', async () => {
  const game = launch(['play', 'bugs', '--seed', '1'], { env: { LANG: 'C', NO_COLOR: '1' } });
  await game.waitFor('Resolve');
  game.press('?');
  await game.waitFor('[Esc] back');
  expect([...game.output].filter((character) => character > '~')).toEqual([]);
  expect(game.output).not.toMatch(/[[;](3\d|4\d|9\d|10\d)(;\d+)*m/);
  expect(cellsOf(game).some((cell) => cell.inverse)).toBe(true);
});

test.each([
  ['linux', false],
  ['tmux-256color', true],
])('TERM=%s has colour; beyond the basic sixteen: %s', async (TERM, beyond) => {
  const game = launch([], { env: { TERM } });
  await game.waitFor(TITLE);
  const colours = new Set(cellsOf(game).flatMap((cell) => [cell.foreground, cell.background]));
  expect(colours.size).toBeGreaterThan(4);
  expect(Math.max(...colours) > 15).toBe(beyond);
});

test('with no terminal it exits 2 with a message', () => {
  const env = { ...process.env, TORCHBOUND_HOME: tempHome() };
  expect(spawnSync(process.execPath, [BIN], { env, encoding: 'utf8' })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^torchbound: .*needs a terminal.*\n$/),
  });
});
