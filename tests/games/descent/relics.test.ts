import { GAIN_LIMITS } from '../../../src/engine/defs/content';
import { namedGroups, relicIds, relicsOf } from '../../../src/engine/relics';
import { confirmationFor } from '../../../src/presenter/actions/confirmations';
import { theKind } from '../../../src/presenter/words';
import { hazardsAt } from '../../../src/run/forecast/hazards';
import { Run } from '../../../src/run/run';
import { gameContent } from '../../../src/run/setup/games';
import { giveItem } from '../../../src/systems/inventory';
import { createThing } from '../../../src/systems/spawn';
import { board, statuses, wounds } from '../../support/board';
import { runOf } from '../../support/run-of';

const shipped = gameContent('descent');
/** A post never moves or strikes, and a bare blow does it 10. A brute's blow does 10. */
const fighting = { ...shipped.creatures.rat.fighting, attack: 14, defence: 4 };
const post = { name: 'post', description: '', glyph: 'P', hue: 'grey', health: 100, bounty: 5 };
const content = {
  ...shipped,
  creatures: {
    ...shipped.creatures,
    post: { ...post, fighting, darkvision: true, behaviour: [{ do: 'idle' }] },
    brute: { ...post, fighting, darkvision: true, attacks: ['jab'], behaviour: [{ do: 'strike' }] },
  },
};
const TORCH = { type: 'torch' } as const;
const WAIT = { type: 'wait' } as const;

function start(rows, options, legend = {}) {
  const game = board(rows, { content, options, legend: { P: 'post', U: 'brute', ...legend } });
  const foes = [...game.world.entities.having('foe')];
  game.alert(...foes);
  return [game, ...foes];
}
const hit = (game, foe) => {
  const before = wounds(foe);
  game.attack(foe);
  return wounds(foe) - before;
};
const fell = (game, foe) => ((foe.stats.health = 1), game.attack(foe));
const isRefused = (view) => view.events.some(({ type }) => type === 'refused');
const setAlight = (game, who) => game.world.entities.set(who, 'statuses', { burning: 9 });

// Each gives what the relic does, and then its catch.
// prettier-ignore
const RELICS = {
  'undying-lantern': [['@'], [60, true], (game) => [game.pass(5).player.fuel, isRefused(game.act(TORCH))]],
  'mourning-veil': [['@P'], [['hidden'], false], (game, foe) => {
    const { torch } = game.pass().player;
    return [fell(game, foe).player.statuses, torch];
  }],
  'flash-pan': [['@.P'], [22, 54], (game, foe) => (game.act(TORCH), game.act(TORCH), [wounds(foe), game.pass().player.fuel])],
  censer: [['@..P'], [18, 57], (game, foe) => {
    game.throw('torch', 2, 0);
    return [wounds(foe), game.player.fuel];
  }],
  'ember-mask': [['@^~', 'P..'], [5, 5], (game) => {
    game.player.stats.health = 30;
    const healed = (game.move('e'), game.pass().player.health);
    return [healed - 30, healed - (game.move('e'), game.pass().player.health)];
  }],
  'cinder-shoes': [['@..P'], ['!...', 4], (game) => {
    const [ground] = (game.move('e'), game.ground());
    return [ground, -game.move('w').events.find((it) => it.type === 'health').change];
  }],
  'powder-horn': [['@P.P'], [30, '!!!.'], (game, near, far) => (fell(game, near), [wounds(far), game.ground()[0]])],
  'dancing-shoes': [['b@P'], [2, '2/5'], (game, bug, foe) => {
    const chance = runOf(game).odds(bug.id).attacks.find((it) => it.attack === 'stomp').hit;
    return [game.attack(foe).player.x, chance];
  }],
  boathook: [['P@...P'], [16, 7], (game, near, far) => {
    game.ability(far, 'hook-in');
    return [hit(game, far), hit(game, near)];
  }],
  anchor: [['.@U'], [0, 1], (game) => (game.pass(), [wounds(game.player), (game.move('w'), game.pass().actionsLeft)])],
  'hares-foot': [['@P'], [3, 10, 2], (game, foe) => [game.view().actionsLeft, hit(game, foe), hit(game, foe)]],
  millstone: [['@P'], [30, 1], (game, foe) => [hit(game, foe), game.view().turn]],
  'red-cape': [['"@.', '.P.'], [30, 9], (game, foe) => {
    const plain = hit(game, foe);
    game.move('w');
    game.ignite(0, 0);
    game.move('e');
    return [hit(game, foe), plain];
  }],
  'thorn-crown': [['@U'], [18, '1'], (game, foe) => (game.pass(), [wounds(foe), runOf(game).odds(foe.id).threats[0].hit])],
  'leech-jar': [['P@+'], [36, true], (game, foe) => {
    game.player.stats.health = 30;
    const { health } = fell(game, foe).player;
    game.move('e');
    game.act({ type: 'pickup' });
    return [health, isRefused(game.use('bandage'))];
  }],
  'hair-shirt': [['@P'], [20, 9], (game, foe) => {
    const whole = hit(game, foe);
    game.player.stats.health = 30;
    return [hit(game, foe), whole];
  }],
  'phoenix-feather': [['@T'], [45, 1], (game) => {
    const { lights } = game.act(TORCH);
    game.player.stats.health = 1;
    return [game.move('e').player.health, lights.length];
  }],
  'shepherds-crook': [['@P..#'], [3, 16 + 6], (game, foe) => [(game.attack(foe), foe.position.x), wounds(foe)]],
  'pest-licence': [['@P'], [7, 3], (game, foe) => (fell(game, foe), [game.held('raid').charges, game.player.inventory.gold])],
  'ghost-bow': [['P@..P'], [8, 4], (game, near, far) => [hit(game, far), hit(game, near)]],
  'headsmans-hood': [['@P'], [0, 1], (game, foe) => {
    foe.stats.health = 50;
    game.attack(foe);
    return [game.all('post').length, game.pass().actionsLeft];
  }],
  'sweeps-brush': [['@.P'], [['hidden'], 3], (game) => {
    const [{ radius }] = game.view().lights;
    return [game.act(WAIT).player.statuses, radius];
  }],
  'mad-watch': [['@'], [5, true], (game) => [game.ability().player.abilityIn, isRefused(game.act({ type: 'spray' }))]],
  'grave-bell': [['@P.'], [1, 54], (game, foe) => (fell(game, foe), [game.all('thrall').length, game.player.fuel])],
};

