import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { MAX_LINE_BYTES } from '../../../src/cli/agent/protocol';
import { assetPath } from '../../../src/platform/node/assets';
import { command } from '../../support/command';
import { BIN } from '../../support/pty';

const HELLO = '{"op":"hello"}';
const RESET = '{"op":"reset","game":"bugs","seed":"1"}\n';
const OBSERVE = '{"op":"observe"}\n';

function agent(flags = []) {
  const child = spawn(process.execPath, [...flags, BIN, 'agent']);
  let stderr = '';
  child.stderr.on('data', (data) => (stderr += data));
  // It may be gone before it has read all that it was sent.
  child.stdin.on('error', () => {});
  return { child, ended: once(child, 'close').then(([status]) => ({ status, stderr })) };
}

test('--pack is laid over every reset, and a game that it lacks is refused', () => {
  const resets = ['descent', 'bugs'].map((game) => {
    const legend = { a: 'adder', '>': 'stairs' };
    return JSON.stringify({ op: 'reset', game, seed: 1, board: ['@a>'], legend });
  });
  const flags = [BIN, 'agent', '--pack', assetPath('packs', 'apothecary.jsonc')];
  const { stdout } = spawnSync(process.execPath, flags, {
    input: resets.join('\n'),
    encoding: 'utf8',
  });
  const [descent, bugs] = stdout.split('\n', 2).map((line) => JSON.parse(line));
  expect(descent.view.entities).toContainEqual(expect.objectContaining({ kind: 'adder' }));
  expect(bugs.error.code).toBe('bad-pack');
});

test('a byte-order mark, CRLF, blank lines and a last line with no end are all fine', () => {
  const tooLong = 'x'.repeat(MAX_LINE_BYTES + 1);
  const longest = HELLO.padEnd(MAX_LINE_BYTES);
  const input = `\ufeff${HELLO}\r\n\r\n  \n${tooLong}\n${longest}\n${HELLO}`;
  const { status, stdout, stderr } = command('agent', input);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const replies = stdout.split('\n').map((line) => line && JSON.parse(line));
  expect(replies.map((it) => it.error?.code ?? it.protocol ?? it)).toEqual([
    1,
    'line-too-long',
    1,
    1,
    '',
  ]);
});

test('a line far larger than the heap is refused, and the next is answered', async () => {
  const { child, ended } = agent(['--max-old-space-size=24']);
  const piece = Buffer.alloc(1024 * 1024, 'x');
  for (let count = 0; count < 100; count++) child.stdin.write(piece);
  child.stdin.end(`\n${HELLO}\n`);
  expect((await child.stdout.toArray()).join('')).toMatch(
    /^.*line-too-long.*\n.*"protocol":1.*\n$/,
  );
  expect(await ended).toEqual({ status: 0, stderr: '' });
});

test('it takes requests no faster than its replies are read, and loses none', async () => {
  const { child, ended } = agent();
  const [count, padded] = [3000, `${' '.repeat(1000)}${OBSERVE}`];
  let [replies, repliesWhenAllSent] = [0, 0];
  child.stdin.end(RESET + padded.repeat(count), () => (repliesWhenAllSent = replies));
  for await (const chunk of child.stdout) {
    replies += String(chunk).split('\n').length - 1;
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  expect(replies).toBe(count + 1);
  expect(repliesWhenAllSent).toBeGreaterThan(count / 2);
  expect(await ended).toEqual({ status: 0, stderr: '' });
});

test('a closed pipe ends it quietly, though its input is still open', async () => {
  const { child, ended } = agent();
  child.stdin.write(RESET + OBSERVE.repeat(5000));
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await ended).toEqual({ status: 0, stderr: '' });
});
