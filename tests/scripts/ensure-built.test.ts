import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { tempHome } from '../support/pty';

const SCRIPTS = join(__dirname, '../../scripts');
const MANIFEST = JSON.stringify({
  engines: { node: '>=20.0' },
  buildDependencies: ['bundler'],
  devDependencies: { bundler: '*', tester: '*' },
});
const lock = (version) =>
  JSON.stringify({
    packages: {
      'node_modules/bundler': { version },
      'node_modules/tester': { version: '1' },
      'node_modules/for-another-platform': { version: '1', optional: true },
    },
  });

const BUNDLER = `const fs = require('fs');
  fs.mkdirSync('dist', { recursive: true });
  fs.writeFileSync('dist/main.js', '');
  process.exit(fs.existsSync('broken') ? 2 : 0);`;
// Like npm, it empties node_modules, and installs what package.json names at the locked versions.
const NPM = `const fs = require('fs');
  const read = (file) => JSON.parse(fs.readFileSync(file));
  const packages = {};
  fs.rmSync('node_modules', { recursive: true, force: true });
  for (const name of Object.keys(read('package.json').devDependencies)) {
    fs.mkdirSync('node_modules/' + name, { recursive: true });
    packages['node_modules/' + name] = read('package-lock.json').packages['node_modules/' + name];
  }
  fs.writeFileSync('node_modules/.package-lock.json', JSON.stringify({ packages }));`;

/** A tiny project with stand-ins for npm and the bundler. `check:tarball` tries the real ones. */
function project() {
  const root = tempHome();
  const write = (file, text = '') => {
    fs.mkdirSync(dirname(join(root, file)), { recursive: true });
    fs.writeFileSync(join(root, file), text);
  };
  fs.cpSync(SCRIPTS, join(root, 'scripts'), { recursive: true });
  write('scripts/run.js', BUNDLER);
  write('package.json', MANIFEST);
  write('package-lock.json', lock('1'));
  write('npm-cli.js', NPM);
  for (const file of ['src/a.ts', 'src/b.ts']) write(file);
  const node = (...args) => {
    const env = { ...process.env, npm_execpath: join(root, 'npm-cli.js') };
    return spawnSync(process.execPath, args, { env, cwd: root, encoding: 'utf8' });
  };
  const steps = (...args) => {
    const { stdout, stderr } = node('scripts/ensure-built.js', ...args);
    expect(stdout).toBe('');
    return [...new Set(stderr.match(/Installing|Building|failed/g))];
  };
  const installed = () => fs.readdirSync(join(root, 'node_modules')).filter((it) => it[0] !== '.');
  return { write, node, steps, installed, remove: (file) => fs.rmSync(join(root, file)) };
}

test('playing installs only what a build needs, once, and testing adds the rest', () => {
  const { steps, installed } = project();
  expect(steps()).toEqual(['Installing', 'Building']);
  expect(steps()).toEqual([]);
  expect(installed()).toEqual(['bundler']);
  expect(steps('--all')).toEqual(['Installing']);
  expect(installed()).toEqual(['bundler', 'tester']);
});

test("the user's own install counts, and keeps its tools when a version changes", () => {
  const { write, node, steps, installed } = project();
  node('npm-cli.js');
  expect(steps('--all')).toEqual(['Building']);
  write('package-lock.json', lock('2'));
  expect(steps()).toEqual(['Installing', 'Building']);
  expect(installed()).toEqual(['bundler', 'tester']);
});

test.each(['src/b.ts', 'dist/main.js'])('it builds again once %s is gone', (file) => {
  const { steps, remove } = project();
  steps();
  remove(file);
  expect(steps()).toEqual(['Building']);
});

test('a failed build is not remembered as done', () => {
  const { write, steps, remove } = project();
  write('broken');
  expect(steps()).toContain('failed');
  remove('broken');
  expect(steps()).toEqual(['Building']);
});