test.each(relicIds(shipped))('%s breaks a rule, and has its catch', (relics) => {
  const [rows, expected, play] = RELICS[relics];
  expect(play(...start(rows, { relics }, { '+': 'bandage' }))).toEqual(expected);
});

// prettier-ignore
const PAIRS = {
  smokescreen: [['@P'], ['hidden'], (game, foe) => (setAlight(game, foe), fell(game, foe).player.statuses)],
  'flint-and-steel': [['@P#', '.P#'], ['burning'], (game, foe, next) => (game.ability(foe), statuses(next)), 'dwarf'],
  'fan-the-flames': [['@P'], 2, (game, foe) => (setAlight(game, foe), game.attack(foe).actionsLeft)],
  'trial-by-fire': [['@P'], 15, (game, foe) => (game.ability(undefined, 'trial-by-fire'), hit(game, foe))],
  'bump-in-the-night': [['@.d...'], true, (game) => (game.act(TORCH), game.pass().events.some((it) => it.type === 'shoved'))],
  cutthroat: [['@.P'], 10, (game, foe) => (game.act(TORCH), game.move('e'), wounds(foe))],
  'night-terror': [['@..P'], ['stunned'], (game, foe) => (game.ability(undefined, 'night-terror'), statuses(foe))],
  'bull-rush': [['@.P....'], 5, (game, foe) => (game.move('e'), foe.position.x)],
  headbutt: [['@U....'], 4, (game, foe) => (game.pass(), foe.position.x)],
  'knife-edge': [['@P'], 3, (game) => ((game.player.stats.resolve = 4), game.pass().actionsLeft)],
};

test.each(Object.keys(shipped.perks).filter((id) => shipped.perks[id].pairedWith))(
  'the paired boon %s does what it says',
  (boons) => {
    const [rows, expected, play, race] = PAIRS[boons];
    expect(play(...start(rows, { boons, race }, { d: 'rat' }))).toEqual(expected);
  },
);

test('a relic asks before it is taken, and then comes off only to make room', () => {
  const [game] = start(['@12'], { relics: 'anchor,red-cape' }, { 1: 'leech-jar', 2: 'censer' });
  const drop = () => game.act({ type: 'drop', item: game.held('anchor').id });
  game.move('e');
  expect(confirmationFor(runOf(game), { type: 'pickup' }).text).toContain('The catch:');
  expect(isRefused(drop())).toBe(true);
  game.act({ type: 'pickup' });
  game.move('e');
  expect(drop().player.relics).toEqual(['red-cape', 'leech-jar']);
});

test('water is a hazard to the wearer of the ember mask alone', () => {
  const hazards = (relics) => hazardsAt(runOf(start(['@~'], { relics })[0]), { x: 1, y: 0 });
  expect([hazards('ember-mask').length, hazards('').length]).toEqual([1, 0]);
});

