import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const LOADER = join(__dirname, '../../scripts/load-bundle.js');
const withLoader = (code, file) =>
  execFileSync(
    process.execPath,
    ['-p', `const it = require(process.argv[1]), file = process.argv[2]; ${code}`, LOADER, file],
    { encoding: 'utf8' },
  ).trim();

test.each(['cli/main.js', 'lib/blessed.js'])('V8 takes the bytecode built for %s', (name) => {
  const code = 'String(it.compile(file, it.bytecodeOf(file)).cachedDataRejected)';
  expect(withLoader(code, join(__dirname, '../../dist', name))).toBe('false');
});

test('a bundle runs with bytecode that is missing, cut short or foreign', () => {
  const folder = fs.mkdtempSync(join(tmpdir(), 'torchbound-bundle-'));
  const file = join(folder, 'main.js');
  const answer = () => withLoader('it.loadBundle(file).answer()', file);
  try {
    fs.writeFileSync(file, 'exports.answer = () => "ran";');
    expect(answer()).toBe('ran');
    withLoader('(it.loadBundle(file), it.writeBytecode())', file);
    fs.truncateSync(`${file}.bytecode`, 100);
    expect(answer()).toBe('ran');
    fs.writeFileSync(`${file}.bytecode`, 'x'.repeat(500));
    expect(answer()).toBe('ran');
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
});
