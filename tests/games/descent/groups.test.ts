import { distance } from '../../../src/core/grid';
import { SeededDice } from '../../../src/core/seeded-dice';
import { Terrain } from '../../../src/engine/terrain';
import { generateFloor } from '../../../src/games/descent/generate';
import { FloorDraft } from '../../../src/games/descent/generate/draft';
import { placeGroup } from '../../../src/games/descent/generate/groups';
import { routLastFoes, wakeGroups } from '../../../src/games/descent/groups';
import { swallow } from '../../../src/systems/effects/forced-moves';
import { gameContent } from '../../../src/run/setup/games';
import { readPack } from '../../../src/content/pack/pack';
import { kill } from '../../../src/systems/combat/defeat';
import { giveItem } from '../../../src/systems/inventory';
import { createThing, populate } from '../../../src/systems/spawn';
import { board } from '../../support/board';

const content = gameContent('descent');
const SEEDS = ['1', '2', '3', '4', '5'];

/** Places a group round the `*` of a plan, far to the east of the start, and returns its members. */
function placed(rows, group, { percent = 100, seed = '1' } = {}) {
  const plan = rows.map((row) => `......${row}`);
  const grid = { width: plan[0].length, height: plan.length, wraps: false };
  const terrain = new Terrain(grid, content.tiles, plan.join('').replace('*', '.'));
  const y = plan.findIndex((row) => row.includes('*'));
  const draft = new FloorDraft(content, new SeededDice(seed), { terrain, start: { x: 0, y } });
  const fight = { site: { x: plan[y].indexOf('*'), y }, post: 'way', avoid: [] };
  placeGroup(draft, { members: [], ...group }, fight, percent);
  return [...draft.things.values()].map(({ kind, at }) => ({
    kind,
    x: at.x - 6,
    y: at.y,
    on: draft.materials.get(draft.cell(at))?.kind,
  }));
}

const FIELD = ['.........', '.........', '....*....', '.........', '.........'];

describe.each(SEEDS)('with seed %s, a member', (seed) => {
  test.each([
    ['water', '~'],
    ['bridge', '='],
    ['cover', 'o'],
    ['drop', 'v'],
    ['doorway', '+'],
  ])('that asks for %s stands beside it', (ground, symbol) => {
    const rows = FIELD.with(2, `....*.${symbol}..`);
    const [{ x, y }] = placed(rows, { leader: { kind: 'looter', at: [ground] } }, { seed });
    expect(Math.max(Math.abs(x - 6), Math.abs(y - 2))).toBe(1);
  });

  test('covers another from behind, at its range and in line', () => {
    const poacher = { kind: 'poacher', range: [3, 3], side: 'back', lineOfFire: true };
    const leader = { kind: 'gator' };
    const [, shooter] = placed(
      ['.........', '...~*....', '.........'],
      { leader, members: [poacher] },
      { seed },
    );
    expect(shooter).toMatchObject({ kind: 'poacher', x: 6, y: 1 });
  });
});

test('a member whose ground is missing still comes, and one that swims sends its stand-in', () => {
  const members = [
    { kind: 'gator', otherwise: 'wild-dog' },
    { kind: 'gator' },
    { kind: 'rat', on: 'straw' },
  ];
  expect(placed(FIELD, { leader: { kind: 'looter', at: ['bridge'] }, members })).toMatchObject([
    { kind: 'looter' },
    { kind: 'wild-dog' },
    { kind: 'rat', on: 'straw' },
  ]);
});

test.each([
  [0, 'looter poacher'],
  [75, 'looter poacher rat'],
  [100, 'looter poacher rat cutpurse'],
  [150, 'looter poacher rat cutpurse wild-dog wild-dog'],
])('at %i%% of the foes, a group is: %s', (percent, expected) => {
  const [leader, ...members] = ['looter', 'poacher', 'rat', 'cutpurse'].map((kind) => ({ kind }));
  const group = { leader, members, reserves: [{ kind: 'wild-dog' }] };
  expect(placed(FIELD, group, { percent }).map(({ kind }) => kind)).toEqual(expected.split(' '));
});

describe('a group', () => {
  function twoGroups() {
    const game = board(['@...................']);
    const soldier = (x, group) => ({ kind: 'soldier', at: { x, y: 0 }, group });
    populate(game.world, [soldier(4, 1), soldier(8, 1), soldier(14, 2)]);
    return { game, awake: () => game.all('soldier').map(({ behaviour }) => !behaviour.waiting) };
  }

  test('wakes together when one member notices the player, and wakes no other', () => {
    const { game, awake } = twoGroups();
    game.pass(3);
    expect(awake()).toEqual([false, false, false]);
    game.move('e');
    game.pass();
    expect(awake()).toEqual([true, true, false]);
  });

  test('wakes when one member is felled outright', () => {
    const { game, awake } = twoGroups();
    kill(game.world, game.all('soldier')[0], { by: game.world.player });
    game.pass();
    expect(awake()).toEqual([true, false]);
  });

  test('wakes when one member falls into a chasm', () => {
    const { game, awake } = twoGroups();
    swallow(game.world, game.all('soldier')[0], game.world.player);
    game.pass();
    expect(awake()).toEqual([true, false]);
  });

  test('wakes when one member is hurt', () => {
    const { game, awake } = twoGroups();
    game.all('soldier')[1].stats.health--;
    game.pass();
    expect(awake()).toEqual([true, true, false]);
  });
});

