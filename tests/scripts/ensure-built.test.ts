import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { tempHome } from '../support/pty';

const ROOT = join(__dirname, '../..');
const posixTest = process.platform === 'win32' ? test.skip : test;

const lock = (version) =>
  JSON.stringify({
    packages: {
      '': {},
      'node_modules/tsx': { version },
      'node_modules/for-another-platform': { version: '1', optional: true },
    },
  });

const NPM = `#!/bin/sh
  echo 'added 1 package'
  mkdir -p node_modules
  ln -sfn '${join(ROOT, 'node_modules', 'tsx')}' node_modules/tsx
  cp package-lock.json node_modules/.package-lock.json`;
const BUILD = `const fs = require('fs');
  if (fs.existsSync('broken')) process.exit(2);
  fs.mkdirSync('dist/cli', { recursive: true });
  for (const name of ['main', 'worker']) fs.writeFileSync('dist/cli/' + name + '.js', '');`;

/** A tiny project with stand-ins for npm and the bundler. `check:tarball` tries the real ones. */
function project() {
  const root = tempHome();
  const write = (file, text = '') => {
    fs.mkdirSync(dirname(join(root, file)), { recursive: true });
    fs.writeFileSync(join(root, file), text, { mode: 0o755 });
  };
  fs.cpSync(join(ROOT, 'scripts'), join(root, 'scripts'), { recursive: true });
  write('scripts/build.ts', BUILD);
  write('package.json', '{}');
  write('package-lock.json', lock('1'));
  write('bin/npm', NPM);
  for (const file of ['src/a.ts', 'src/b.ts']) write(file);
  const steps = () => {
    const env = { ...process.env, PATH: `${join(root, 'bin')}:${process.env.PATH}` };
    const options = { env, cwd: root, encoding: 'utf8' };
    const { stdout, stderr } = spawnSync(process.execPath, ['scripts/ensure-built.js'], options);
    expect(stdout).toBe('');
    return [...new Set(stderr.match(/Installing|Building|failed/g))];
  };
  return { write, steps, remove: (file) => fs.rmSync(join(root, file)) };
}

posixTest('a clone installs and builds once, and installs again when a version changes', () => {
  const { steps, write } = project();
  expect(steps()).toEqual(['Installing', 'Building']);
  expect(steps()).toEqual([]);
  write('package-lock.json', lock('2'));
  expect(steps()).toEqual(['Installing']);
});

posixTest('it builds again once a source file is changed or gone, or a built one is gone', () => {
  const { steps, write, remove } = project();
  steps();
  write('src/a.ts', 'changed');
  expect(steps()).toEqual(['Building']);
  for (const file of ['src/b.ts', 'dist/cli/main.js']) {
    remove(file);
    expect(steps()).toEqual(['Building']);
  }
});

posixTest('a failed build is not remembered as done', () => {
  const { write, steps, remove } = project();
  write('broken');
  expect(steps()).toContain('failed');
  remove('broken');
  expect(steps()).toEqual(['Building']);
});
