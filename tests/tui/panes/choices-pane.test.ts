import { createBot } from '../../../src/bots/bots';
import { gameContent } from '../../../src/run/setup/games';
import { playing, playingRun } from '../../support/playing';
import { atFirstCamp } from '../../support/shortcuts';

/** The first camp at 80 by 24, whose pedlar has this many wares beside the staples. */
function camp(wareCount) {
  const content = structuredClone(gameContent('descent'));
  Object.assign(content.campaign.camp, wareCount && { wareCount });
  const { terminal, run } = playingRun(atFirstCamp({ content }));
  return { terminal, count: run.view.choices.length };
}

test('a camp shows all of its choices', () => {
  const text = camp().terminal.text();
  expect(text).toMatch(/> +rest[^]*retire[^]*move on/);
  expect(text).not.toContain('scrolls');
});

test('a large camp tells what each ware does under its price', () => {
  const { terminal } = camp();
  terminal.resize(120, 40);
  expect(terminal.text()).toMatch(/bandage +\d+ gold.*\n.*Heals \d+/);
});

test('a camp with too many to show says that it scrolls, and does', () => {
  const { terminal, count } = camp(12);
  expect(terminal.text()).toContain(`1 of ${count}: the list scrolls`);
  terminal.press('up');
  expect(terminal.text()).toMatch(new RegExp(`> +move on[^]*${count} of ${count}`));
});

test('the title of a streak is whole', () => {
  const options = { streak: 1, traps: 0, enemies: 0, night: false };
  const game = playing('crawl', undefined, { options });
  const bot = createBot('rush', game.run);
  while (!game.run.view.ending && game.run.view.choices.length === 0) game.run.act(bot());
  expect(game.text()).toMatch(/Treasure! \d+ in a row/);
});
