import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launch, type Pty, tempHome } from '../support/pty';

const QUEST = ['play', 'quest', '--seed', '1'];
const UNTOUCHED = /Turn 1\b[^]*\[Esc\] settings/;

async function playing(args: string[], board?: string) {
  const home = tempHome();
  if (board) writeFileSync(join(home, 'board.txt'), board);
  const game = launch([...args, ...(board ? ['--board', join(home, 'board.txt')] : [])], { home });
  await game.waitFor(args.includes('--plain') ? /^>/m : '[?] help');
  return game;
}

/** The screen once every key has had its effect, even one that was put off. */
async function settled(game: Pty) {
  await game.caughtUp();
  await game.caughtUp();
  return game.waitFor(/help|Esc/);
}

test('a paste does nothing in play, marked or not, and the keypad is left to type digits', async () => {
  const game = await playing(QUEST);
  expect(game.terminal.modes.applicationKeypadMode).toBe(false);
  game.paste('fix\n');
  expect(await settled(game)).toMatch(UNTOUCHED);
  expect(game.text()).not.toContain('End this run');

  game.press('x\r');
  expect(await settled(game)).toContain('End this run, and go home');
  await game.tap('enter');
  await game.waitFor('Play again');
});

test('a paste is typed into the seed, and its newline does not begin the game', async () => {
  const game = launch();
  await game.waitFor('[q] quit');
  await game.tap('enter', 'end');
  game.paste('зима 12\nmore\n');
  expect(await settled(game)).toMatch(/Seed +зима 12 /);
});

test('an Alt chord is one key that does nothing, and a Cyrillic letter acts by its place', async () => {
  const game = await playing(QUEST);
  await game.tap('\x1b\r', '\x1bd', '\x1b\x1b[C', '\x1b[1;3C');
  expect(await settled(game)).toMatch(UNTOUCHED);
  const settings = join(game.home, 'settings.json');
  expect(existsSync(settings) ? readFileSync(settings, 'utf8') : '').not.toContain('"night"');

  await game.tap('ש');
  await game.waitFor('Switch the keyboard');
  await game.tap('й');
  expect((await game.exited).exitCode).toBe(0);
});

test('Settings closes again when its Esc proves to be the start of an arrow', async () => {
  const game = await playing(QUEST);
  game.press('escape');
  await game.waitFor('Night mode');
  game.send('[D');
  await game.waitFor(UNTOUCHED);
  game.press('\x1b]11;rgb:1e1e/1e1e/2e2e\x1b\\');
  expect(await settled(game)).toMatch(UNTOUCHED);
});

test('a held arrow walks the corridor and stops at the trap, which a new press asks about', async () => {
  const game = await playing(['play', 'crawl'], '@.....T..X\n');
  await game.hold('right', 20);
  expect(await settled(game)).toMatch(/Turn 6\b[^]*Careful!/);
  await game.tap('right');
  await game.waitFor('Certain death');
  await game.tap('enter');
  await game.waitFor('[Enter] continue');
  await game.tap('enter');
  await game.waitFor(/Defeat[^]*Play again/);
});

test('a held Enter asks a question, and does not answer it', async () => {
  const game = await playing(QUEST);
  await game.tap('escape');
  await game.waitFor('Give up');
  await game.tap('end');
  await game.hold('enter', 10);
  expect(await settled(game)).toContain('End this run for good?');
});

test('a held key waits for a terminal that has fallen behind', async () => {
  const game = await playing(['play', 'crawl'], `@${'.'.repeat(70)}X\n`);
  await game.tap('right');
  await settled(game);
  game.isAnswering = false;
  for (let repeat = 0; repeat < 40; repeat++) {
    game.send('right');
    await sleep(20);
  }
  const turn = Number(/Turn (\d+)/.exec(await settled(game))![1]);
  expect(turn).toBeGreaterThan(3);
  expect(turn).toBeLessThan(25);
});

test('lines pasted into plain mode are ignored, and typed ones are obeyed', async () => {
  const game = await playing([...QUEST, '--plain']);
  for (const [count, text] of ['give up\nyes\n', 'give up\n'].entries()) {
    game.paste(text);
    await game.waitFor((screen) => screen.split('as in a paste').length === count + 2);
  }
  expect(game.text()).not.toContain('(yes or no)');
  game.press('hello\x17give upx\x7f\x1b[A');
  await game.waitFor(/> give up *\n*$/);
  game.press('enter');
  await game.waitFor('(yes or no)');
  game.press('y\r');
  await game.waitFor('Score');
  expect((await game.exited).exitCode).toBe(0);
  expect(game.output).not.toContain('\x1b');
});
