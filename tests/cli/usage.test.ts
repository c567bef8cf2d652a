import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { BIN, tempHome } from '../support/pty';

function torchbound(...args: string[]) {
  const home = tempHome();
  const env = { ...process.env, TORCHBOUND_HOME: home };
  return { home, ...spawnSync(process.execPath, [BIN, ...args], { env, encoding: 'utf8' }) };
}

test('--version and --help', () => {
  const { version } = require('../../package.json');
  expect(torchbound('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect(torchbound('--help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('play'),
  });
});

test.each([
  ['paly', "unknown command 'paly' (Did you mean play?)"],
  ['play', "missing required argument 'game'"],
  ['play chess', 'unknown game "chess"; the games are'],
  ['play bugs --set width', '--set takes OPTION=VALUE'],
  ['play bugs --set width=5', 'width must be a whole number from 18 to 200'],
  ['play bugs --\x1b[2J', "unknown option '--?[2J'"],
])('%j exits 2 with one line, and writes nothing', (args, cause) => {
  const { status, stdout, stderr, home } = torchbound(...args.split(' '));
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(cause);
  expect(stderr).toMatch(/^torchbound: .*\n$/);
  expect(readdirSync(home)).toEqual([]);
});
