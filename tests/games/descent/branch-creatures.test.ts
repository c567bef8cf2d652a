import { gameContent } from '../../../src/run/setup/games';
import { setTorch } from '../../../src/systems/torch';
import { board, statuses, wounds } from '../../support/board';

const content = gameContent('descent');

/** A board on which `x` is the creature, which has seen the player. */
function meet(kind, rows, { dark = false, legend = {}, ...more } = {}) {
  const game = board(rows, { legend: { x: kind, ...legend }, ...more });
  if (dark) setTorch(game.world, false);
  const foe = game.one(kind);
  game.alert(foe);
  const step = (...dirs) => dirs.flatMap((dir) => game.act({ type: 'move', dir }).events);
  return { ...game, foe, step };
}

const marks = (view) => view.marks.map(({ x, y }) => `${x},${y}`);
const open = (row) => [
  '.'.repeat(row.length),
  '.'.repeat(row.length),
  row,
  '.'.repeat(row.length),
  '.'.repeat(row.length),
];

describe('the Granary', () => {
  test('a rat lies unseen in straw until the player is within 2 squares', () => {
    const game = meet('rat', ['@...x'], { under: { x: 'straw' } });
    expect(game.pass(2).entities).toEqual([]);
    game.step('e');
    expect(game.act({ type: 'move', dir: 'e' }).entities).toMatchObject([{ id: game.foe.id }]);
    expect(game.pass().events).toContainEqual(
      expect.objectContaining({ type: 'attack', by: game.foe.id }),
    );
  });

  test('a scarecrow lays a trail of straw, heals on it, and burns fast', () => {
    const game = meet('scarecrow', ['@.....x']);
    game.pass(2);
    game.foe.stats.health -= 8;
    game.pass();
    expect([game.ground(), wounds(game.foe)]).toEqual([['...""".'], 4]);
    game.throw('torch', 3, 0);
    expect(game.pass().events).toContainEqual(
      expect.objectContaining({
        source: 'burning',
        change: -3 * content.statuses.burning.triggers[0].effects[0].amount,
      }),
    );
  });

  test.each([
    [false, true],
    [true, false],
  ])("a miller's flour explodes only round a lit torch (dark: %s)", (dark, explodes) => {
    const game = meet('miller', ['@.x']);
    game.pass();
    if (dark) game.act({ type: 'torch' });
    const { events } = game.pass(2);
    expect(events).toContainEqual(expect.objectContaining({ attack: 'flour-sack', hit: true }));
    expect(events.some((it) => it.type === 'caught' && it.kind === 'flour')).toBe(explodes);
  });

  test.each([
    [false, true],
    [true, false],
  ])('a moth dives at a lit torch, and lights the straw (dark: %s)', (dark, burns) => {
    const game = meet('moth', ['.".@x'], { dark });
    game.pass(3);
    expect(game.ground()[0].includes('^')).toBe(burns);
  });
});

describe('the Grotto', () => {
  test('a spider webs from afar, and then reels the player in', () => {
    const game = meet('spider', ['@..x']);
    game.pass(2);
    expect([statuses(game.player), game.foe.position.x]).toEqual([['held'], 3]);
    game.pass(4);
    expect(game.player.position.x).toBe(2);
  });

  test("a glowcap's spores light the player without a torch", () => {
    const game = meet('glowcap', ['..@x'], { dark: true });
    expect(game.pass(2).lights).toContainEqual(expect.objectContaining({ x: 2, radius: 2 }));
  });

  test.each([
    ['torch', false, {}, true],
    ['fungus', true, { '@': 'fungus' }, true],
    ['nothing', true, {}, false],
  ])('an angler spits at what is lit, here by %s', (_, dark, under, spits) => {
    const game = meet('angler', ['@.x'], { dark, under });
    game.pass(2);
    expect(wounds(game.player) > 0).toBe(spits);
  });

  test('a bat bites only in a turn in which the player has walked', () => {
    const game = meet('bat', ['.@x']);
    game.pass(3);
    expect(wounds(game.player)).toBe(0);
    game.step('w');
    game.pass();
    expect(wounds(game.player)).toBeGreaterThan(0);
  });
});

