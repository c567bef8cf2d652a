import { assetPath } from '../../src/platform/node/assets';
import { Run } from '../../src/run/run';
import { loadPacks } from '../../src/run/setup/packs';
import { oddsOfAttacks } from '../../src/systems/odds/target-odds';
import { board, sees, wounds } from '../support/board';

const content = loadPacks([assetPath('packs', 'apothecary.jsonc')], 'descent');
const legend = { z: 'adder', c: 'hot-coals' };
const oddsAgainst = (game, kind) => oddsOfAttacks(game.world, game.player, game.one(kind));
const strike = (game, kind) => oddsAgainst(game, kind).find(({ attack }) => attack === 'strike');

function start(rows, items = []) {
  const game = board(rows, { content, legend, items });
  game.alert(...game.all('adder'), ...game.all('troll'));
  return game;
}

test('a format 2 pack is played in edition 2, and its additions turn up', () => {
  const run = Run.start({ game: 'descent', seed: '1', content });
  expect(run.setup.options.edition).toBe(2);
  expect(run.state().level.tiles).toContain('*');
});

test('poison hurts each turn, spoils the odds while it lasts, and wears off', () => {
  const game = start(['@z']);
  expect(strike(game, 'adder').hit).toBe('4/5');
  expect(game.pass().player).toMatchObject({
    statuses: ['poisoned'],
    statusTurns: { poisoned: 3 },
  });
  expect(strike(game, 'adder').hit).toBe('3/5');
  game.combat.asked = [];
  game.attack(game.one('adder'));
  expect(game.combat.asked[0]).toBe('300/500');
  game.world.destroy(game.one('adder'));
  expect(game.pass(5).player.statuses).toEqual([]);
  expect(wounds(game.player)).toBe(8);
});

test('poison is named as the cause of a death', () => {
  const game = start(['@z']);
  game.player.stats.health = 2;
  expect(game.pass().ending).toMatchObject({ status: 'lost', by: 'poisoned' });
});

test('a tile glows, hurts whoever stands on it, and catches fire', () => {
  expect(sees(start(['@......cn']).view(), 'nest')).toBe(true);
  const game = start(['@cc']);
  game.move('e');
  game.pass();
  expect(wounds(game.player)).toBe(3);
  game.ignite(2, 0);
  game.pass();
  expect(game.ground()).toEqual(['.!^']);
});

test('a second ability has its own id, cooldown and odds', () => {
  const game = start(['@..R'], ['reed']);
  const troll = game.one('troll');
  expect(game.view().legal).toContainEqual({ type: 'ability', id: 'blowpipe', target: troll.id });
  expect(oddsAgainst(game, 'troll')).toContainEqual(
    expect.objectContaining({ attack: 'dart', hit: '9/10' }),
  );
  const view = game.ability(troll, 'blowpipe');
  expect(view.entities[0].statuses).toContain('poisoned');
  expect(view.player.abilities.map(({ readyIn }) => readyIn)).toEqual([0, 6]);
});

test('a perk stacks, in the figures and in the odds', () => {
  const game = start(['@#R'], ['tonic', 'tonic']);
  const worst = () => Math.min(...Object.keys(strike(game, 'troll').health).map(Number));
  const [attack, damage] = [game.view().player.attack, worst()];
  game.use('tonic');
  expect(game.use('tonic').player).toMatchObject({
    attack: attack + 4,
    perks: ['vigour', 'vigour'],
  });
  game.alert(game.one('troll'));
  expect(worst()).toBe(damage - 4);
});
