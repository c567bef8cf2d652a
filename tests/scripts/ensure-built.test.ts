import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { tempHome } from '../support/pty';

const ROOT = join(__dirname, '../..');
const lock = (version) =>
  JSON.stringify({
    packages: {
      '': { devDependencies: { typescript: '*' } },
      'node_modules/typescript': { version },
      'node_modules/for-another-platform': { version: '1', optional: true },
    },
  });

// Like the real compiler, this one does not write again what its notes say it has written.
const COMPILER = `const fs = require('fs');
  fs.mkdirSync('dist', { recursive: true });
  if (!fs.existsSync('dist/.tsbuildinfo'))
    for (const file of fs.readdirSync('src')) fs.copyFileSync('src/' + file, 'dist/' + file[0] + '.js');
  fs.writeFileSync('dist/.tsbuildinfo', '');
  process.exit(fs.existsSync('broken') ? 2 : 0);`;
const NPM = `require('fs').copyFileSync('package-lock.json', 'node_modules/.package-lock.json');`;

/** A tiny project with stand-ins for npm and the compiler. */
function project() {
  const root = tempHome();
  const write = (file, text = '') => {
    fs.mkdirSync(dirname(join(root, file)), { recursive: true });
    fs.writeFileSync(join(root, file), text);
  };
  for (const script of ['scripts/ensure-built.js', 'scripts/precompiled.js'])
    write(script, fs.readFileSync(join(ROOT, script), 'utf8'));
  write('package-lock.json', lock('1'));
  write('node_modules/typescript/package.json', '{}');
  write('node_modules/typescript/bin/tsc', COMPILER);
  write('npm-cli.js', NPM);
  for (const file of ['tsconfig.json', 'src/a.ts', 'src/b.ts']) write(file);
  const steps = () => {
    const env = { ...process.env, npm_execpath: join(root, 'npm-cli.js') };
    const script = join(root, 'scripts/ensure-built.js');
    const { stdout, stderr } = spawnSync(process.execPath, [script], { env, encoding: 'utf8' });
    expect(stdout).toBe('');
    return [...new Set(stderr.match(/Installing|Building|failed/g))];
  };
  const built = () => fs.readdirSync(join(root, 'dist')).filter((it) => it.endsWith('.js'));
  return { write, steps, built, remove: (file) => fs.rmSync(join(root, file)) };
}

test('installs and builds once, and installs again only for another version', () => {
  const { write, steps } = project();
  expect(steps()).toEqual(['Installing', 'Building']);
  expect(steps()).toEqual([]);
  write('package-lock.json', lock('2'));
  expect(steps()).toEqual(['Installing']);
});

test("counts the user's own install, and keeps dist in step with src", () => {
  const { write, steps, built, remove } = project();
  write('node_modules/.package-lock.json', lock('1'));
  expect(steps()).toEqual(['Building']);
  remove('src/b.ts');
  remove('dist/a.js');
  expect(steps()).toEqual(['Building']);
  expect(built()).toEqual(['a.js']);
});

test('a failed build is not remembered as done', () => {
  const { write, steps, remove } = project();
  write('broken');
  expect(steps()).toContain('failed');
  remove('broken');
  expect(steps()).toEqual(['Building']);
});

test('every dependency is bundled', () => {
  const { dependencies, bundleDependencies } = require('../../package.json');
  expect(bundleDependencies).toEqual(Object.keys(dependencies));
});
