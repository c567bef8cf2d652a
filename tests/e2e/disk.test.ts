// A real limit on file size makes writes come up short, as a nearly full disk does.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { Run } from '../../src/run/run';
import { firstDivergence } from '../../src/storage/replays/verify';
import { readReplay } from '../../src/storage/replays/replay-file';
import { readScores } from '../../src/storage/scores/score-files';
import { BIN, launch } from '../support/pty';
import {
  crashCopy,
  editFile,
  endlessRun,
  filesIn,
  folderOf,
  playSome,
  tempSaves,
} from '../support/saves';

const onLinux = process.platform === 'linux' ? describe : describe.skip;

const limited = (bytes, args) => [`--fsize=${bytes}:`, process.execPath, BIN, ...args.split(' ')];
const setLimit = (game, bytes) =>
  execFileSync('prlimit', [`--pid=${game.child.pid}`, `--fsize=${bytes}:`]);

function runLimited(saves, bytes, args, input = '', stdout = 'pipe') {
  return spawnSync('prlimit', limited(bytes, args), {
    env: { ...process.env, TORCHBOUND_HOME: saves.data },
    encoding: 'utf8',
    stdio: ['pipe', stdout, 'pipe'],
    input,
  });
}

/** A run that was quit, and the size of its journal. */
function savedRun(run = endlessRun()) {
  const saves = tempSaves();
  const session = saves.create(run);
  playSome(session, 4);
  session.close();
  const journal = join(folderOf(saves, session), 'journal.jsonl');
  return { saves, journal, size: fs.statSync(journal).size };
}

onLinux('with a limit on file size', () => {
  test('a replay that does not fit is not announced, and the save stays until it does', () => {
    const live = savedRun().saves;
    live.resume().act({ type: 'resign' });
    const saves = crashCopy(live);
    // There is room for the score and the report.
    const { status, stdout, stderr } = runLimited(saves, 2000, 'resume --plain');
    expect(stdout).not.toContain('Replay:');
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^torchbound: The replay .* file size .*\n$/),
    ]);
    expect(filesIn(join(saves.data, 'replays'))).toEqual({});
    const replay = readReplay(saves.resume().outcome().replay);
    expect([replay.record.length, firstDivergence(replay)]).toEqual([5, undefined]);
    expect(readScores(saves.data).scores).toHaveLength(1);
  });

  test('a repair or a setting that does not fit leaves every file as it was', () => {
    const { saves, journal } = savedRun();
    editFile(journal, (text) => `${text}{"sum":"torn`);
    fs.writeFileSync(join(saves.data, 'settings.json'), `{ /* ${'mine '.repeat(300)}*/ }`);
    const before = filesIn(saves.data);
    const { stdout } = runLimited(saves, 1000, '--plain', 'settings\n1\n2\n\ncontinue\n');
    expect(stdout).toContain('Settings are not being saved: the limit on file size is reached');
    expect(stdout).toContain('Not saving: the limit on file size is reached');
    expect(filesIn(saves.data)).toEqual(before);
  });

  test('plain mode asks before it quits unsaved, and leaves no scrap of a save', () => {
    const saves = tempSaves();
    const { stdout } = runLimited(saves, 100, 'play quest --plain', 'quit\nno\nquit\nyes\nlook\n');
    expect(stdout.match(/Quit without saving\?/g)).toHaveLength(2);
    expect(stdout).not.toMatch(/Saved\.|> look/);
    expect(fs.readdirSync(join(saves.data, 'saves'))).toEqual([]);
  });

  test('the screen warns, q asks, and Ctrl-C says what was lost', async () => {
    const { saves, size } = savedRun(Run.start({ game: 'descent', seed: '1' }));
    const game = launch(limited(size + 30, 'resume'), { command: 'prlimit', home: saves.data });
    await game.waitFor('Health');
    game.press('.');
    await game.waitFor(/^.*Health.*Not saving/);
    game.press('q');
    await game.waitFor('Quit without saving');
    game.press('ctrl+c');
    await game.exited;
    expect(game.text()).toContain('The last move of this run of The Descent could not be saved');
    const session = saves.resume();
    expect([session.run.chronicle.actions, session.notices]).toEqual([4, []]);
  });

  test('once there is room, the score and the whole replay follow with no key pressed', async () => {
    const saves = tempSaves();
    const board = join(saves.data, 'board.txt');
    fs.writeFileSync(board, '@.X\n');
    const game = launch(limited(0, `play crawl --board ${board}`), {
      command: 'prlimit',
      home: saves.data,
    });
    await game.waitFor('Not saving');
    game.press('right');
    await game.waitFor('Turn 2');
    game.press('right');
    await game.waitFor('[Enter] continue');
    game.press('enter');
    await game.waitFor(/Not saving[^]*Play again/);
    setLimit(game, 'unlimited');
    await game.waitFor(
      (text) => text.includes('Replay and report') && !text.includes('Not saving'),
    );
    const [{ id }] = readScores(saves.data).scores;
    const replay = readReplay(join(saves.data, 'replays', `${id}.jsonl`));
    expect([replay.record.length, firstDivergence(replay), saves.list()]).toEqual([
      2,
      undefined,
      [],
    ]);
  });

  test.each([
    'scores --json',
    'agent',
    '--help',
    'play crawl --plain',
    'sim crawl --runs 1 --workers 1 --json',
  ])('output that is cut short fails `%s` in one line', (args) => {
    const saves = tempSaves();
    const limit = 1024 * 1024;
    fs.writeFileSync(join(saves.data, 'out'), Buffer.alloc(limit - 10));
    const file = fs.openSync(join(saves.data, 'out'), 'a');
    const { status, stderr } = runLimited(saves, limit, args, '{"op":"hello"}\n', file);
    fs.closeSync(file);
    expect([status, stderr]).toEqual([
      2,
      'torchbound: cannot write the output: the limit on file size is reached\n',
    ]);
  });
});

onLinux('when the terminal closes under plain mode', () => {
  test('the run is saved and the process ends without aborting, even with no signal', async () => {
    const saves = tempSaves();
    const status = join(saves.data, 'status');
    // In a session of its own, it learns of the end from its input alone.
    const script = `trap '' HUP; setsid -w "$@"; echo $? >${status}.new; mv ${status}.new ${status}`;
    const args = ['-c', script, 'sh', process.execPath, BIN, 'play', 'quest', '--plain'];
    const game = launch(args, { command: 'sh', home: saves.data });
    await game.waitFor(/^>/m);
    game.child.destroy();
    while (!fs.existsSync(status)) await new Promise((resolve) => setTimeout(resolve, 50));
    expect(fs.readFileSync(status, 'utf8')).toBe('2\n');
    expect(saves.list()).toMatchObject([{ busy: false, about: { setup: { game: 'quest' } } }]);
  });
});
