import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SeededDice } from '../../../src/core/seeded-dice';
import { boonIds, ofFamily } from '../../../src/engine/boons';
import { drawBoons } from '../../../src/games/descent/boons';
import { Run } from '../../../src/run/run';
import { gameContent } from '../../../src/run/setup/games';
import { readPack } from '../../../src/content/pack/pack';
import { resultOf } from '../../../src/storage/scores/result';
import { GAIN_LIMITS } from '../../../src/engine/defs/content';
import { board, wounds } from '../../support/board';

const content = gameContent('descent');
const ALL = boonIds(content);

const start = (seed, options = {}) => Run.start({ game: 'descent', seed, content, options });
const kinds = ({ choices }) => choices.flatMap((it) => (it.type === 'boon' ? it.kind : []));
const draws = (race, held, count = 200) =>
  Array.from({ length: count }, (_, seed) =>
    drawBoons(content, race, held, new SeededDice(`${seed}`)),
  );

/** Clears the floor of foes, and puts the player on its stairs. */
function takeStairs(run) {
  const { world } = run;
  for (const foe of world.entities.having('foe')) world.destroy(foe);
  const stairs = [...world.entities.all()].find(
    ({ kind }) => content.features[kind]?.use?.do === 'descend',
  );
  world.place(world.player, stairs.position);
  return run.act({ type: 'interact' });
}

const leave = (run) =>
  run.act({ type: 'choose', index: run.view.choices.findIndex(({ type }) => type === 'leave') });

function withPack(descent) {
  return readPack('pack.json', JSON.stringify({ format: 2, descent })).games.descent;
}

describe('the offer', () => {
  test('there are five families of at least eight, each with a capstone, told in a line', () => {
    expect(Object.keys(content.families)).toHaveLength(5);
    for (const family of Object.keys(content.families)) {
      const own = ofFamily(content, ALL, family).map((id) => content.perks[id]);
      expect(own.length).toBeGreaterThanOrEqual(8);
      expect(own.filter(({ capstone }) => capstone)).toHaveLength(1);
      for (const { description } of own) expect(description.length).toBeLessThanOrEqual(71);
    }
  });

  test('it comes on each stair, before any camp, so a winner holds seven', () => {
    const run = start('seven');
    const taken = [];
    for (let floor = 1; floor < 8; floor++) {
      const view = takeStairs(run);
      expect(view.floor).toMatchObject({ number: floor });
      expect(view.floor.camp).toBeUndefined();
      expect(new Set(view.choices.flatMap((it) => it.family ?? [])).size).toBe(3);
      expect(run.refusal({ type: 'wait' })).toBe('Make your choice first.');
      taken.push(view.choices[0].kind);
      if (run.act({ type: 'choose', index: 0 }).floor.camp) leave(run);
    }
    expect(run.view.floor.number).toBe(8);
    expect(run.view.player.boons).toEqual(taken);
    expect(new Set(taken).size).toBe(7);
  });

  test('it can be declined', () => {
    const run = start('none');
    takeStairs(run);
    expect(leave(run)).toMatchObject({ floor: { number: 2 }, choices: [], player: { boons: [] } });
  });

  test('it follows the seed, and not the play or the difficulty', () => {
    const dawdler = start('same', { difficulty: 'easy' });
    for (let step = 0; step < 20; step++) dawdler.act(dawdler.view.legal[step % 5]);
    const offer = kinds(takeStairs(start('same')));
    expect(kinds(takeStairs(dawdler))).toEqual(offer);
    expect(kinds(takeStairs(start('other')))).not.toEqual(offer);
  });

  test('a capstone is on offer once three of its family are held, and not before', () => {
    expect(draws('human', ['brand', 'pyre']).flat()).not.toContain('salamander');
    for (const offer of draws('human', ['brand', 'pyre', 'comet'], 20))
      expect(offer).toContain('salamander');
  });

  test('what needs a shove waits for one', () => {
    expect(draws('human', []).flat()).not.toContain('wallbanger');
    expect(draws('human', ['punt']).flat()).toContain('wallbanger');
    expect(draws('dwarf', []).flat()).toContain('wallbanger');
  });

  test('each race meets its own family most often, and every other too', () => {
    for (const [own, { favours }] of Object.entries(content.families)) {
      const offered = draws(favours[0], []).flat();
      const share = (family) => ofFamily(content, offered, family).length;
      for (const other of Object.keys(content.families).filter((it) => it !== own)) {
        expect(share(other)).toBeLessThan(share(own));
        expect(share(other)).toBeGreaterThan(share(own) / 2);
      }
    }
  });

  test('it shrinks when few are left', () => {
    expect(draws('human', ALL.slice(1), 1)).toEqual([[ALL[0]]]);
  });
});

