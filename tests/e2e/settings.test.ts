import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launch, type Pty, tempHome } from '../support/pty';

const BUGS = ['play', 'bugs', '--seed', '1'];
const ASCII = { LANG: 'C' };

/** The inside of the map pane at 80×24. */
const mapOf = (game: Pty) =>
  game
    .lines()
    .slice(2, 22)
    .map((line) => line.slice(1, 44))
    .join('\n');
/** A square is two columns wide. With a bug near, open ground may bear a safe or a deadly sign. */
const groundIn = (map: string) =>
  map.split('\n').flatMap((line) => [...line].filter((it, x) => x % 2 === 0 && '.`+'.includes(it)))
    .length;
const OBSTACLE = /[#^{\\]/;

test('both switches change the map, and are still set after a restart', async () => {
  const game = launch([], { env: ASCII });
  await game.waitFor('[q] quit');
  game.clickOn('Bug Hunt');
  await game.waitFor('New game: Bug Hunt');
  game.press('enter');
  await game.waitFor('[Esc] settings');
  await game.waitFor('Resolve');
  expect(groundIn(mapOf(game))).toBeLessThan(49);

  game.press('escape');
  await game.waitFor(/Night mode\W+game default \(on\)/);
  game.press('enter', 'escape');
  await game.waitFor(() => groundIn(mapOf(game)) > 200);
  expect(mapOf(game)).toMatch(OBSTACLE);

  game.press('escape');
  await game.waitFor(/Night mode\W+off/);
  game.press('down', 'enter');
  await game.waitFor('Restart now');
  game.press('enter');
  // All 18 by 18 squares, but for the player and four bugs.
  await game.waitFor(() => groundIn(mapOf(game)) === 319);
  game.press('ctrl+c');
  await game.exited;

  const again = launch(BUGS, { env: ASCII, home: game.home });
  await again.waitFor(() => groundIn(mapOf(again)) === 319);
  expect(mapOf(again)).not.toMatch(OBSTACLE);
});

test('a flag wins over a setting and leaves it alone; a bad value is told and falls back alone', async () => {
  const home = tempHome();
  const text = '{ "night": true, "obstacles": false, "theme": "neon" } // mine';
  writeFileSync(join(home, 'settings.json'), text);
  const game = launch([...BUGS, '--no-night'], { env: ASCII, home });
  await game.waitFor('"theme" should be one of');
  game.press('enter');
  await game.waitFor(() => groundIn(mapOf(game)) === 319);
  game.press('ctrl+c');
  await game.exited;
  expect(readFileSync(join(home, 'settings.json'), 'utf8')).toMatch(
    /"night": true.*"neon"[^]*mine/,
  );
});

test('a rebound key shows on the hint row and works, with Caps Lock on', async () => {
  const game = launch(BUGS);
  await game.waitFor('[r] RAID');
  game.press('escape');
  await game.waitFor('Night mode');
  game.clickOn('Keys');
  await game.waitFor('spray RAID');
  game.clickOn('spray RAID');
  await game.waitFor('press the new key');
  game.press('-', 'escape', 'escape');
  expect(await game.waitFor('[-] RAID')).not.toMatch(/You spray/);
  game.press('-');
  await game.waitFor(/You spray/);
});

test('ASCII only takes effect at once, and from the first byte of the next start', async () => {
  const game = launch(BUGS, { env: { COLORTERM: 'truecolor' } });
  await game.waitFor('●');
  expect(game.output).toContain('48;2;');
  game.press('escape');
  await game.waitFor('ASCII only');
  game.clickOn('ASCII only');
  await game.waitFor(/\| > ASCII only\W+on/);
  game.press('escape');
  await game.waitFor(/Resolve \d.*Actions \*\*/);
  expect(game.text()).toMatch(/^[ -~\n]+$/);

  const again = launch([], { home: game.home });
  await again.waitFor('[q] quit');
  expect([...again.output].filter((character) => character > '~')).toEqual([]);
});

test('the Linux console is sent no sign that its fonts lack', async () => {
  const game = launch(['play', 'descent', '--seed', '1'], { columns: 120, env: { TERM: 'linux' } });
  await game.waitFor(/Resolve \d.*Actions ●●/);
  game.press('?');
  await game.waitFor('[Esc] back');
  expect(game.output).not.toMatch(/[▀▄♥○►◄▓…]/);
});
