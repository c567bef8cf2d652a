import { probabilityOf } from '../../../src/core/dice';
import { kindsOnFloor } from '../../../src/engine/defs/campaign';
import { isThreatened } from '../../../src/run/forecast/reach';
import { gameContent } from '../../../src/run/setup/games';
import { setTorch } from '../../../src/systems/torch';
import { board, statuses, wounds } from '../../support/board';
import { runOf } from '../../support/run-of';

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
    expect(game.act({ type: 'move', dir: 'e' }).events).toContainEqual(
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
  ])('a moth catches fire from a lit torch, and lights the straw (dark: %s)', (dark, burns) => {
    const game = meet('moth', ['@x"'], { dark });
    game.pass(2);
    expect(game.ground()[0].includes('^')).toBe(burns);
  });
});

describe('the Grotto', () => {
  test('a spider webs from afar, and comes to bite whoever is held', () => {
    const game = meet('spider', ['@..x']);
    game.pass(2);
    expect([statuses(game.player), game.foe.position.x]).toEqual([['held'], 3]);
    game.pass(2);
    expect(wounds(game.player)).toBeGreaterThan(0);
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
    [false, false],
    [true, true],
  ])('the dead are shown as a threat only with the torch out (dark: %s)', (dark, threatens) => {
    const game = meet('skeleton', ['@x'], { dark });
    expect(isThreatened(runOf(game), game.player.position)).toBe(threatens);
  });

  test('an effigy takes 6 less from a blow in the light', () => {
    const [lit, unlit] = [false, true].map((dark) => {
      const game = meet('effigy', ['@x'], { dark });
      game.attack(game.foe);
      return wounds(game.foe);
    });
    expect(unlit - lit).toBe(6);
  });

  test("a skeleton's bones get up again, but only in the dark", () => {
    const game = meet('skeleton', open('@x.'));
    [1, 2].forEach(() => game.attack(game.foe));
    game.pass(5);
    expect([game.all('skeleton').length, game.all('bones').length]).toEqual([0, 1]);
    game.act({ type: 'torch' });
    game.pass(4);
    expect([game.all('skeleton').length, game.all('bones').length]).toEqual([1, 0]);
  });

  test.each([
    ['@.....x', 9],
    ['@...x', 0],
  ])('a mourner sings only from beyond the light: %s', (row, marked) => {
    expect(meet('mourner', open(`.${row}`)).pass().marks).toHaveLength(marked);
  });

  test('a sexton puts the torch out from a distance, and spills its fuel', () => {
    const game = meet('sexton', ['@..x']);
    const { player } = game.pass(2);
    expect([player.torch, player.fuel]).toEqual([false, content.rules.fuel.max - 9]);
  });
});

describe('the Mine', () => {
  test("a kobold's candle sets off the gas that it is led into", () => {
    const game = meet('kobold', ['@..ggggx']);
    const { events } = game.pass(2);
    expect(events).toContainEqual(expect.objectContaining({ type: 'caught', kind: 'gas' }));
  });

  test.each([
    [false, '!!!'],
    [true, 'ggg'],
  ])('a bladderworm lets out gas when hit (dark: %s)', (dark, ground) => {
    const game = meet('bladderworm', ['@x.'], { dark });
    game.attack(game.foe);
    game.pass();
    expect(game.ground()).toEqual([ground]);
  });

  test('a knocker trades places, and a lit torch that lands in gas leaves a turn to get out', () => {
    const game = meet('knocker', ['@..x.'], { under: { x: 'gas' } });
    game.combat.will(true);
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
    expect(game.pass().player.fuel).toBe(11);
    [1, 2].forEach(() => game.attack(game.foe));
    expect(game.player.fuel).toBe(30);
  });

  test('a firefly follows, and lights the player', () => {
    const game = meet('firefly', ['@....x'], { dark: true });
    game.pass(5);
    expect(game.foe.position.x).toBe(2);
  });

  test.each([
    [false, 2],
    [true, 0],
  ])('a cocoon hatches only in light (dark: %s)', (dark, moths) => {
    const game = meet('cocoon', open('@..x.'), { dark });
    game.pass(4);
    expect(game.all('moth')).toHaveLength(moths);
  });
});

describe('the Foundry', () => {
  test.each([
    ['trip-hammer', [1, 4, 7], 8],
    ['crucible', [1, 5, 9], 16],
  ])('a %s keeps time with nobody under it', (kind, turns, squares) => {
    const game = meet(kind, open('@..x..'));
    const marked = [1, 2, 3, 4, 5, 6, 7, 8, 9].filter(() => game.pass().entities[0].announced);
    expect([marked, wounds(game.player)]).toEqual([turns, 0]);
    const fresh = meet(kind, open('@..x..'));
    fresh.pass();
    expect(fresh.foe.behaviour.announced.squares).toHaveLength(squares);
  });

  test('an automaton stops to wind itself every fifth turn', () => {
    const game = meet('automaton', ['@.v.x']);
    const wound = [1, 2, 3, 4, 5, 6, 7, 8, 9].filter(() => game.pass().entities[0].stunned);
    expect(wound).toEqual([1, 6]);
  });

  test('an oiler mends machines, and leaks as it backs away', () => {
    const game = meet('oiler', ['@x...', '####P'], { legend: { P: 'trip-hammer' } });
    game.one('trip-hammer').stats.health -= 12;
    game.pass(2);
    expect([wounds(game.one('trip-hammer')), game.ground()[0]]).toEqual([0, '..o..']);
  });

  test('a fire newt lights oil, and is hurt by the water that it is led into', () => {
    const game = meet('fire-newt', ['@~.o.x']);
    game.pass(2);
    expect([game.ground(), wounds(game.foe)]).toEqual([['.~.^..'], 10]);
  });
});

describe('fair fights', () => {
  const branches = Object.values(content.campaign.branches);
  const foesOn = (it) =>
    kindsOnFloor(content.campaign, it).filter((kind) => content.creatures[kind]);

  test('with a sword, an ordinary foe of these floors takes 2 to 5 attacks on average', () => {
    for (const kind of new Set(branches.flatMap(foesOn))) {
      if (content.creatures[kind].boss) continue;
      const game = meet(kind, ['@x'], { items: ['sword'] });
      const { attacks } = runOf(game).odds(game.foe.id, false);
      const { health } = attacks.find(({ attack }) => attack === 'strike' || attack === 'stomp');
      const damage = Math.max(...Object.keys(health).map((change) => -change));
      const needed = Math.ceil(game.foe.stats.health / damage) / probabilityOf(health[-damage]);
      expect([kind, needed >= 2 && needed <= 5]).toEqual([kind, true]);
    }
  });
});
