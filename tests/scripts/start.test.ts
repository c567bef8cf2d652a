import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

const START = join(__dirname, '../../scripts/start.js');
// Stands in for npm's shell, which dies of SIGTERM without passing it on. The game's input is a
// pipe that outlives the shell, so that the end of input is not what stops it.
const SHELL = `require('child_process').spawn(process.execPath, process.argv.slice(1), { stdio: [3, 1, 2] })`;
const posixTest = process.platform === 'win32' ? test.skip : test;

posixTest('a command under `npm start` ends when its parent does', async () => {
  const stdio = ['ignore', 'pipe', 'inherit', 'pipe'];
  const shell = spawn(process.execPath, ['-e', SHELL, START, 'agent'], { stdio });
  shell.stdio[3].write('{"op":"hello"}\n');
  const [reply] = await once(shell.stdout, 'data');
  expect(JSON.parse(reply)).toMatchObject({ ok: true });
  shell.kill('SIGTERM');
  await once(shell.stdout.resume(), 'end');
});
