import { enterCamp } from '../../../src/games/descent/camp';
import { gameContent } from '../../../src/run/setup/games';
import { giveItem } from '../../../src/systems/inventory';
import { createThing } from '../../../src/systems/spawn';
import { board } from '../../support/board';

const { campaign, items } = gameContent('descent');
const { staples, wares, wareCount, trade } = campaign.camp;

function campBelow(number, carried = []) {
  const game = board(['@'], { items: carried, options: { race: 'dwarf' } });
  game.world.progress.floor = { number, of: 8, name: campaign.floors[number - 1].name };
  game.player.inventory.gold = 1000;
  enterCamp(game.world);
  const stock = () => game.view().choices.filter(({ type }) => type === 'ware');
  const buy = (kind) =>
    game.act({ type: 'choose', index: game.view().choices.findIndex((it) => it.kind === kind) });
  return { ...game, stock, buy, price: (kind) => stock().find((it) => it.kind === kind)?.price };
}

const dearer = (kind, percent) => Math.round(items[kind].price * (1 + percent / 100));

test('a staple can be bought again and again, each time for more', () => {
  const camp = campBelow(2);
  const prices = [0, 1, 2].map((sold) => dearer('bandage', sold * trade.perSale));
  camp.buy('bandage');
  const { player } = camp.buy('bandage');
  expect(player.inventory.filter(({ kind }) => kind === 'bandage')).toHaveLength(2);
  expect(player.gold).toBe(1000 - prices[0] - prices[1]);
  expect([camp.price('bandage'), camp.price('brandy')]).toEqual([prices[2], items.brandy.price]);
});

test('any other ware is sold once', () => {
  const camp = campBelow(2);
  const { kind } = camp.stock().at(-1);
  camp.buy(kind);
  expect([camp.held(kind).kind, camp.price(kind)]).toEqual([kind, undefined]);
});

test('later camps sell a lasting gain, but not one that the player has', () => {
  const { lateWares } = campaign.camp;
  const onSale = (camp) => lateWares.filter(camp.price);
  expect(onSale(campBelow(2))).toEqual([]);
  expect(onSale(campBelow(4, lateWares.slice(1)))).toEqual([lateWares[0]]);
});

test('each camp charges more than the one above', () => {
  expect([2, 4, 6].map((number) => campBelow(number).price('bandage'))).toEqual(
    [0, 1, 2].map((above) => dearer('bandage', above * trade.perCamp)),
  );
});

test('gear that is carried gives way to other wares, and the dice fall as they would have', () => {
  const plain = campBelow(2);
  const gear = wares.filter((kind) => items[kind].category !== 'supply');
  const equipped = campBelow(2);
  for (const kind of gear)
    giveItem(equipped.world, equipped.player, createThing(equipped.world, kind));
  for (const camp of [plain, equipped]) enterCamp(camp.world);
  expect(gear.filter(equipped.price)).toEqual([]);
  expect(equipped.stock()).toHaveLength(staples.length + wareCount + campaign.camp.relics);
  expect(equipped.generation.between(1, 1e9)).toBe(plain.generation.between(1, 1e9));
});
