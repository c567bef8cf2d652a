import { createBot } from '../../src/bots/bots';
import { Run } from '../../src/run/run';
import { playByKeys } from '../support/bot-at-keyboard';
import { launch } from '../support/pty';

test('Enter twice begins the Descent, by torchlight, with its inventory', async () => {
  const game = launch();
  await game.waitFor('The Descent');
  game.press('enter');
  await game.waitFor('Difficulty');
  game.press('enter');
  expect(await game.waitFor('Town, floor 1 of 8')).toMatch(/Resolve.*Torch.*Gold[^]*RAID/);
});

const start = (seed) => Run.start({ game: 'descent', seed });

function botReachesFloor2(seed) {
  const run = start(seed);
  const bot = createBot('rush', run);
  while (!run.view.ending && run.view.floor.number < 2) run.act(bot());
  return !run.view.ending;
}

test('it can be played by keys from the title screen to floor 2', async () => {
  const seed = Array.from({ length: 30 }, (_, at) => `${14 + at}`).find(botReachesFloor2);
  const game = launch();
  await game.waitFor('The Descent');
  game.press('enter');
  await game.waitFor('Difficulty');
  game.press('up', seed, 'enter');
  await game.waitFor('Town, floor 1 of 8');
  const twin = start(seed);
  await playByKeys(game, twin, 'rush', (view) => view.floor.number === 2);
  const screen = await game.waitFor(`${twin.view.floor.name}, floor 2 of 8`);
  expect(screen).toMatch(new RegExp(`(Gold |\\$)${twin.view.player.gold} `));
});
