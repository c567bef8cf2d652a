import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { tempHome } from '../support/pty';

const LOADER = `const vm = require('node:vm');
  vm.Script = class extends vm.Script {
    constructor(...args) {
      super(...args);
      if (this.cachedDataRejected === false) console.log('cached');
    }
  };
  const { precompile, runPrecompiled } = require(${JSON.stringify(join(__dirname, '../../scripts/precompiled.js'))});`;

function built() {
  const folder = tempHome();
  const write = (file, data) => fs.writeFileSync(join(folder, file), data);
  const node = (code) =>
    spawnSync(process.execPath, ['-e', LOADER + code], { cwd: folder, encoding: 'utf8' })
      .stdout.trim()
      .split('\n');
  fs.mkdirSync(join(folder, 'part'));
  write('main.js', "console.log(require('./part').word, require('./data.json'));");
  write('part/index.js', "exports.word = 'old';");
  write('data.json', '7');
  node("precompile('.', ['main.js', 'part/index.js']);");
  const cache = fs.readFileSync(join(folder, 'precompiled.bin'));
  return { write, cache, run: () => node("runPrecompiled(process.cwd(), 'main.js');") };
}

test('modules come from the cache, and other files from Node', () => {
  expect(built().run()).toEqual(['cached', 'cached', 'old 7']);
});

test('a module that has changed, even to the same length, is compiled afresh', () => {
  const { write, run } = built();
  write('part/index.js', "exports.word = 'new';");
  expect(run()).toEqual(['cached', 'new 7']);
});

test.each([
  ['is empty', () => ''],
  ['is cut short', (cache) => cache.subarray(0, cache.indexOf('\n') + 9)],
  ['is for another engine', (cache) => cache.fill('0', 11, 13)],
])('a cache that %s is passed over', (_, damage) => {
  const { write, cache, run } = built();
  write('precompiled.bin', damage(cache));
  expect(run()).toEqual(['old 7']);
});
