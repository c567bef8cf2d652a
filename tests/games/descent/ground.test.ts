import { gameContent } from '../../../src/run/setup/games';
import { afflict } from '../../../src/systems/perks/statuses';
import { board, sees, statuses, wounds } from '../../support/board';
import { eventsOf } from '../../support/scenario';

const content = gameContent('descent');
const harmOf = (effects) => effects.find((it) => it.do === 'scorch').amount;
const FIRE = harmOf(content.materials.fire.eachTurn);
const BURNING = harmOf(content.statuses.burning.triggers[0].effects);
const BLAST = harmOf(content.materials.gas.burns.effects);
const DWARF = { options: { race: 'dwarf' } };

/** The first row of the ground after each of some turns. */
const turns = (game, count) => Array.from({ length: count }, () => (game.pass(), game.ground()[0]));

describe('straw', () => {
  test('burns a square a turn, each marked first, and leaves smoke and then ash', () => {
    const game = board(['@.""".']);
    game.ignite(2, 0);
    // prettier-ignore
    expect(turns(game, 7)).toEqual([
      '..^!".', '..^^!.', '..s^^.', '..ss^.', '.._ss.', '..__s.', '..___.',
    ]);
  });

  test('hides a player who stands still in it with no light, even from a bug', () => {
    const noticed = (prepare) => {
      const game = board(['@".....B'], { under: { '@': 'straw' } });
      prepare(game);
      game.pass();
      return game.one('smart-bug').behaviour.lastSeen !== undefined;
    };
    const douse = (game) => game.act({ type: 'torch' });
    expect(noticed(douse)).toBe(false);
    expect(noticed(() => {})).toBe(true);
    expect(noticed((game) => (douse(game), game.move('e')))).toBe(true);
  });

  test('hides a foe until it is next to the player, from the view and from what is legal', () => {
    const game = board(['@..n'], { under: { n: 'straw' } });
    expect(sees(game.view(), 'nest')).toBe(false);
    expect(game.view().legal.filter((it) => 'target' in it)).toEqual([]);
    game.move('e');
    expect(sees(game.move('e'), 'nest')).toBe(true);
  });
});

describe('oil', () => {
  test('catches as a whole pool, and not a pool beside it', () => {
    const game = board(['@.ooo.o']);
    game.ignite(2, 0);
    expect([game.ground()[0], ...turns(game, 1)]).toEqual(['..!!!.o', '..^^^.o']);
  });

  test('is lit by burning straw, and lights the straw beyond', () => {
    const game = board(['@."oo"']);
    game.ignite(2, 0);
    expect(turns(game, 2)).toEqual(['..^!!"', '..^^^!']);
  });

  test('carries a shove further', () => {
    const game = board(['@H.oooo...'], DWARF);
    game.ability(game.one('looter'));
    expect(game.one('looter').position.x).toBe(7);
  });

  test('spills from a thrown flask, but not over water', () => {
    const game = board(['.....', '@...~', '.....'], { items: ['oil-flask'] });
    game.throw('oil-flask', 3, 1);
    expect(game.ground()).toEqual(['..ooo', '..oo~', '..ooo']);
    expect(game.held('oil-flask')).toBeUndefined();
  });
});

describe('water', () => {
  test('stops fire', () => {
    const game = board(['@."~"']);
    game.ignite(2, 0);
    expect(turns(game, 6).at(-1)).toBe('.._~"');
  });

  test('puts out whoever burns', () => {
    const game = board(['@~']);
    afflict(game.world, game.player, 'burning', 3);
    expect(game.move('e').player.statuses).toEqual([]);
  });

  test('puts out a torch that lands in it, which can be lit again', () => {
    const game = board(['@~']);
    expect(game.throw('torch', 1, 0).entities[0].lit).toBeUndefined();
    expect(game.move('e').player.torch).toBe(false);
    expect(game.act({ type: 'torch' }).player.torch).toBe(true);
  });

  test('is where a clever foe goes when it is alight', () => {
    const game = board(['@#..H.~']);
    afflict(game.world, game.one('looter'), 'burning', 3);
    game.pass();
    expect([game.one('looter').position.x, statuses(game.one('looter'))]).toEqual([6, []]);
  });
});

