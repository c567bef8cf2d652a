import { readdirSync } from 'node:fs';
import { createBot } from '../../src/bots/bots';
import { assetPath } from '../../src/platform/node/assets';
import { loadBoard, puzzlesOf } from '../../src/run/setup/boards';
import { GAME_IDS, gameContent } from '../../src/run/setup/games';
import { Run } from '../../src/run/run';
import { NewGameScreen } from '../../src/tui/screens/new-game/new-game';
import { playerSaves } from '../../src/presenter/runs/saves';
import { fakeApp } from '../support/fake-terminal';

const PUZZLES = GAME_IDS.flatMap((game) => puzzlesOf(game).map(({ id }) => [id, game]));

function start(game, id, seed) {
  const { board, options } = loadBoard(id, game, gameContent(game));
  return Run.start({ game, seed: String(seed), board, options });
}

function finish(run) {
  const bot = createBot('careful', run);
  for (let left = 1000; left > 0 && run.view.status === 'playing'; left--) run.act(bot());
  return run.view.status;
}

test('every shipped board is listed', () => {
  const files = readdirSync(assetPath('boards')).filter((file) => file.endsWith('.txt'));
  expect(PUZZLES.map(([id]) => `${id}.txt`).sort()).toEqual(files.sort());
});

test.each(PUZZLES)('%s can be won', (id, game) => {
  const seeds = Array.from({ length: 40 }, (_, seed) => seed);
  expect(seeds.some((seed) => finish(start(game, id, seed)) === 'won')).toBe(true);
});

test('the new-game screen starts a puzzle with the options that it was made for', () => {
  const { app, terminal } = fakeApp();
  const create = jest.spyOn(Object.getPrototypeOf(playerSaves()), 'create');
  app.push(new NewGameScreen(app, 'quest'));
  terminal.press('up', 'up', 'right');
  expect(terminal.text()).toMatch(/Board .*Dead Weight/);
  terminal.press('enter');
  expect(create.mock.calls[0][0].setup).toMatchObject({
    board: start('quest', 'dead-weight', 1).setup.board,
    options: { race: 'elf', night: false },
  });
});