describe('the Crypt', () => {
  test.each(['effigy', 'skeleton'])(
    'a %s comes as far as the light, and on when that goes out',
    (kind) => {
      const game = meet(kind, ['@......x']);
      game.pass(4);
      expect(game.foe.position.x).toBe(4);
      game.act({ type: 'torch' });
      game.pass(3);
      expect(wounds(game.player)).toBeGreaterThan(0);
    },
  );

  test.each([
    [false, 'announced'],
    [true, 'attack'],
  ])('the dead give warning only in the light (dark: %s)', (dark, first) => {
    const { events } = meet('skeleton', ['@x'], { dark }).pass();
    expect(events.find(({ type }) => ['announced', 'attack'].includes(type)).type).toBe(first);
  });

  test.each([
    ['@...x', 6],
    ['@..x.', 10],
  ])('the dead mend while the player keeps away: %s', (row, left) => {
    const game = meet('effigy', [row]);
    game.foe.stats.health -= 10;
    game.pass();
    expect(wounds(game.foe)).toBe(left);
  });

  test('an effigy takes 6 less from a blow in the light', () => {
    const [lit, unlit] = [false, true].map((dark) => {
      const game = meet('effigy', ['@x'], { dark });
      game.attack(game.foe);
      return wounds(game.foe);
    });
    expect(unlit - lit).toBe(6);
  });

  test.each([
    ['.@...x', 8],
    ['.@x', 0],
  ])(
    'a mourner marks the squares round the player, but not from beside them: %s',
    (row, marked) => {
      expect(meet('mourner', open(row)).pass().marks).toHaveLength(marked);
    },
  );

  test.each([
    ['@.x', false],
    ['@....x', true],
  ])('a sexton puts out the lights that are near him: %s', (row, isLit) => {
    expect(meet('sexton', [row]).pass().player.torch).toBe(isLit);
  });
});

describe('the Mine', () => {
  test("a kobold's candle sets off the gas that it is led into", () => {
    const game = meet('kobold', ['@.gggx']);
    const { events } = game.pass(3);
    expect(events).toContainEqual(expect.objectContaining({ type: 'caught', kind: 'gas' }));
  });

  test.each([
    [false, true],
    [true, false],
  ])("a bladderworm's gas explodes only round a lit torch (dark: %s)", (dark, explodes) => {
    const { events } = meet('bladderworm', ['@.x'], { dark }).pass(3);
    expect(events.some((it) => it.type === 'caught' && it.kind === 'gas')).toBe(explodes);
  });

  test('a knocker trades places, and a lit torch that lands in gas leaves a turn to get out', () => {
    const game = meet('knocker', ['@..x.'], { under: { x: 'gas' } });
    const view = game.pass();
    expect([view.player.x, game.foe.position.x]).toEqual([3, 0]);
    expect(view.events.some((it) => it.type === 'caught')).toBe(false);
    expect(marks(view)).toEqual(['3,0']);
  });

  test('an ore cart runs into the chasm behind whoever steps aside', () => {
    const game = meet('ore-cart', ['v@..x', '.....']);
    game.pass();
    game.step('s');
    game.pass();
    expect([game.all('ore-cart'), wounds(game.player)]).toEqual([[], 0]);
  });
});

describe('the Roost', () => {
  test('a wick thief drains fuel, and gives back more when it falls', () => {
    const game = meet('wick-thief', ['@x']);
    game.player.fuel = 20;
    expect(game.pass(2).player.fuel).toBe(10);
    game.foe.stats.health = 1;
    game.attack(game.foe);
    expect(game.player.fuel).toBe(30);
  });

  test('a firefly follows, and lights the player', () => {
    const game = meet('firefly', ['@....x'], { dark: true });
    game.pass(5);
    expect(game.foe.position.x).toBe(2);
  });
});

describe('the Foundry', () => {
  test.each([
    ['trip-hammer', [1, 4, 7]],
    ['crucible', [1, 3, 5, 7]],
  ])('a %s keeps time', (kind, turns) => {
    const game = meet(kind, open('@..x..'));
    game.player.stats.health = 999;
    expect([1, 2, 3, 4, 5, 6, 7].filter(() => game.pass().entities[0].announced)).toEqual(turns);
  });

  test("an automaton's piston knocks the player back", () => {
    expect(meet('automaton', ['..@.x']).pass(2).player.x).toBe(1);
  });

  test('an oiler mends machines, and hooks the player', () => {
    const game = meet('oiler', ['@..x##', '#####P'], { legend: { P: 'trip-hammer' } });
    game.one('trip-hammer').stats.health -= 12;
    expect([game.pass().player.x, wounds(game.one('trip-hammer'))]).toEqual([2, 0]);
  });

  test('a fire newt is hurt by the water that it is led into', () => {
    const game = meet('fire-newt', ['@.~.x']);
    game.pass();
    expect(wounds(game.foe)).toBe(10);
  });
});
