import { allPoints, distance } from '../../../src/core/grid';
import { SeededDice } from '../../../src/core/seeded-dice';
import { tileId } from '../../../src/engine/defs/content';
import { generateFloor } from '../../../src/games/descent/generate';
import { gameContent } from '../../../src/run/setup/games';
import { updateSight } from '../../../src/systems/perception/sight';
import { populate } from '../../../src/systems/spawn';
import { board, sees, statuses, wounds } from '../../support/board';

const content = gameContent('descent');
/** A foe that only walks up and strikes, whatever the shipped ones do. */
const brute = {
  ...content.creatures.raider,
  actions: 2,
  attacks: ['strike'],
  behaviour: [{ do: 'strike' }, { do: 'hunt' }],
};
const rules = { ...content, creatures: { ...content.creatures, raider: brute } };
const { twists, rewards } = content.campaign;

/** The Cellars of one seed, with no set piece to confuse the count. */
function cellars(destination) {
  const campaign = { ...content.campaign, setPieces: {} };
  const options = { obstacles: true, difficulty: 'normal' };
  const { terrain, placements, player } = generateFloor(
    { ...content, campaign },
    options,
    new SeededDice('1'),
    2,
    destination,
  );
  const tiles = allPoints(terrain.grid).map((at) => ({ at, kind: tileId(terrain.tileAt(at)) }));
  const all = (...kinds) =>
    [...placements, ...tiles, { kind: 'you', at: player }].filter(({ kind }) =>
      kinds.includes(kind),
    );
  const foes = placements.filter(({ kind }) => content.creatures[kind]);
  return {
    foes,
    count: (...kinds) => all(...kinds).length,
    near: (kind, place) =>
      all(kind).filter(({ at }) => all(place).some((it) => distance(terrain.grid, at, it.at) <= 3))
        .length,
    traits: foes.flatMap(({ perks = [] }) => perks).length,
  };
}

/** A board on which the player and the foe at `F` have these perks. */
function fight(rows, { own, theirs = [], kind = 'raider', isAlert = true } = {}) {
  const game = board(
    rows.map((row) => row.replace('F', '.')),
    { content: rules },
  );
  const y = rows.findIndex((row) => row.includes('F'));
  populate(game.world, [{ kind, at: { x: rows[y].indexOf('F'), y }, perks: theirs }]);
  game.world.entities.set(game.player, 'perks', own ? [own] : []);
  updateSight(game.world);
  const foe = game.one(kind);
  if (isAlert) game.alert(foe);
  return { ...game, foe };
}

/** What a scene comes to without a twist's perks, and with them. */
const eitherWay = ({ playerPerk, foePerk }, rows, measure, more) =>
  [{}, { own: playerPerk, theirs: foePerk ? [foePerk] : [] }].map((it) =>
    measure(fight(rows, { ...it, ...more })),
  );

const plain = cellars({});
const gains = (kind, least) => (floor) =>
  expect(floor.count(kind) - plain.count(kind)).toBeGreaterThanOrEqual(least);
const lacks =
  (...kinds) =>
  (floor) =>
    expect([plain.count(...kinds) > 0, floor.count(...kinds)]).toEqual([true, 0]);
const plays = (rows, measure, expected, more) => (_, twist) =>
  expect(eitherWay(twist, rows, measure, more)).toEqual(expected);
const foesHaveIt = (floor, { foePerk }) =>
  expect(floor.foes.every(({ perks }) => perks.includes(foePerk))).toBe(true);
const harmTaken = (game) => game.pass() && wounds(game.player);
const harmDone = (game) => game.attack(game.foe) && wounds(game.foe);

const TWISTS = {
  flooded: [gains('water', 20), lacks('straw', 'oil')],
  lampless: [lacks('brazier', 'grating')],
  'at-war': [gains('raider', 1), gains('miner', 1)],
  'tinder-dry': [gains('straw', 25)],
  leaking: [gains('gas', 12)],
  cobwebbed: [gains('web', 12)],
  overgrown: [gains('fungus', 12)],
  slick: [gains('oil', 15)],
  crumbling: [gains('chasm', 6)],
  patrolled: [
    foesHaveIt,
    plays(['@......F'], (game) => sees(game.view(), 'raider'), [false, true]),
  ],
  drowsy: [foesHaveIt, plays(['@.F'], (game) => harmTaken(game) > 0, [true, false])],
};

const hasNear =
  (place, kind, count = 1) =>
  (floor) =>
    expect(floor.near(kind, place)).toBeGreaterThanOrEqual(count);
const hasElite = (floor) => expect(floor.traits).toBe(plain.traits + 1);

const REWARDS = {
  hoard: [hasNear('chest', 'purse', 4)],
  oil: [(floor) => expect(floor.count('oil-flask')).toBeGreaterThanOrEqual(2)],
  'second-chest': [gains('chest', 1), hasElite],
  medicine: ['bandage', 'brandy'].map(
    (kind) => (floor) => expect(floor.count(kind)).toBeGreaterThan(0),
  ),
  arsenal: ['firebomb', 'bug-bomb', 'raid-refill'].map((kind) => hasNear('you', kind)),
  prisoner: [hasNear('you', 'cage')],
  pilgrimage: [hasNear('chest', 'shrine'), hasElite],
};

describe.each([
  ['twist', twists, TWISTS],
  ['reward', rewards, REWARDS],
])('the %s', (field, defs, checks) => {
  test.each(Object.keys(defs))('%s does what it says', (id) => {
    const floor = cellars({ [field]: id });
    for (const check of checks[id]) check(floor, defs[id]);
  });
});

const groundAfter = (turns) => (game) => game.pass(turns) && game.ground()[0];
function felled(game) {
  game.foe.stats.health = 1;
  game.attack(game.foe);
  return game;
}

const HEALTH = content.creatures.raider.health;

/** A scene, what is measured, and what that is for a plain raider and for one with the trait. */
const ELITES = {
  swift: [['@..F'], (game) => harmTaken(game) > 0, false, true],
  hulking: [
    ['...@F'],
    (game) => [game.foe.stats.health, game.pass().player.x],
    [HEALTH, 3],
    [(HEALTH * content.perks.hulking.elite.health) / 100, 1],
  ],
  fiery: [['@F'], (game) => game.pass() && statuses(game.player), [], ['burning']],
  oily: [['@....F'], groundAfter(1), '......', '...oo.'],
  volatile: [['@F..'], (game) => /[!^]/.test(felled(game).ground()[0]), false, true],
  smoky: [['@F..'], (game) => game.attack(game.foe) && game.ground()[0], '....', 'sss.'],
  infested: [
    ['@F.', '...'],
    (game) => felled(game).world.entities.having('foe').length > 0,
    false,
    true,
  ],
  snuffing: [['@F'], (game) => game.pass() && game.player.doused, undefined, true],
  lurking: [['@F'], (game) => game.act({ type: 'torch' }) && harmDone(game) > 0, true, false],
  spinning: [['.@F'], groundAfter(1), '...', 'www'],
};

test.each(Object.keys(content.perks).filter((id) => content.perks[id].elite))(
  'the elite trait %s changes a fight',
  (id) => {
    const [rows, measure, ...expected] = ELITES[id];
    expect([[], [id]].map((theirs) => measure(fight(rows, { theirs })))).toEqual(expected);
  },
);

test('a fiery foe lights straw only once it gives chase', () => {
  const burns = (isAlert) => {
    const game = fight(['@.......""F'], { theirs: ['fiery'], isAlert });
    return /[!^]/.test(groundAfter(1)(game));
  };
  expect([burns(false), burns(true)]).toEqual([false, true]);
});
