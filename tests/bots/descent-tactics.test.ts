import { createBot } from '../../src/bots/bots';
import { Appraiser } from '../../src/bots/descent/choices';
import { EvenDice } from '../../src/bots/descent/even-dice';
import { STYLES } from '../../src/bots/descent/style';
import { Worths } from '../../src/bots/descent/worths';
import { distance } from '../../src/core/grid';
import { SeededDice } from '../../src/core/seeded-dice';
import { Run } from '../../src/run/run';
import { layPacks } from '../../src/run/setup/packs';
import { LEGEND } from '../support/board';

// Content that the bots have never seen.
const named = (name, rest) => ({ name, description: `A ${name}.`, hue: 'green', ...rest });
const thing = (name, rest) => named(name, { glyph: '!', price: 20, ...rest });
const dart = (status) => ({
  name: 'dart',
  range: [1, 4],
  chance: '1',
  area: { shape: 'blast', radius: 0 },
  effects: [{ do: 'afflict', status, turns: 6 }],
});
const spitter = (attack) =>
  named('spitter', {
    glyph: 'z',
    faction: 'beasts',
    actions: 1,
    health: 300,
    rooted: true,
    darkvision: true,
    behaviour: [{ do: 'announce', attack, every: 1 }],
  });
const descent = {
  statuses: {
    blighted: named('blighted', {
      triggers: [{ on: 'turn-end', effects: [{ do: 'damage', min: 4, max: 4 }] }],
    }),
    perfumed: named('perfumed', {}),
  },
  attacks: {
    thump: {
      name: 'thump',
      range: [1, 1],
      chance: '1',
      effects: [{ do: 'damage', min: 9, max: 9 }],
    },
    'blight-dart': dart('blighted'),
    'perfume-dart': dart('perfumed'),
    zap: {
      name: 'zap',
      range: [1, 4],
      chance: '1',
      effects: [{ do: 'damage', min: 99, max: 99 }],
    },
  },
  abilities: { zapping: { name: 'Zap', description: 'Deals 99.', cooldown: 9, attack: 'zap' } },
  perks: {
    zapper: { name: 'Zapper', description: 'Zaps.', family: 'flame', abilities: ['zapping'] },
  },
  creatures: {
    brute: named('brute', {
      glyph: 'y',
      faction: 'beasts',
      actions: 1,
      health: 400,
      darkvision: true,
      attacks: ['thump'],
      behaviour: [{ do: 'strike' }, { do: 'hunt' }],
    }),
    blighter: spitter('blight-dart'),
    perfumer: spitter('perfume-dart'),
  },
  items: {
    wand: thing('wand', {
      category: 'supply',
      power: { name: 'Zap', description: 'Deals 99.', attack: 'zap' },
    }),
    charm: thing('charm', { category: 'ring', perks: { evasion: 30 } }),
    idol: thing('idol', { category: 'ring', catch: 'none.', perks: { might: 200, armour: 9 } }),
    curse: thing('curse', { category: 'ring', perks: { aim: -50 } }),
  },
};
const text = JSON.stringify({ format: 2, name: 'Test', descent });
const content = layPacks([{ file: 'test.json', text }], 'descent');

/** Lets a bot play a board, which must have stairs, until it takes them or has had its actions. */
function play(bot, rows, { legend = {}, options = {}, actions = 80 } = {}) {
  const kinds = Object.entries({ ...LEGEND, y: 'brute', ...legend });
  const run = Run.start({
    game: 'descent',
    seed: 'tactics',
    content,
    options,
    board: { rows, legend: Object.fromEntries(kinds.filter(([it]) => rows.join('').includes(it))) },
  });
  const [next, events, start] = [createBot(bot, run), [], run.view.player];
  for (let count = 0; count < actions && !run.view.ending; count++)
    events.push(...run.act(next()).events);
  const { player, ending } = run.view;
  return {
    run,
    events,
    isWon: ending?.status === 'won',
    isUnhurt: player.health === start.health,
    types: events.map((it) => it.deed ?? it.type),
    attacks: events.filter((it) => it.by === player.id).map((it) => it.attack),
  };
}

describe('careful', () => {
  test('douses its torch to cross gas, which rush sets off', () => {
    const rows = ['@..ggg....>'];
    expect(play('careful', rows)).toMatchObject({ isWon: true, isUnhurt: true });
    expect(play('careful', rows).types).not.toContain('caught');
    expect(play('rush', rows).types).toContain('caught');
  });

  test('goes round webs, and through them or over a trap where it must', () => {
    expect(play('careful', ['@.w.>', '..w..', '.....']).types).not.toContain('status');
    expect(play('careful', ['@.w.T.>']).isWon).toBe(true);
  });

  test('does not wait before a web that it must cross', () => {
    expect(play('careful', ['@.w.>'], { actions: 2 }).run.view.player.x).toBe(2);
  });

  test('kicks a barrel at a foe', () => {
    expect(play('fireless', ['@0.y.', '>####'], { actions: 4 }).types).toContain('kicked');
  });

  test('shoves a foe into a chasm', () => {
    const { types } = play('careful', ['@y.v', '>...'], { options: { race: 'dwarf' }, actions: 2 });
    expect(types).toContain('swallowed');
  });

  test('turns the flamethrower on a crowd, which fireless never does', () => {
    const rows = ['..H..', '@.HH.', '..H.>'];
    expect(play('careful', rows, { actions: 4 }).attacks).toContain('flamethrower');
    expect(play('fireless', rows).attacks).not.toContain('flamethrower');
  });

  test('fetches a torch that it has thrown', () => {
    const { run } = play('careful', ['......@.>'], { actions: 0 });
    const item = run.view.player.inventory.find(({ kind }) => kind === 'torch').id;
    run.act({ type: 'throw', item, x: 2, y: 0 });
    const next = createBot('careful', run);
    for (let step = 0; step < 4; step++) run.act(next());
    expect(run.view.player).toMatchObject({ x: 2, torch: true });
  });

  test('uses an ability that a boon gives', () => {
    expect(
      play('careful', ['@..y>'], { options: { boons: 'zapper' }, actions: 2 }).attacks,
    ).toContain('zap');
  });

  test('prefers the stairs that promise more', () => {
    const { run } = play('careful', ['@.>'], { actions: 0 });
    const worth = (way) => new Appraiser(run, STYLES.careful).way({ floor: 'Cellars', ...way });
    expect(worth({ reward: 'medicine' })).toBeGreaterThan(worth({}));
    expect(worth({ twist: 'lampless' })).toBeLessThan(worth({ twist: 'lampless', reward: 'oil' }));
  });
});

