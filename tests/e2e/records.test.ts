import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { Run } from '../../src/run/run';
import { Block } from '../../src/storage/record/block';
import { readReplay } from '../../src/storage/replays/replay-file';
import { Saves } from '../../src/storage/saves/saves';
import { launch, tempHome } from '../support/pty';

function command(home, ...args) {
  const bin = join(__dirname, '..', '..', 'scripts', 'torchbound.js');
  const options = { env: { TORCHBOUND_HOME: home }, encoding: 'utf8' } as const;
  return spawnSync(process.execPath, [bin, ...args], options);
}

function wonRun() {
  const home = tempHome();
  const board = { rows: ['@..X...'] };
  const session = new Saves(home).create(Run.start({ game: 'crawl', seed: '\x9b2J', board }));
  for (let n = 0; n < 3; n++) session.act({ type: 'move', dir: 'e' });
  return { home, replay: session.outcome().replay };
}

test('replay --verify exits 0, 1 at a divergence and 2 for damage', () => {
  const { home, replay } = wonRun();
  const verify = () => command(home, 'replay', replay, '--verify');
  expect(verify()).toMatchObject({ status: 0, stdout: expect.stringContaining('3 actions') });
  const { record, result } = readReplay(replay);
  const [block] = record.blocks;
  const { keyframe, changes } = block.readFrames();
  const edited = Block.open(0, block.steps[0], keyframe);
  block.steps[2].action = { type: 'move', dir: 'w' };
  changes.forEach((change, index) => edited.add(block.steps[index + 1], change));
  record.blocks[0] = edited;
  fs.writeFileSync(replay, record.replayText(result));
  expect(verify()).toMatchObject({ status: 1, stdout: expect.stringContaining('action 2 of 3') });
  fs.truncateSync(replay, 300);
  expect(verify()).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^.*is damaged.*\n$/),
  });
});

test('scores prints a table, or JSON, and warns of a bad file apart from them', () => {
  const { home } = wonRun();
  fs.writeFileSync(join(home, 'scores', 'bad.json'), '{');
  expect(command(home, 'scores').stdout).toMatch(/Dungeon Crawl\n.*\n1\* +won .*\* board/);
  const { stdout, stderr } = command(home, 'scores', '--json');
  expect(JSON.parse(stdout).games).toMatchObject({
    bugs: [],
    crawl: [{ rank: 1, status: 'won', seed: '\x9b2J', changed: true, marks: ['board'] }],
  });
  expect(stdout).not.toContain('\x9b');
  expect(stderr).toContain('bad.json is damaged');
});

test('replay watches a run to its end, and --again plays its board afresh', async () => {
  const { home, replay } = wonRun();
  const viewer = launch(['replay', replay], { home });
  await viewer.waitFor('The end');
  viewer.press('q');
  expect(await viewer.exited).toMatchObject({ exitCode: 0 });
  const again = launch(['replay', replay, '--again'], { home });
  await again.waitFor('help');
  // Quitting makes sure that the new run is on the disk.
  again.press('q');
  await again.exited;
  const { setup } = new Saves(home).list()[0].about;
  expect(setup).toMatchObject({ seed: '\x9b2J', board: { rows: ['@..X...'] } });
});

test('play --daily takes no flag that would alter the run', () => {
  const { status, stderr } = command(tempHome(), 'play', 'bugs', '--daily', '--no-night');
  expect([status, stderr]).toEqual([2, expect.stringContaining('--daily')]);
});
