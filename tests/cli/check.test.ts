import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { assetPath } from '../../src/platform/node/assets';
import { BIN, tempHome } from '../support/pty';

const EXAMPLE = assetPath('packs', 'menagerie.jsonc');

/** Runs in a folder that holds `text` as the file "mine". */
function torchbound(text, ...args) {
  const [cwd, home] = [tempHome(), tempHome()];
  writeFileSync(join(cwd, 'mine'), text);
  const env = { ...process.env, TORCHBOUND_HOME: home };
  const result = spawnSync(process.execPath, [BIN, ...args], { cwd, env, encoding: 'utf8' });
  expect(readdirSync(home)).toEqual([]);
  return result;
}

test("says what a board holds, and finds its game among a pack's kinds", () => {
  expect(torchbound('Run\n.@#\nr.r\nr = racer', 'check', 'mine', '--pack', EXAMPLE)).toMatchObject({
    status: 0,
    stdout: `mine is a valid board for Bug Hunt (bugs).
  title: Run
  size: 3 by 2
  player: row 1, column 2
  obstacles: 1
  racer: 2
`,
  });
});

test('says what a pack holds', () => {
  const pack = '// Lighter.\n{ "format": 1, "quest": { "items": { "sword": { "weight": 1 } } } }';
  expect(torchbound(pack, 'check', 'mine')).toMatchObject({
    status: 0,
    stdout: 'mine is a valid pack.\nQuest (quest)\n  changed items: sword\n',
  });
});

test.each([
  ['check mine --game bugs', '@.X', "mine: line 1, column 3: Bug Hunt has no kind 'treasure'"],
  ['check mine', '.'.repeat(1024 * 1024 + 1), 'mine is larger than the limit of 1 MB'],
  ['sim bugs --pack mine', '{"format": 1, "arena": {}}', 'no "bugs" section; it is for arena'],
])('%s exits 2 with one line', (args, text, cause) => {
  const { status, stdout, stderr } = torchbound(text, ...args.split(' '));
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(cause)]);
});