describe('the boons option', () => {
  test('it reads ids as people type them, and marks the score', () => {
    const run = start('set', { boons: ' Brand, pyre,,brand ' });
    expect(run.view.player.boons).toEqual(['brand', 'pyre']);
    const marks = (it) => resultOf(it, { started: '2026-01-01T00:00:00Z' }, new Date()).marks;
    expect(marks(run)).toEqual(['boons brand,pyre']);
    expect(marks(start('set'))).toEqual([]);
  });

  test.each([
    ['pyer', "unknown boon 'pyer'; the nearest are pyre, "],
    ['brand,shadow', "unknown boon 'shadow'; the nearest are shadowstep, "],
    ['constructor', "unknown boon 'constructor'"],
    ['keen-edge', "unknown boon 'keen-edge'"],
    [7, 'boons must be ids separated by commas, not 7'],
    [ALL.join(), 'at most 20 boons'],
  ])('it refuses %s', (boons, message) => {
    expect(() => start('set', { boons })).toThrow(message);
  });
});

test('what cannot miss cannot be blocked either', () => {
  const game = board(['@H'], {
    options: { boons: 'all-in' },
    content: withPack({ creatures: { looter: { fighting: { defenceChance: '1' } } } }),
  });
  const looter = game.one('looter');
  game.alert(looter);
  game.attack(looter);
  expect(wounds(looter)).toBe(0);
  game.ability(undefined, 'all-in');
  game.attack(looter);
  expect(wounds(looter)).toBe(33);
});

test('a bug that a mist brings down is a kill', () => {
  const game = board(['@.B'], { options: { boons: 'all-in' } });
  game.act({ type: 'spray' });
  game.ability(undefined, 'all-in');
  expect(game.pass()).toMatchObject({
    entities: [],
    player: { gold: content.creatures['smart-bug'].bounty },
  });
});

describe('costs', () => {
  test('nobody pays with their last Resolve', () => {
    const game = board(['@'], { options: { boons: 'all-in' } });
    game.player.stats.resolve = 1;
    expect(game.ability(undefined, 'all-in').events).toEqual([
      { type: 'refused', reason: 'All in would take your last Resolve.' },
    ]);
  });

  test("an ability is refused, and costs nothing, once the floor's ration is gone", () => {
    const game = board(['@'], { options: { boons: 'flesh-wound' } });
    const { cooldown } = game.world.content.abilities['flesh-wound'];
    game.player.stats.resolve = 7;
    const uses = Array.from({ length: GAIN_LIMITS.heal / 12 + 1 }, () => {
      game.pass(cooldown);
      game.player.stats.health = 1;
      return game.ability(undefined, 'flesh-wound');
    });
    expect(uses.map(({ player }) => player.resolve)).toEqual([6, 5, 4, 3, 2, 2]);
    expect(uses.at(-1).events[0].reason).toBe('Flesh wound has no more to give on this floor.');
  });

  test('a trigger that cannot be paid for does not fire', () => {
    const game = board(['@R'], { options: { boons: 'brand' } });
    game.world.entities.set(game.player, 'fuel', 0);
    game.attack(game.one('troll'));
    expect([game.one('troll').statuses, game.player.fuel]).toEqual([undefined, 0]);
  });

  test('Shadowstep never strands the player beyond a chasm', () => {
    const game = board(['@vb'], { options: { boons: 'shadowstep' } });
    expect(game.ability(game.one('stupid-bug'), 'shadowstep').player.x).toBe(0);
  });
});

