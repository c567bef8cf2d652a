import { grantPerk } from '../../../src/systems/effects/handlers';
import { playing } from '../../support/playing';

/** At 120×40, on a board too tall to leave room for the log below it. */
function descent(row, legend) {
  const game = playing('descent', [row, ...Array(30).fill('#'.repeat(row.length))], {
    legend: { '>': 'stairs', ...legend },
  });
  game.terminal.resize(120, 40);
  const sidebar = () =>
    game
      .lines()
      .map((line) => line.slice(79, -1).trim())
      .join(' ');
  return { ...game, sidebar };
}

test.each(['balrog', 'gloam', 'angler', 'wanderer', 'archer'])(
  'a short card keeps what the %s does, and its attacks',
  (kind) => {
    const game = descent('@..x.>', { x: kind });
    const { content, view } = game.run;
    const foe = view.entities.find((it) => it.kind === kind)!;
    expect(game.sidebar()).toContain(content.creatures[kind].description);
    for (const { attack } of game.run.odds(foe.id, false)!.threats)
      expect(game.sidebar()).toContain(`Its ${content.attacks[attack].name}`);
    expect(game.sidebar()).toContain('Your strike');
    expect(game.sidebar()).not.toMatch(/attack 0|holds 0%/);
  },
);

test('what a hit on a foe costs is told before it is struck', () => {
  const game = descent('@x..>', { x: 'wanderer' });
  const [{ min, max }] = game.run.content.creatures.wanderer.perks!.spikes;
  expect(game.sidebar()).toContain(`each hit costs you ${min}-${max}`);
  expect(game.sidebar()).toContain(`Each hit from beside it costs you ${min}-${max}`);
});

test("the player's card tells their boons, and leaves the pack to the inventory", () => {
  const game = descent('@$>', { $: 'coins' });
  game.press('right');
  expect(game.run.view.player.gold).toBeGreaterThan(0);
  expect(game.sidebar()).not.toContain('carries');
  const { world, content } = game.run;
  grantPerk(world, world.player, 'pyre');
  game.press('left');
  const { name, description } = content.perks.pyre;
  expect(game.sidebar()).toContain(`${name}: ${description}`);
});

test('the key that sets the torch down is offered against what goes for a light', () => {
  expect(descent('@..x.>', { x: 'gloam' }).hints()).toContain('p set torch down');
  expect(descent('@..x.>', { x: 'troll' }).hints()).not.toContain('set torch down');
});

test('examining starts at a foe, though a thing lies nearer', () => {
  const game = descent('@$.x>', { $: 'coins', x: 'troll' });
  game.press(';');
  expect(game.text()).toContain('─ 3 east ─');
});
