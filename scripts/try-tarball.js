// Packs the project, installs the tarball globally under a temporary prefix, and uses it from there.
const assert = require('node:assert');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const pty = require('@lydell/node-pty');

const PATIENCE_MS = 60_000;
const isWindows = process.platform === 'win32';
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'torchbound-tarball-'));
const env = { ...process.env, TORCHBOUND_HOME: path.join(folder, 'home'), TERM: 'xterm-256color' };
process.on('exit', () => fs.rmSync(folder, { recursive: true, force: true }));

const output = (command, args, cwd = folder) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', maxBuffer: Infinity });
const npm = (args, cwd) => output(process.execPath, [process.env.npm_execpath, ...args], cwd);

function install() {
  const project = path.join(__dirname, '..');
  const [{ filename }] = JSON.parse(npm(['pack', '--json', '--pack-destination', folder], project));
  const prefix = path.join(folder, 'prefix');
  npm(['install', '--global', '--offline', '--prefix', prefix, path.join(folder, filename)]);
  return isWindows
    ? [process.env.ComSpec, '/c', path.join(prefix, 'torchbound.cmd')]
    : [path.join(prefix, 'bin', 'torchbound')];
}

/** Resolves with the exit code, once the game has shown `text` and been asked to stop. */
function play([command, ...args], text) {
  return new Promise((resolve, reject) => {
    const game = pty.spawn(command, args, { cols: 80, rows: 24, cwd: folder, env });
    const timer = setTimeout(() => game.kill(), PATIENCE_MS);
    let shown = '';
    game.onData((data) => {
      if (!shown.includes(text) && (shown += data).includes(text)) game.write('\x03');
    });
    game.onExit(({ exitCode }) => {
      clearTimeout(timer);
      if (shown.includes(text)) resolve(exitCode);
      else reject(new Error(`The game never showed "${text}":\n${JSON.stringify(shown)}`));
    });
  });
}

async function main() {
  assert(process.env.npm_execpath, 'Run this with `npm run check:tarball`.');
  const [command, ...first] = install();
  const torchbound = (...args) => output(command, [...first, ...args]);

  const sim = JSON.parse(torchbound('sim', 'bugs', '--bot', 'random', '--runs', '20', '--json'));
  assert.equal(sim.wins + sim.losses + sim.stalled, 20);
  assert.equal(await play([command, ...first, 'play', 'bugs'], 'Resolve'), 130);
  console.log('The tarball installs, plays and simulates.');
}

void main();
