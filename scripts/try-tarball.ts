// Packs a fresh copy of the project, which first installs and builds as `npm start` would. Then it
// installs the tarball, globally under a temporary prefix and into a project, and uses it.
// It does the same with a global install from git, which npm carries out in a way of its own.
import * as pty from '@lydell/node-pty';
import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';

type Command = [file: string, ...args: string[]];

const MAX_BYTES = 3_000_000;
const PATIENCE_MS = 60_000;
const NOT_IN_A_CLONE = ['.git', 'node_modules', 'dist'];

const npmCli = process.env.npm_execpath;
assert(npmCli, 'Run this with `npm run check:tarball`.');
const folder = fs.mkdtempSync(join(tmpdir(), 'torchbound-tarball-'));
const env = {
  ...process.env,
  TORCHBOUND_HOME: join(folder, 'home'),
  TERM: 'xterm-256color',
  // npm 12 refuses a git install without it.
  npm_config_allow_git: 'all',
};
process.on('exit', () => fs.rmSync(folder, { recursive: true, force: true }));

const output = ([file, ...args]: Command, cwd = folder): string =>
  execFileSync(file, args, { cwd, env, encoding: 'utf8' });
const npm = (cwd: string, ...args: string[]): string =>
  output([process.execPath, npmCli, ...args], cwd);

/** A repository of the working tree as it is now, with changes that are not yet committed. */
function copyProject(): string {
  const clone = join(folder, 'clone');
  const filter = (path: string): boolean => !NOT_IN_A_CLONE.includes(basename(path));
  fs.cpSync(join(__dirname, '..'), clone, { recursive: true, filter });
  const author = ['-c', 'user.name=check', '-c', 'user.email=check@example.com'];
  for (const step of ['init -q', 'add -A', 'commit -q --no-gpg-sign -m copy'])
    output(['git', ...author, ...step.split(' ')], clone);
  return clone;
}

function pack(clone: string): string {
  const packed = npm(clone, 'pack', '--json', '--prefer-offline', '--pack-destination', folder);
  // npm 12 gives an object by package name, and earlier ones a list.
  const [tarball] = Object.values(
    JSON.parse(packed) as Record<string, { filename: string; size: number }>,
  );
  assert(tarball && tarball.size < MAX_BYTES, `The tarball is ${tarball?.size} bytes.`);
  return join(folder, tarball.filename);
}

function installGlobally(source: string): Command {
  const prefix = fs.mkdtempSync(join(folder, 'prefix-'));
  npm(folder, 'install', '--global', '--prefer-offline', '--prefix', prefix, source);
  return process.platform === 'win32'
    ? ['cmd.exe', '/c', join(prefix, 'torchbound.cmd')]
    : [join(prefix, 'bin', 'torchbound')];
}

function addToAProject(tarball: string): void {
  const project = join(folder, 'project');
  fs.mkdirSync(project);
  fs.writeFileSync(join(project, 'package.json'), '{}');
  npm(project, 'install', '--prefer-offline', tarball);
  npm(project, 'ci', '--prefer-offline');
  assert.match(
    npm(project, 'exec', '--prefer-offline', '--', 'torchbound', '--version'),
    /^\d+\.\d+/,
  );
}

/** Resolves with the exit code, once the game has shown `text` and been asked to stop. */
function play([file, ...args]: Command, text: string): Promise<number> {
  return new Promise((resolve, reject) => {
    const game = pty.spawn(file, args, { cols: 80, rows: 24, cwd: folder, env });
    const timer = setTimeout(() => game.kill(), PATIENCE_MS);
    let written = '';
    const isShown = (): boolean => stripVTControlCharacters(written).includes(text);
    game.onData((data) => {
      if (isShown()) return;
      written += data;
      if (isShown()) game.write('\x03');
    });
    game.onExit(({ exitCode }) => {
      clearTimeout(timer);
      if (isShown()) resolve(exitCode);
      else reject(new Error(`The game never showed "${text}":\n${JSON.stringify(written)}`));
    });
  });
}

async function tryCommand(torchbound: Command): Promise<void> {
  // The Arena's gauges are blessed-contrib's, which is loaded only when it is needed.
  assert.equal(await play([...torchbound, 'play', 'arena'], 'Ladder'), 130);
  const sim = output([...torchbound, 'sim', 'bugs', '--runs=200', '--workers=2', '--json']);
  const { wins, losses, stalled } = JSON.parse(sim) as Record<
    'wins' | 'losses' | 'stalled',
    number
  >;
  assert.equal(wins + losses + stalled, 200);
  assert.equal(await play([...torchbound, 'play', 'bugs'], 'Resolve'), 130);
  const page = output([...torchbound, 'web']).trim();
  assert.match(fs.readFileSync(page, 'utf8'), /<title>Torchbound<\/title>/);
  fs.rmSync(page);
}

async function main(): Promise<void> {
  const clone = copyProject();
  const tarball = pack(clone);
  addToAProject(tarball);
  await tryCommand(installGlobally(tarball));
  await tryCommand(installGlobally(`git+${pathToFileURL(clone)}`));
  console.log('The tarball and a git URL install, play, simulate and write the page.');
}

void main();