describe('the last foe of a group', () => {
  /** Wakes a group that stands beside the player, and takes away all but its first member. */
  function leftAlone(...kinds) {
    const game = board(['@...', '....', '....']);
    populate(
      game.world,
      kinds.map((kind, y) => ({ kind, at: { x: 2, y }, group: 1 })),
    );
    game.all(kinds[0])[0].stats.health--;
    wakeGroups(game.world);
    const [last, ...others] = game.world.entities.having('foe');
    giveItem(game.world, last, createThing(game.world, 'anchor'));
    routLastFoes(game.world);
    expect(game.world.entities.count('foe')).toBe(kinds.length);
    for (const other of others) game.world.destroy(other);
    routLastFoes(game.world);
    expect(game.all('anchor').filter(({ position }) => position).length).toBe(
      game.world.exists(last) ? 0 : 1,
    );
    return { stays: game.world.exists(last), gold: game.world.player.inventory.gold };
  }

  test('pays its bounty, drops any relic and leaves', () => {
    const { bounty } = content.creatures.looter;
    expect(leftAlone('looter', 'looter', 'rat')).toEqual({ stays: false, gold: bounty });
  });

  test.each(['queen', 'tom-wick', 'sentinel'])('stays if it is %s', (kind) => {
    expect(leftAlone(kind, kind, 'rat')).toEqual({ stays: true, gold: 0 });
  });

  test('stays if there were only two', () => {
    expect(leftAlone('looter', 'looter').stays).toBe(true);
  });

  test('stays until it is at half Health, if it was by far the toughest', () => {
    const game = board(['@...', '....', '....']);
    const spawns = ['troll', 'rat', 'rat'].map((kind, y) => ({ kind, at: { x: 2, y }, group: 1 }));
    populate(game.world, spawns);
    const [troll] = game.all('troll');
    troll.stats.health = troll.stats.maxHealth / 2 + 1;
    wakeGroups(game.world);
    for (const rat of game.all('rat')) game.world.destroy(rat);
    routLastFoes(game.world);
    expect(game.world.exists(troll)).toBe(true);
    troll.stats.health--;
    routLastFoes(game.world);
    expect(game.world.exists(troll)).toBe(false);
  });
});

describe('a pack', () => {
  function foesWith(campaign, depth = 2) {
    const text = JSON.stringify({ format: 2, descent: { campaign } });
    const rules = readPack('p.json', text).games.descent;
    const options = { obstacles: true, difficulty: 'normal' };
    return generateFloor(rules, options, new SeededDice('1'), depth).placements.filter(
      ({ kind }) => rules.creatures[kind],
    );
  }
  const trolls = [{ kind: 'troll', count: [2, 2] }];
  const kindsOf = (foes) => foes.map(({ kind }) => kind);

  test('adds a group, whose leader is the first to be elite', () => {
    const groups = { mine: { leader: { kind: 'troll' }, members: [{ kind: 'warg' }] } };
    const floor = { groups: ['mine'], fights: 1, elites: 1, setPieces: [0, 0] };
    const foes = foesWith({ groups, floors: { 2: floor } });
    const [troll, warg] = ['troll', 'warg'].map((kind) => foes.find((it) => it.kind === kind));
    expect([foes.length, troll.perks.length, warg.perks]).toEqual([2, 1, undefined]);
    expect(distance({ wraps: false }, troll.at, warg.at)).toBeLessThanOrEqual(2);
  });

  test('is told of a group that does not exist', () => {
    expect(() => foesWith({ floors: { 2: { '+groups': ['mine'] } } })).toThrow(
      "unknown group 'mine'",
    );
  });

  test("adds creatures to a floor's spawns, beside its groups", () => {
    const kinds = kindsOf(foesWith({ floors: { 2: { '+spawns': trolls } } }));
    expect(kinds.filter((kind) => kind === 'troll')).toHaveLength(2);
    expect(kinds.length).toBeGreaterThan(4);
  });

  test("that lists a floor's foes in its spawns has those alone, and so one boss", () => {
    const spawns = [{ kind: 'balrog', count: [1, 1], where: 'stairs' }];
    expect(kindsOf(foesWith({ floors: { 8: { spawns } } }, 8))).toEqual(['balrog']);
  });
});