test('even dice give each sort of roll its exact share, and the same rolls after a rewind', () => {
  const dice = new EvenDice(new SeededDice('even'));
  const rolls = () => Array.from({ length: 20 }, () => [dice.chance(4, 5), dice.chance(1, 4)]);
  const first = rolls();
  expect([0, 1].map((sort) => first.filter((it) => it[sort]).length)).toEqual([16, 5]);
  dice.rewind();
  expect(rolls()).toEqual(first);
});

test('always-lit and always-dark keep their torches so', () => {
  const rows = ['@....H......b.....>'];
  expect(play('always-lit', rows, { actions: 30 }).types).not.toContain('torch');
  const { types, run } = play('always-dark', rows, { actions: 30 });
  expect([types.filter((it) => it === 'torch').length, run.view.player.torch]).toEqual([1, false]);
});

test('slugger never steps back from a foe, as careful does', () => {
  const backsOff = (name) => {
    const { run } = play(name, ['.......', '...@y..', '>......'], { actions: 0 });
    const bot = createBot(name, run);
    for (let count = 0; count < 12; count++) {
      const { map, player, entities } = run.view;
      const foe = entities.find((it) => it.foe);
      const after = run.act(bot()).player;
      if (foe && distance(map, after, foe) > distance(map, player, foe)) return true;
    }
    return false;
  };
  expect([backsOff('slugger'), backsOff('careful')]).toEqual([false, true]);
});

test('a variant drafts as it is named', () => {
  const { run } = play('careful', ['@.>'], { actions: 0 });
  const pick = (bot, boons) => {
    const offer = boons.map((kind) => ({
      type: 'boon',
      kind,
      family: run.content.perks[kind].family,
    }));
    const view = { ...run.view, choices: [...offer, { type: 'leave' }] };
    const appraiser = new Appraiser(Object.create(run, { view: { value: view } }), STYLES[bot]);
    return boons[appraiser.choice().index];
  };
  const boons = ['brand', 'flit', 'punt', 'lunge', 'grit'];
  expect(['flame', 'shadow', 'boot', 'tempo', 'nerve'].map((it) => pick(it, boons))).toEqual(boons);
  expect(pick('boonless', boons)).toBeUndefined();
  expect(pick('fireless', ['brand'])).toBeUndefined();
});

test('a bot plays the same whatever the dark hides, and whichever bug is smart', () => {
  const firstActions = (near, far) => {
    const { run } = play('careful', [`@..${near}.......#${far}`, '>..........#.'], {
      actions: 0,
    });
    const dice = JSON.stringify(run.state().dice);
    const action = createBot('careful', run)();
    expect(JSON.stringify(run.state().dice)).toBe(dice);
    return action;
  };
  expect(firstActions('B', 'R')).toEqual(firstActions('b', 'T'));
});

describe('with a pack that it has never seen, careful', () => {
  test('dodges a new poison, and ignores a status that does nothing', () => {
    const suffered = (z) => {
      const { events, run } = play('careful', ['....', '.@z>', '....'], {
        legend: { z },
        actions: 16,
      });
      expect(events.map(({ type }) => type)).toContain('announced');
      return events.filter((it) => it.type === 'status' && it.who.id === run.view.player.id);
    };
    expect(suffered('blighter')).toEqual([]);
    expect(suffered('perfumer')).toContainEqual(expect.objectContaining({ status: 'perfumed' }));
  });

  test('picks up a new item and uses it', () => {
    const { attacks } = play('careful', ['@!.......y.>'], { legend: { '!': 'wand' } });
    expect(attacks).toContain('zap');
  });

  test('takes new gear that helps, and leaves what hinders', () => {
    const { run } = play('careful', ['@12.>'], { legend: { 1: 'curse', 2: 'charm' } });
    const kinds = run.view.player.inventory.map(({ kind }) => kind);
    expect([kinds.includes('charm'), kinds.includes('curse')]).toEqual([true, false]);
    expect(Worths.of(content).gear('curse').worth).toBeLessThan(0);
  });
});

test('careful wants a relic that sparring favours, and relicless does not', () => {
  const run = Run.start({ game: 'descent', seed: '1', content });
  const gain = (bot) => new Appraiser(run, STYLES[bot]).thing('idol').gain;
  expect([gain('careful') > 0, gain('relicless') > 0]).toEqual([true, false]);
});
