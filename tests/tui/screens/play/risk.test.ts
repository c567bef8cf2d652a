import { join } from 'node:path';
import { store } from '../../../../src/platform';
import { recordReplay } from '../../../../src/storage/replays/record-replay';
import { showReview } from '../../../../src/tui/screens/records/run-list';
import { playing } from '../../../support/playing';
import { tempHome } from '../../../support/pty';

const ROWS = ['.......', '.......', '.T@.E..', '.......', '......X'];

const crawl = () =>
  playing('crawl', ROWS, { options: { night: false }, settings: { largeSquares: false } });

test('the review shows a moment on its board, and practice goes on from there', () => {
  const path = join(tempHome(), 'run.jsonl');
  const request = { game: 'crawl', seed: '1', board: { rows: ['......', '@.T..X'] } };
  store.write(path, recordReplay(request, Array(2).fill({ type: 'move', dir: 'e' })));
  const game = crawl();
  showReview(game.app, path);
  expect(game.text()).toContain('Turn 2: a mistake');
  expect(game.text()).toMatch(/Defeat: [^]*certain[^]*the way that you took[^]*the safer way/);
  const review = game.app.top;
  game.press('enter');
  expect(game.text()).toContain('This is practice');
  expect(game.app.top.run.view.player).toMatchObject({ x: 1, y: 1 });
  game.press('up');
  expect(game.app.top.run.view.player).toMatchObject({ x: 1, y: 0 });
  game.press('q');
  expect(game.app.top).toBe(review);
});