describe('web', () => {
  test('holds the player through the next turn, and a step is only a struggle', () => {
    const game = board(['@w..']);
    const steps = [1, 2, 3, 4, 5].map(() => game.move('e').player.x);
    expect(steps).toEqual([1, 1, 1, 1, 2]);
  });

  test('holds a looter and not a bug', () => {
    const after = (symbol, kind) => {
      const game = board([`@....w${symbol}`]);
      game.alert(game.one(kind));
      game.pass();
      return game.one(kind).position.x;
    };
    expect([after('H', 'looter'), after('B', 'smart-bug')]).toEqual([5, 4]);
  });

  test('stops a shove', () => {
    const game = board(['@Hw...'], DWARF);
    game.ability(game.one('looter'));
    expect(game.one('looter').position.x).toBe(2);
  });

  test('is gone in a flash, which frees whoever it held', () => {
    const game = board(['@www']);
    game.move('e');
    game.ignite(3, 0);
    expect(game.pass().player.statuses).toEqual(['burning']);
    expect([game.ground()[0], ...turns(game, 1)]).toEqual(['.^^^', '.sss']);
  });
});

describe('gas', () => {
  test('is harmless in the dark', () => {
    const game = board(['@gg']);
    game.act({ type: 'torch' });
    game.move('e');
    game.pass(2);
    expect([game.ground()[0], wounds(game.player)]).toEqual(['.gg', 0]);
  });

  test('explodes from a carried torch, once the player has had an action to leave', () => {
    const game = board(['@gg']);
    game.act({ type: 'wait' });
    expect(game.move('e').marks.map(({ attack }) => attack)).toEqual(['fire', 'fire']);
    expect(wounds(game.player)).toBe(0);
    expect(eventsOf(game.pass(), 'caught')).toMatchObject([{ kind: 'gas', blast: true }]);
    expect(wounds(game.player)).toBe(BLAST + FIRE + BURNING);
  });

  test('explodes from a thrown torch, on whoever is in it', () => {
    const game = board(['@..ggR'], { under: { R: 'gas' } });
    game.throw('torch', 3, 0);
    game.pass();
    expect(wounds(game.one('troll'))).toBe(BLAST + FIRE + BURNING);
  });

  test('is set off by a burning creature', () => {
    const game = board(['@gg']);
    game.act({ type: 'torch' });
    afflict(game.world, game.player, 'burning', 3);
    expect(game.move('e').marks).toHaveLength(2);
  });
});

describe('fire', () => {
  test('hurts each turn and sets creatures burning, which runs out', () => {
    const game = board(['@^..']);
    game.move('e');
    game.pass();
    expect(wounds(game.player)).toBe(FIRE + BURNING);
    game.move('e');
    expect(game.pass(4).player.statuses).toEqual([]);
    expect(wounds(game.player)).toBe(FIRE + content.materials.fire.contact[0].turns * BURNING);
  });

  test('is named as the cause of a death', () => {
    const game = board(['@^']);
    game.player.stats.health = 1;
    game.move('e');
    expect(game.pass().ending).toEqual({ status: 'lost', how: 'slain', by: 'fire' });
  });

  test('tells smart bugs from stupid ones', () => {
    const survives = (symbol, kind) => {
      const game = board(['@v####', `vv${symbol}o.#`, '##oo##', '######'], {
        under: { [symbol]: 'oil' },
      });
      game.ignite(2, 1);
      game.pass();
      return game.one(kind) !== undefined;
    };
    expect([survives('B', 'smart-bug'), survives('b', 'stupid-bug')]).toEqual([true, false]);
  });

  test('keeps a hunter back', () => {
    const game = board(['@..^H']);
    game.alert(game.one('looter'));
    game.pass();
    expect(game.one('looter').position.x).toBe(4);
  });

  test('takes nests, doors and bridges, and leaves the way open', () => {
    const game = board(['@."n+=.']);
    game.ignite(2, 0);
    game.pass(12);
    expect([game.one('nest'), game.ground()[0]]).toEqual([undefined, '..___..']);
  });

  test('waits through a turn that the player loses', () => {
    const game = board(['@G'], { legend: { G: 'glue' }, under: { G: 'gas' } });
    expect(game.move('e').turn).toBe(2);
    expect([game.ground()[0], wounds(game.player)]).toEqual(['.!', 0]);
  });

  test("is set by a shaman's ring, in what will burn round the player", () => {
    const game = board(['"@..S']);
    game.alert(game.one('shaman'));
    game.pass(3);
    expect(game.ground()[0][0]).toBe('^');
  });

  test('stops a troll healing', () => {
    const game = board(['@#R']);
    game.one('troll').stats.health -= 10;
    afflict(game.world, game.one('troll'), 'burning', 3);
    game.pass();
    expect(wounds(game.one('troll'))).toBe(10 + BURNING);
  });
});

