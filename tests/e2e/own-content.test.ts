import { spawnSync } from 'node:child_process';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, launch, tempHome } from '../support/pty';

const NAME = '{red-fg}orc{/}';

test('a name from a pack stays text, and the run outlives its pack and board', async () => {
  const folder = tempHome();
  const [pack, board] = [join(folder, 'pack.json'), join(folder, 'board.txt')];
  writeFileSync(pack, JSON.stringify({ format: 1, quest: { creatures: { orc: { name: NAME } } } }));
  writeFileSync(board, '@.o\no = orc');
  const first = launch(['play', 'quest', '--pack', pack, '--board', board], { columns: 120 });
  await first.waitFor(NAME);
  first.press('ctrl+c');
  await first.exited;
  rmSync(folder, { recursive: true });

  const { home } = first;
  const second = launch(['resume'], { home, columns: 120 });
  await second.waitFor(NAME);
  await second.tap('x', 'enter');
  await second.waitForFile(/^replays./);
  second.press('ctrl+c');
  await second.exited;

  const [replay] = readdirSync(join(home, 'replays'));
  const args = [BIN, 'replay', join(home, 'replays', replay), '--verify'];
  const env = { ...process.env, TORCHBOUND_HOME: home };
  expect(spawnSync(process.execPath, args, { env }).status).toBe(0);
});