describe('a pack', () => {
  const boon = (triggers, more = {}) => ({
    name: 'New',
    description: 'New.',
    family: 'tempo',
    triggers,
    ...more,
  });
  const playing = (triggers, rows = ['@.'], rest = {}) =>
    board(rows, {
      content: withPack({ perks: { new: boon(triggers) }, ...rest }),
      options: { boons: 'new' },
    });

  test('can add a boon, and a family', () => {
    const packed = withPack({
      families: { luck: { name: 'Luck', description: 'Gold.', hue: 'yellow' } },
      perks: { new: boon([], { family: 'luck' }) },
    });
    expect(drawBoons(packed, 'human', ALL, new SeededDice('pack'))).toEqual(['new']);
    expect(() => withPack({ perks: { new: boon([], { family: 'flam' }) } })).toThrow(
      "unknown family 'flam'; did you mean 'flame'?",
    );
  });

  test('cannot make a turn endless', () => {
    const game = playing(Array(6).fill({ on: 'wait', effects: [{ do: 'hurry', actions: 5 }] }));
    let taken = 1;
    while (game.act({ type: 'wait' }).turn === 0 && taken < 100) taken++;
    expect(taken).toBe(2 + GAIN_LIMITS.hurry);
  });

  test('cannot give endless gold', () => {
    const gift = playing([{ on: 'turn-end', effects: [{ do: 'gold', amount: 90 }] }]);
    expect(gift.pass(20).player.gold).toBe(GAIN_LIMITS.gold);
  });

  test('cannot give endless fuel, and what a full torch has no room for is not counted', () => {
    const game = playing([{ on: 'turn-end', effects: [{ do: 'refuel', amount: 50 }] }]);
    expect(game.pass(GAIN_LIMITS.refuel).player.fuel).toBeGreaterThan(content.rules.fuel.max - 5);
    expect(game.pass(70).player.fuel).toBe(0);
  });

  test('cannot make two creatures strike each other for ever', () => {
    const triggers = [{ on: 'hurt', to: 'other', strikes: true, effects: [] }];
    const game = playing(triggers, ['@R'], {
      creatures: {
        troll: { health: 999, attacks: ['strike'], perks: { triggers } },
        human: { health: 999 },
      },
    });
    const { events } = game.attack(game.one('troll'));
    expect(events.filter(({ type }) => type === 'attack')).toHaveLength(7);
  });
});

test("the manual's example is a boon that works", () => {
  const page = readFileSync(join(__dirname, '../../../docs/packs.md'), 'utf8');
  const text = page.split(/```(?:jsonc)?/).find((part) => part.includes('"hot-foot"'));
  const packed = readPack('pack.json', text).games.descent;
  const game = board(['@R#'], { content: packed, options: { race: 'dwarf', boons: 'hot-foot' } });
  expect(game.ability(game.one('troll')).entities[0].statuses).toContain('burning');
});

describe('finds that have a rule', () => {
  const chanceAgainst = ({ events }) =>
    events.find(({ type, on }) => type === 'attack' && on === 1).chance;
  const harm = ({ events }) => -events.find(({ type }) => type === 'health').change;
  const burn = (game) => (game.pass(), wounds(game.player));
  // prettier-ignore
  test.each([
    ['dagger', ['@R'], Math.ceil(14 * content.rules.stealth.ambush * 1.25), (game, troll) => (game.act({ type: 'torch' }), harm(game.attack(troll)))],
    ['sword', ['B.@n'], 0.35, (game) => (game.attack(game.one('nest')), chanceAgainst(game.pass()))],
    ['small-shield', ['B.@'], 0.15, (game) => chanceAgainst(game.pass())],
    ['large-shield', ['@R..'], 3, (game, troll) => (game.ability(troll, 'barge'), troll.position.x)],
    ['leather-armour', ['@'], 5, burn, 'fire'],
    ['plate-armour', ['@'], 18, burn, 'fire'],
    ['whetstone', ['@R'], 17, (game, troll) => (game.alert(troll), harm(game.attack(troll)))],
  ].map(([item, rows, result, play, under]) => ({ item, rows, result, play, under })))('$item', ({ item, rows, result, play, under }) => {
    const game = board(rows, { items: [item], options: { race: 'dwarf' }, under: { '@': under } });
    expect(play(game, game.one('troll'))).toEqual(result);
  });
});
