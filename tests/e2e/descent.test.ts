import { Run } from '../../src/run/run';
import { playByKeys } from '../support/bot-at-keyboard';
import { launch } from '../support/pty';

test('Enter twice begins the Descent, by torchlight, with its inventory', async () => {
  const game = launch();
  await game.waitFor('The Descent');
  game.press('enter');
  await game.waitFor('Difficulty');
  game.press('enter');
  expect(await game.waitFor('Town, floor 1 of 8')).toMatch(/Resolve.*Gold.*Night[^]*RAID/);
});

test('it can be played by keys from the title screen to floor 2', async () => {
  const game = launch();
  await game.waitFor('The Descent');
  game.press('enter');
  await game.waitFor('Difficulty');
  game.press('up', 'torch', 'enter');
  await game.waitFor('Town, floor 1 of 8');
  const twin = Run.start({ game: 'descent', seed: 'torch' });
  await playByKeys(game, twin, 'careful', (view) => view.floor.number === 2);
  const screen = await game.waitFor('Cellars, floor 2 of 8');
  expect(screen).toContain(`Gold ${twin.view.player.gold}`);
});
