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

test('the review shows a moment on its board, and practice goes on from there', async () => {
  const path = join(tempHome(), 'run.jsonl');
  const request = { game: 'crawl', seed: '1', board: { rows: ['......', '@.T..X'] } };
  writeReplay(path, request, Array(2).fill({ type: 'move', dir: 'e' }));
  const game = crawl();
  showReview(game.app, path);
  await until(game, 'Turn 2: a mistake');
  expect(game.text()).toMatch(/Played +100% hurt, 100% dead[^]*Better +safe/);
  const review = game.app.top;
  game.press('enter');
  await until(game, 'This is practice');
  expect(game.app.top.run.view.player).toMatchObject({ x: 1, y: 1 });
  game.press('up');
  expect(game.app.top.run.view.player).toMatchObject({ x: 1, y: 0 });
  game.press('q');
  expect(game.app.top).toBe(review);
});
