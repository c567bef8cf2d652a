// A chest's offer covers the log, so all that matters to it must show elsewhere.
import { playing } from '../../support/playing';

function atChest(offered, { isLaden = false } = {}) {
  const game = playing('descent', ['@1X.>', ...Array(14).fill('#####')], {
    legend: { 1: 'bandage', X: 'chest', '>': 'stairs' },
    options: { edition: 2 },
  });
  game.press('right', 'g', 'right', 'enter');
  const { progress, player } = game.run['world'];
  progress.choices = [{ ...progress.choices[0], kind: offered }, { type: 'leave' }];
  if (isLaden) player.stats.strength = game.run.view.player.weight;
  // A refused action brings the view up to date.
  game.run.act({ type: 'wait' });
  return game;
}

function styleOf(game, words) {
  const lines = game.lines().map((line) => line.replaceAll('\xa0', ' '));
  const y = lines.findIndex((line) => line.includes(words));
  return game.terminal.canvas.styleAt(lines[y].indexOf(words), y);
}

test('a gain, a loss and a weight are not all in the colour of good news', () => {
  const [sword, ring] = [atChest('sword'), atChest('ring-of-greed')];
  const { good, bad, text } = sword.app.theme;
  expect(styleOf(sword, 'attack 14 →')).toBe(good);
  expect(styleOf(ring, 'health ')).toBe(bad);
  expect(styleOf(ring, 'weight ')).toBe(text);
});

test('an offer that is too heavy says how to make room', () => {
  expect(atChest('sword').hints()).toContain('i inventory');
  expect(atChest('sword', { isLaden: true }).hints()).toContain('i make room');
});

test.each([
  ['used', 'b'],
  ['thrown', 't'],
])('what cannot be %s yet says so, and can still be dropped', (_, key) => {
  const game = atChest('sword');
  const carried = game.run.view.player.inventory.length;
  game.press('i', key);
  expect(game.text()).toContain('Make your choice first.');
  expect(game.hints()).not.toMatch(/Enter use|t throw/);
  game.press('d');
  expect(game.run.view.player.inventory).toHaveLength(carried - 1);
});