describe('smoke', () => {
  test('blocks sight and arrows until it thins away', () => {
    const game = board(['@.s.A']);
    game.alert(game.one('archer'));
    game.world.entities.unset(game.one('archer'), 'behaviour');
    expect(sees(game.view(), 'archer')).toBe(false);
    expect(sees(game.pass(3), 'archer')).toBe(true);
  });

  test('gives back the ground that it lay on', () => {
    const game = board(['@"'], { items: ['smoke-pellet'] });
    game.use('smoke-pellet');
    expect([game.ground()[0], turns(game, 3).at(-1)]).toEqual(['ss', '."']);
  });
});

describe('fungus', () => {
  test('shows what is beside it from afar, until it is trampled', () => {
    const game = board(['@......fn']);
    expect(sees(game.view(), 'nest')).toBe(true);
    const trampled = board(['@f..']);
    trampled.act({ type: 'torch' });
    expect(trampled.view().lights).toHaveLength(1);
    expect(trampled.move('e').lights).toEqual([]);
  });

  test('burns', () => {
    const game = board(['@.ff']);
    game.ignite(2, 0);
    expect(turns(game, 2)).toEqual(['..^!', '..s^']);
  });
});

describe.each(['v', '%'])('what is shoved towards %s', (pit) => {
  test('is gone, with its gold', () => {
    const game = board([`@H.${pit}`], DWARF);
    expect(game.ability(game.one('looter')).player.gold).toBe(0);
    expect(game.one('looter')).toBeUndefined();
  });

  test('stays where it is if it is a boss', () => {
    const game = board([`@Q${pit}`], DWARF);
    game.ability(game.one('queen'));
    expect(game.one('queen').position.x).toBe(1);
  });

  test('catches the edge if it is the player', () => {
    const game = board([`D@${pit}`], { legend: { D: 'miner' } });
    game.alert(game.one('miner'));
    expect(eventsOf(game.pass(), 'stunned')).toHaveLength(1);
    expect(game.view()).toMatchObject({ status: 'playing', player: { x: 1 } });
  });
});

describe('a barrel', () => {
  test('rolls down a line when walked into, bowls over what it meets and spills its oil', () => {
    const game = board(['.......', '@0..H..', '.......']);
    expect(game.move('e').player.x).toBe(0);
    expect(game.ground()).toEqual(['...ooo.', '...ooo.', '...ooo.']);
    expect(statuses(game.one('looter'))).toEqual(['stunned']);
    expect(game.one('looter').position.x).toBe(5);
  });

  test('bursts in a fire, and its oil catches next', () => {
    const game = board(['@."0..']);
    game.ignite(2, 0);
    expect(turns(game, 3)).toEqual(['..^!..', '..^^!.', '..s^^.']);
  });
});

describe('RAID', () => {
  const { charges, fuel } = content.attacks.raid.pastFlame;
  const spray = (game) => game.act({ type: 'spray', target: game.one('looter').id });

  test('past a lit torch is a flamethrower, at a price in charges and fuel', () => {
    const game = board(['@"H']);
    const view = spray(game);
    expect(statuses(game.one('looter'))).toEqual(['burning']);
    expect(game.ground()).toEqual(['.!.']);
    expect(game.held('raid').charges).toBe(content.items.raid.charges - charges);
    expect(view.player.fuel).toBe(view.player.maxFuel - fuel);
  });

  test('is only RAID in the dark', () => {
    const game = board(['@H']);
    game.act({ type: 'torch' });
    expect(spray(game).events).toMatchObject([{ type: 'refused' }]);
  });
});