test('what a nest hatches cannot be farmed for RAID or Health', () => {
  const [game] = start(['...', '@n.', '...'], { relics: 'pest-licence,leech-jar' });
  game.player.stats.health = 10;
  let felled = 0;
  for (let turn = 0; turn < 120; turn++) {
    game.player.stats.resolve = 8;
    for (const bug of game.all('stupid-bug')) {
      game.world.place(bug, { x: game.player.position.x, y: game.player.position.y ? 0 : 1 });
      felled += fell(game, bug).events.filter(({ type }) => type === 'fell').length;
    }
    game.pass();
  }
  expect(felled).toBeGreaterThan(GAIN_LIMITS.recharge);
  expect(game.held('raid').charges).toBe(6 + GAIN_LIMITS.recharge);
  expect(game.player.stats.health).toBeLessThanOrEqual(10);
});

test.each([
  ['anchr', "unknown relic 'anchr'; the nearest are anchor"],
  ['anchor,censer,millstone,red-cape', 'at most 3 relics'],
])('the option relics=%s is refused', (relics, message) => {
  expect(() => Run.start({ game: 'descent', seed: '1', options: { relics } })).toThrow(message);
});

describe.each(namedGroups(shipped).map(({ leader }) => leader.kind))('the named foe %s', (kind) => {
  const { name, entrance } = shipped.creatures[kind];

  test('is known by its name, and says its line', () => {
    const [game, foe] = start(['@N..'], {}, { N: kind });
    expect(game.view().entities.find(({ id }) => id === foe.id).name).toBe(name);
    expect(theKind(shipped, kind)).toBe(name);
    expect(game.act(WAIT).events).toContainEqual({ type: 'story', text: entrance });
  });

  test('is dangerous, and leaves its relic even if it goes over a drop', () => {
    const [idle] = start(['#......', '#@.N...', '#......'], {}, { N: kind });
    idle.pass(6);
    expect(wounds(idle.player)).toBeGreaterThan(0);

    const [game, foe] = start(['@Nv'], { race: 'dwarf' }, { N: kind });
    expect(game.ability(foe).entities.map((it) => it.kind)).toEqual(relicsOf(shipped, kind));
  });
});

test('a thrown torch that is taken up before it settles sets off nothing where it landed', () => {
  const game = board(['@P.'], {
    content,
    legend: { P: 'post' },
    items: ['dancing-shoes', 'censer'],
  });
  const view = game.throw('torch', 1, 0);
  expect(view.player).toMatchObject({ x: 1, torch: true });
  expect(view.events).not.toContainEqual(expect.objectContaining({ source: 'censer' }));
});

test('two things that shorten cooldowns both count', () => {
  const [game] = start(['@'], { relics: 'mad-watch' });
  game.world.entities.set(game.player, 'perks', ['drilled']);
  expect(game.ability().player.abilityIn).toBe(Math.ceil(20 / 4 / 2));
});

test("a hook is not the turn's first hit", () => {
  const [game, foe] = start(['@..P'], { relics: 'boathook,hares-foot' });
  game.ability(foe, 'hook-in');
  expect(hit(game, foe)).toBe(16);
});

test.each([
  ['@P', 3],
  ['@.P', 2],
])("with the hare's foot, a spear's hit at %s leaves %i actions next turn", (row, actions) => {
  const [game, foe] = start([row], { relics: 'hares-foot' });
  giveItem(game.world, game.player, createThing(game.world, 'spear'));
  expect(hit(game, foe)).toBeGreaterThan(0);
  expect(game.pass().actionsLeft).toBe(actions);
});

test('the red cape triples a blow only once in three turns', () => {
  const [game, foe] = start(['"@"', '".P'], { relics: 'red-cape' });
  const dodgeAndHit = (x) => {
    game.player.stats.health = game.player.stats.maxHealth;
    game.world.level.ground.marked.add(game.player.position.x);
    game.move(x);
    return hit(game, foe);
  };
  expect(['e', 'w', 'e', 'w'].map(dodgeAndHit)).toEqual([30, 9, 9, 30]);
});

test('a new ability takes the next key, and moves no other', () => {
  const [game] = start(['@'], { relics: 'boathook' });
  game.world.entities.set(game.player, 'perks', ['stamp']);
  const { abilities } = game.act(WAIT).player;
  expect(abilities.slice(1).map(({ id }) => id)).toEqual(['hook-in', 'stamp']);
});

test('a short vanishing does not cut a longer one short', () => {
  const [game, foe] = start(['@P'], { race: 'hobbit', relics: 'mourning-veil' });
  game.pass();
  game.ability();
  expect(fell(game, foe).player.statuses).toEqual(['hidden']);
});
