import { board } from '../../support/board';

const RINGS = ['mad-watch', 'hair-shirt', 'anchor'];
const BELT = ['bandage', 'brandy', 'firebomb', 'oil-flask', 'bug-bomb', 'doughnut', 'doughnut'];

/** On an item, with these in hand beside the race's own three. */
function standingOn(kind, items) {
  const game = board(['@x..'], { items, legend: { x: kind } });
  game.move('e');
  return game;
}
const pickUp = (game) => game.act({ type: 'pickup' });
const extras = (view) => view.player.inventory.slice(3).map(({ kind }) => kind);
const underfoot = ({ entities }) => entities.filter(({ x }) => x === 1).map(({ kind }) => kind);

test('nothing has weight, and a weapon swaps with the one in hand', () => {
  const view = pickUp(standingOn('hammer', ['plate-armour', 'large-shield', 'greataxe']));
  expect(extras(view)).toEqual(['plate-armour', 'large-shield', 'hammer']);
  expect(underfoot(view)).toEqual(['greataxe']);
  expect(Object.keys(view.player)).not.toContain('weight');
});

test('a fourth relic swaps with the cheapest', () => {
  const view = pickUp(standingOn('red-cape', RINGS));
  expect(extras(view)).toEqual(['mad-watch', 'anchor', 'red-cape']);
  expect(underfoot(view)).toEqual(['hair-shirt']);
});

test('a full belt has room for more of a kind that it holds', () => {
  expect(extras(pickUp(standingOn('brandy', BELT)))).toEqual([...BELT, 'brandy']);
});

test('a seventh kind swaps with the cheapest stack, and one pickup swaps it back', () => {
  const game = standingOn('coffee', BELT);
  expect(underfoot(pickUp(game))).toEqual(['doughnut', 'doughnut']);
  const view = pickUp(game);
  expect([extras(view), underfoot(view)]).toEqual([BELT, ['coffee']]);
});

test('a whetstone and a refill work as they are picked up, and take no slot', () => {
  const [stone, refill] = [standingOn('whetstone', BELT), standingOn('raid-refill', BELT)];
  const [{ attack }, { charges }] = [stone.view().player, refill.held('raid')];
  expect(pickUp(stone).player.attack).toBe(attack + 1);
  expect([extras(pickUp(refill)), refill.held('raid').charges]).toEqual([BELT, charges + 3]);
});

test('a refill is not wasted on a player with no can', () => {
  const game = standingOn('raid-refill', []);
  game.act({ type: 'drop', item: game.held('raid').id });
  expect(pickUp(game).events).toEqual([{ type: 'refused', reason: 'You have no can to refill.' }]);
});
