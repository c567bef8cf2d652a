import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { launch } from '../support/pty';

const ROOT = join(__dirname, '../..');
const NPM_START = ['--prefix', ROOT, '--no-update-notifier', 'start', '--silent', '--'];
const posixTest = process.platform === 'win32' ? test.skip : test;

posixTest('`npm start` keeps stdout clean, and passes SIGTERM on to the command', async () => {
  // The command's input outlives npm, so that the end of input is not what stops it.
  const stdio = ['ignore', 'pipe', 'inherit', 'pipe'];
  const npm = spawn('sh', ['-c', 'exec npm "$@" <&3', 'sh', ...NPM_START, 'agent'], { stdio });
  npm.stdio[3].write('{"op":"hello"}\n');
  const [reply] = await once(npm.stdout, 'data');
  expect(JSON.parse(reply)).toMatchObject({ ok: true });
  npm.kill('SIGTERM');
  await once(npm.stdout.resume(), 'end');
});

posixTest('SIGTERM to `npm start` restores the terminal, and the run can be resumed', async () => {
  const game = launch([...NPM_START, 'play', 'bugs'], { command: 'npm' });
  await game.waitFor('Resolve');
  game.signal('SIGTERM');
  await game.exited;
  expect(game.terminal.buffer.active.type).toBe('normal');
  await launch(['resume'], { home: game.home }).waitFor('Resolve');
});
