import { GAIN_LIMITS } from '../../../src/engine/defs/content';
import { gameContent } from '../../../src/run/setup/games';
import { MAX_SPAWNED } from '../../../src/systems/spawn';
import { board } from '../../support/board';

const usual = gameContent('descent');
const LOOKS = { name: 'thing', description: 'A thing.', glyph: 'q', hue: 'red' };
const GOLD = [{ do: 'gold', amount: 90 }];

/** The Descent with more entries in its tables. */
const withMore = (tables) => ({
  ...usual,
  ...Object.fromEntries(
    Object.entries(tables).map(([table, more]) => [table, { ...usual[table], ...more }]),
  ),
});
const perk = (fields) => ({ gift: { ...LOOKS, family: 'luck', ...fields } });
const eachTurn = (effects) => [{ on: 'turn-end', effects }];
const foe = (fields) => ({ thing: { ...LOOKS, health: 999, ...fields } });
const gold = (game) => game.view().player.gold;

function play(rows, tables, more = {}) {
  const options = tables.perks ? { boons: 'gift' } : {};
  return board(rows, { content: withMore(tables), legend: { q: 'thing' }, options, ...more });
}

function pace(game, steps = 12) {
  for (let step = 0; step < steps; step++) game.move(step % 2 ? 'w' : 'e');
}

describe('the limit on gold in a floor counts', () => {
  test('the ground', () => {
    const game = play(
      ['@'],
      { materials: { thing: { ...LOOKS, eachTurn: GOLD } } },
      { under: { '@': 'thing' } },
    );
    game.pass(12);
    expect(gold(game)).toBe(GAIN_LIMITS.gold);
  });

  test.each(['materials', 'features'])('%s that pay at every step', (table) => {
    const game = play(['@q'], { [table]: { thing: { ...LOOKS, contact: GOLD } } });
    pace(game);
    expect(gold(game)).toBe(GAIN_LIMITS.gold);
  });

  test("a foe's blows", () => {
    const attacks = { tip: { name: 'tip', range: [1, 1], effects: GOLD } };
    const creatures = foe({ attacks: ['tip'], behaviour: [{ do: 'strike' }] });
    const game = play(['@q'], { attacks, creatures });
    game.pass(12);
    expect(gold(game)).toBe(GAIN_LIMITS.gold);
  });

  test('coins that are placed during play', () => {
    const triggers = eachTurn([{ do: 'place', kind: 'purse' }]);
    const game = play(['@.'], { perks: perk({ triggers }) });
    pace(game, 60);
    expect(gold(game)).toBe(GAIN_LIMITS.gold);
  });

  test('a feature that can be used again, after its first use', () => {
    const use = { do: 'invoke', verb: 'rub', becomes: 'thing' };
    const game = play(['@q'], { features: { thing: { ...LOOKS, use, effects: GOLD } } });
    game.move('e');
    for (let uses = 0; uses < 12; uses++) game.act({ type: 'interact' });
    expect(gold(game)).toBe(90 + GAIN_LIMITS.gold);
  });

  test('what a perk adds to each gift', () => {
    const game = play(['@'], { perks: perk({ gold: 1000, triggers: eachTurn(GOLD) }) });
    game.pass(12);
    expect(gold(game)).toBe(GAIN_LIMITS.gold);
  });
});

test('what works once is not limited: the coins of a floor, and items that are used up', () => {
  const purses = board([`@${'$'.repeat(10)}`], { legend: { $: 'purse' } });
  for (let step = 0; step < 10; step++) purses.move('e');
  expect(gold(purses)).toBeGreaterThan(GAIN_LIMITS.gold);

  const game = board(['@'], { items: Array(6).fill('bandage') });
  const healed = Array.from({ length: 6 }, () => {
    game.player.stats.health = 1;
    return game.use('bandage').player.health - 1;
  });
  expect(new Set(healed).size).toBe(1);
  expect(6 * healed[0]).toBeGreaterThan(GAIN_LIMITS.heal);
});

test('the limits begin again on each floor', () => {
  const game = play(['@'], { perks: perk({ triggers: eachTurn(GOLD) }) });
  game.pass(5);
  game.world.progress.floor.number++;
  game.pass(5);
  expect(gold(game)).toBe(2 * GAIN_LIMITS.gold);
});

describe('a level holds only so many things that were added in play', () => {
  const added = (game) => game.world.entities.having('spawned').length;
  const ROOM = ['@#...........', ...Array(12).fill('##...........')].with(6, '##.....q.....');
  const lamps = Array(4).fill({ do: 'place', kind: 'lamp' });

  test.each([
    ['a cast', foe({ behaviour: [{ do: 'cast', every: 1, effects: lamps }] })],
    ['a trigger', foe({ perks: { triggers: eachTurn(lamps) } })],
    ['an attack', foe({ behaviour: [{ do: 'announce', attack: 'litter', every: 1, at: 'self' }] })],
  ])('by %s', (_, creatures) => {
    const area = { shape: 'ring', radius: 6 };
    const attacks = {
      litter: { name: 'litter', range: [1, 1], area, effects: [], leaves: 'lamp' },
    };
    const game = play(ROOM, { attacks, creatures });
    game.pass(40);
    expect(added(game)).toBe(MAX_SPAWNED);
  });

  test('and hatching shares the limit', () => {
    const effects = [...lamps.slice(1), { do: 'hatch', kind: 'bloater', count: 8, limit: 50 }];
    const game = play(ROOM, { creatures: foe({ behaviour: [{ do: 'cast', every: 1, effects }] }) });
    game.pass(40);
    expect([added(game), game.all('bloater').length > 0]).toEqual([MAX_SPAWNED, true]);
  });
});
