import { join } from 'node:path';
import { writeReplay } from '../../../../src/storage/replays/record-replay';
import { showReview } from '../../../../src/tui/screens/records/open-record';
import { playing } from '../../../support/playing';
import { tempHome } from '../../../support/pty';

const ROWS = ['.......', '.......', '.T@.E..', '.......', '......X'];

/** Lets idle work run until the screen shows something. */
async function until(game, wanted) {
  for (let turns = 0; turns < 20_000 && !game.text().includes(wanted); turns++)
    await new Promise(setImmediate);
  expect(game.text()).toContain(wanted);
}

const crawl = () =>
  playing('crawl', ROWS, { options: { night: false }, settings: { largeSquares: false } });

test('a move is painted first, its risk follows, and then nothing more is drawn', async () => {
  const game = crawl();
  await until(game, 'harm 0% death 0%');
  const near = playing('crawl', ['.....', '.@E..', '.....', '....X'], {
    options: { night: false },
  });
  await Promise.resolve();
  expect(near.text()).toContain('harm .. death ..');
  await until(near, 'harm 25% death 25%');
  const render = jest.spyOn(near.terminal, 'render');
  for (let turns = 0; turns < 50; turns++) await new Promise(setImmediate);
  expect(render).not.toHaveBeenCalled();
});

test('the last figure stands in for the next only for a moment', async () => {
  const clock = jest.spyOn(performance, 'now').mockReturnValue(0);
  const game = playing('crawl', ['@..E.', '.....', '....X'], { options: { night: false } });
  await until(game, 'harm 0% death 0%');
  game.press('right');
  expect(game.text()).toContain('harm 0% death 0%');
  // Each look at the clock now ends a slice of the work.
  let now = 1000;
  clock.mockImplementation(() => (now += 2));
  await until(game, 'harm .. death ..');
  clock.mockRestore();
});

test('the figures say when a foe that is only heard is left out of them', async () => {
  const dark = (row) =>
    playing('descent', [row, '>.......'], {
      legend: { '>': 'stairs', H: 'looter' },
    });
  await until(dark('@.....H.'), 'harm 0% death 0% +?');
  await until(dark('@.......'), 'harm 0% death 0% ─');
});

test('the threat view and the examine cursor give the risk of each square within reach', async () => {
  const game = crawl();
  game.press('v');
  await until(game, '@ 3†');
  game.press('v', ';', 'tab');
  await until(game, 'harm 100% death 100%');
  await until(game, 'Safest: 1 north.');
});

test('the review shows a moment on its board, and practice goes on from there', async () => {
  const path = join(tempHome(), 'run.jsonl');
  const request = { game: 'crawl', seed: '1', board: { rows: ['......', '@.T..X'] } };
  writeReplay(path, request, Array(2).fill({ type: 'move', dir: 'e' }));
  const game = crawl();
  showReview(game.app, path);
  await until(game, 'Turn 2: a mistake');
  expect(game.text()).toMatch(/Played +harm 100% death 100%[^]*Better +harm 0% death 0%/);
  const review = game.app.top;
  game.press('enter');
  await until(game, 'This is practice');
  expect(game.app.top.run.view.player).toMatchObject({ x: 1, y: 1 });
  game.press('up');
  expect(game.app.top.run.view.player).toMatchObject({ x: 1, y: 0 });
  game.press('q');
  expect(game.app.top).toBe(review);
});
