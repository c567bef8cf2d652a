// Real processes, killed at random moments. KILLS=200 makes a long trial of it.
import { buildSync } from 'esbuild';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { firstDivergence } from '../../src/storage/replays/verify';
import { readReplay, replayPath } from '../../src/storage/replays/replay-file';
import { Saves } from '../../src/storage/saves/saves';
import { readScores } from '../../src/storage/scores/score-files';
import { launch, tempHome } from '../support/pty';
import { filesIn } from '../support/saves';

const trials = Array.from({ length: Number(process.env.KILLS ?? 2) }, (_, n) => n + 1);

const ROOT = join(__dirname, '..', '..');
const PROGRAM = join(ROOT, 'node_modules', '.cache', 'restless-player.js');

// Bundled once, since it is started many times.
beforeAll(() => {
  buildSync({
    absWorkingDir: ROOT,
    entryPoints: ['tests/support/restless-player.js'],
    outfile: PROGRAM,
    bundle: true,
    platform: 'node',
    packages: 'external',
    external: ['./assets/*'],
  });
});

function restlessPlayer(home, ...args) {
  const env = { TORCHBOUND_HOME: home };
  const child = spawn(process.execPath, [PROGRAM, ...args], {
    env,
    stdio: ['ignore', 'pipe', 2],
  });
  let output = '';
  child.stdout.on('data', (data) => (output += data));
  const moves = once(child, 'close').then(() => output.split('\n').slice(0, -1).map(JSON.parse));
  return { child, moves };
}

test.each(trials)('kill %i, in any game and amid any write, loses no shown move', async (trial) => {
  const home = tempHome();
  const { child, moves } = restlessPlayer(home, `trial-${trial}`);
  await once(child.stdout, 'data');
  await sleep(Math.random() * 250);
  child.kill('SIGKILL');
  const shown = await moves;
  expect(child.signalCode).toBe('SIGKILL');

  const saves = new Saves(home);
  for (const { id } of saves.list()) {
    const session = saves.resume(id);
    expect([session.notices, session.warning]).toEqual([[], undefined]);
    session.act({ type: 'resign' });
    session.close();
  }
  expect(Object.keys(filesIn(home)).filter((name) => /^replays.*\d$/.test(name))).toEqual([]);
  const scored = readScores(home).scores.map(({ id }) => id);
  for (const { id } of shown.filter(({ request }) => request)) {
    const actions = shown.filter((move) => move.id === id && move.action).map((it) => it.action);
    const replay = readReplay(replayPath(home, id));
    expect(actions.map((_, index) => replay.record.action(index + 1))).toEqual(actions);
    expect(firstDivergence(replay)).toBeUndefined();
    expect(scored).toContain(id);
  }
});

const SIDE = 17;
/** Along each row in turn, so that where the player stands tells how many moves were made. */
const keyFor = (move) => {
  const [row, along] = [Math.floor(move / SIDE), move % SIDE];
  return along === SIDE - 1 ? 'down' : row % 2 === 0 ? 'right' : 'left';
};

test.each(trials)('kill %i of the real screen comes back on the last move shown', async () => {
  const home = tempHome();
  const board = join(home, 'field.txt');
  const rows = Array.from({ length: SIDE }, () => '.'.repeat(SIDE));
  fs.writeFileSync(
    board,
    [`@${rows[0].slice(1)}`, ...rows.slice(1), `X${rows[0].slice(1)}`].join('\n'),
  );
  const game = launch(['play', 'crawl', '--board', board], { home });
  await game.waitFor('help');
  const start = game.find('@');
  const movesOn = (screen) => {
    const at = screen.find('@');
    if (!at) return 0;
    const [column, row] = [(at.x - start.x) / 2, at.y - start.y];
    return row * SIDE + (row % 2 === 0 ? column : SIDE - 1 - column);
  };
  const pressed = 1 + Math.floor(Math.random() * 60);
  for (let move = 0; move < pressed; move++) {
    game.send(keyFor(move));
    if (move === 0) await game.waitFor(() => movesOn(game) === 1);
    await sleep(Math.random() * 4);
  }
  game.signal('SIGKILL');
  await game.exited;

  const resumed = launch(['resume'], { home });
  await resumed.waitFor('help');
  expect(movesOn(resumed)).toBeGreaterThanOrEqual(movesOn(game));
  expect(movesOn(resumed)).toBeLessThanOrEqual(pressed);
});

test('two processes cannot play one run', async () => {
  const first = launch(['play', 'bugs']);
  await first.waitForFile(/journal\.jsonl$/);
  const second = launch(['resume'], { home: first.home });
  expect(await second.exited).toMatchObject({ exitCode: 2 });
  expect(second.output).toContain('being played in another window');
});

test('games that end together all get their scores', async () => {
  const home = tempHome();
  await Promise.all(['a', 'b', 'c'].map((label) => restlessPlayer(home, label, '3', '20').moves));
  expect(readScores(home)).toMatchObject({ scores: { length: 9 }, problems: [] });
});
