import { playing } from '../../../support/playing';

function atChest(offered) {
  const game = playing('descent', ['@1X.>', ...Array(14).fill('#####')], {
    legend: { 1: 'bandage', X: 'chest', '>': 'stairs' },
  });
  game.press('right', 'g', 'right', 'enter');
  const { progress } = game.run['world'];
  progress.choices = [{ ...progress.choices[0], kind: offered }, { type: 'leave' }];
  // A refused action brings the view up to date.
  game.run.act({ type: 'wait' });
  return game;
}

function styleOf(game, words) {
  const lines = game.lines().map((line) => line.replaceAll('\xa0', ' '));
  const y = lines.findIndex((line) => line.includes(words));
  return game.terminal.canvas.styleAt(lines[y].indexOf(words), y);
}

test('a gain and a loss have different colours', () => {
  const [sword, plate] = [atChest('sword'), atChest('plate-armour')];
  const { good, bad } = sword.app.theme;
  expect(styleOf(sword, 'attack 14 →')).toBe(good);
  expect(styleOf(plate, 'attack 14 →')).toBe(bad);
});

test('at a chest nothing can be thrown yet, which the pack says, but it can be dropped', () => {
  const game = atChest('sword');
  const carried = game.run.view.player.inventory.length;
  game.press('i', 'down', 'x');
  expect(game.text()).toContain('Make your choice first.');
  expect(game.hints()).not.toContain('[x] throw');
  game.press('d');
  expect(game.run.view.player.inventory).toHaveLength(carried - 1);
});

test('at a chest a supply can be used, and the offer is still open', () => {
  const game = atChest('sword');
  game.run['world'].player.stats.health -= 20;
  game.run.act({ type: 'wait' });
  const { health } = game.run.view.player;
  game.press('i', 'b');
  expect(game.run.view.player.health).toBeGreaterThan(health);
  expect(game.run.view.choices[0]).toMatchObject({ kind: 'sword' });
});

test('at a chest with a foe in sight, the choice comes first', () => {
  const legend = { 1: 'coffee', X: 'chest', '>': 'stairs', n: 'nest' };
  const game = playing('descent', ['@1X.>n'], { legend });
  game.press('right', 'g', 'right', 'enter', 'i');
  expect(game.text()).toContain('Make your choice first.');
  expect(game.hints()).not.toContain('[Enter] use');
});

test('in the pack, Enter douses or lights the torch, and throws only what is for throwing', () => {
  const game = playing('descent', ['@1.....>'], { legend: { 1: 'firebomb', '>': 'stairs' } });
  for (const verb of ['douse', 'light']) {
    game.press('i');
    expect(game.hints()).toContain(`[Enter] ${verb}`);
    game.press('enter');
    expect(game.run.view.player.torch).toBe(verb === 'light');
  }
  game.press('right', 'g', 'i');
  expect(game.hints()).toContain('[Enter] throw');
  game.press('enter');
  expect(game.text()).toMatch(/Throw .*firebomb/i);
});
