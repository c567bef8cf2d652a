import {
  attacksIn,
  content,
  damageOf,
  deeds,
  floor,
  isMarked,
  wounds,
} from '../../support/descent';
import { eventsOf } from '../../support/scenario';

describe('bugs', () => {
  test('one stomp flips a bug and a second kills it', () => {
    const game = floor(['@b']);
    expect(game.move('e').entities).toMatchObject([{ kind: 'bug', health: 1, stunned: true }]);
    expect(game.move('e').entities).toEqual([]);
  });

  test('a smart bug that plays dumb gives itself away', () => {
    const game = floor(['@..B']);
    game.behaviour.will(false, true);
    expect(deeds(game.pass())).toEqual(['twitched']);
    expect(deeds(floor(['@..b']).pass())).toEqual([]);
  });

  test('a nest hatches by night alone, and its young pay nothing', () => {
    const rows = ['@#...', '.#.n.', '.#...'];
    const byDay = floor(rows, { day: true });
    byDay.pass(19);
    expect(byDay.all('stupid-bug')).toEqual([]);
    const game = floor(rows);
    game.pass(19);
    const [young] = game.all('stupid-bug');
    game.world.place(young, { x: 0, y: 1 });
    game.attack(young);
    expect(game.attack(young)).toMatchObject({ entities: [], player: { gold: 0 } });
  });

  test('a nymph dares to nip only in company', () => {
    expect(attacksIn(floor(['@,']).pass())).toEqual([]);
    expect(attacksIn(floor([',@,']).pass())).toEqual(['nip', 'nip']);
  });

  test('a bloater swells and bursts, unless it is stomped first', () => {
    const game = floor(['@o']);
    expect(isMarked(game.pass(), game.player.position)).toBe(true);
    expect(attacksIn(game.pass())).toEqual(['burst']);
    expect(game.all('bloater')).toEqual([]);
    const stomped = floor(['@o']);
    stomped.pass();
    expect(stomped.move('e').marks).toEqual([]);
  });

  test('a soldier charges down its line, and a wall leaves it stunned and soft', () => {
    const game = floor(['#@..s', '#....']);
    game.pass();
    game.move('s');
    expect(deeds(game.pass())).toEqual(['crashed']);
    expect(game.one('soldier').position).toEqual({ x: 1, y: 0 });
    game.move('n');
    expect(wounds(game.one('soldier'))).toBe(2);
  });

  test('an egg hatches into nymphs some turns after it senses the player', () => {
    const game = floor(['@#...', '.#.0.']);
    game.pass(6);
    expect(game.all('nymph')).toEqual([]);
    game.pass();
    expect([game.all('nymph').length, game.all('egg').length]).toEqual([2, 0]);
  });
});

describe('the others', () => {
  test("a looter's shout brings friends who could not see the player", () => {
    const game = floor(['@..H#H', '....#.']);
    expect(deeds(game.pass())).toEqual(['noticed', 'shouted']);
    expect(game.all('looter')[1].behaviour.shouted).toBe(true);
  });

  test('a looter pockets loose gold, and gives it up when it falls', () => {
    const game = floor(['@#H$']);
    game.pass();
    const looter = game.one('looter');
    expect(game.all('coins')).toEqual([]);
    game.world.level.terrain.set({ x: 1, y: 0 }, '.');
    game.world.place(looter, { x: 1, y: 0 });
    expect(game.attack(looter).player.gold).toBe(10 + content.creatures.looter.bounty);
  });

  test('a cutpurse steals, and is gone once it reaches the stairs', () => {
    const game = floor(['@h.>']);
    game.alert(game.one('cutpurse'));
    game.player.inventory.gold = 100;
    expect(game.pass().player.gold).toBe(70);
    expect(deeds(game.pass(3))).toEqual(['escaped']);
  });

  test('a gator bites at the bank and never leaves the water', () => {
    const game = floor(['.@~~G']);
    game.pass();
    expect(attacksIn(game.pass())).toEqual(['bite']);
    game.move('w');
    expect(attacksIn(game.pass(3))).toEqual([]);
    expect(game.one('gator').position.x).toBeGreaterThan(1);
  });

  test('a wanderer hurts to touch and to be touched by', () => {
    const game = floor(['@E']);
    game.move('e');
    expect(wounds(game.player)).toBe(5);
    game.pass();
    expect(wounds(game.player)).toBe(15);
  });

  test('a sentinel burns the line that it marked, and spares whoever stepped off', () => {
    const game = floor(['@..I', '....']);
    expect(isMarked(game.pass(), { x: 0, y: 0 })).toBe(true);
    game.move('s');
    expect(attacksIn(game.pass())).toEqual([]);
    game.pass();
    expect(attacksIn(game.pass())).toEqual(['glare']);
  });

  test('an orc raider is weaker by day', () => {
    const hurt = (day) => {
      const game = floor(['@O'], { day });
      game.pass();
      return wounds(game.player);
    };
    expect(hurt(false)).toBe(2 * damageOf('raider', 'human'));
    expect(hurt(true)).toBeLessThan(hurt(false));
  });

  test('a shaman heals other orcs', () => {
    const game = floor(['@#SO']);
    game.one('raider').stats.health -= 15;
    game.pass();
    expect(wounds(game.one('raider'))).toBe(5);
  });

  test('a miner bashes the player back, and will not leave its patch', () => {
    expect(floor(['..@D']).pass(2).player.x).toBeLessThan(2);
    const game = floor(['@.....D'], { day: true });
    game.pass(4);
    expect(game.one('miner').position.x).toBe(6);
  });

  test('a troll has one action, and heals every turn', () => {
    const game = floor(['@.R']);
    game.one('troll').stats.health -= 10;
    expect(attacksIn(game.pass())).toEqual([]);
    expect(wounds(game.one('troll'))).toBe(7);
  });

  test('an archer backs off to shoot, and marks a shot from the dark first', () => {
    const game = floor(['@A...']);
    game.alert(game.one('archer'));
    expect(attacksIn(game.pass())).toEqual(['volley']);
    expect(game.one('archer').position.x).toBe(2);
    expect(attacksIn(floor(['@~~~~A']).pass())).toEqual([]);
    expect(attacksIn(floor(['@~~~~A']).pass(2))).toEqual(['volley']);
  });

  test('an imp darts in, puts out the torch and darts away', () => {
    const game = floor(['@.i..']);
    expect(game.pass().player.torch).toBe(false);
    expect(game.one('imp').position.x).toBe(2);
  });

  test('a demonic strike is marked a turn ahead, and burns other foes too', () => {
    const game = floor(['..@..C', '..n...']);
    const warning = game.pass();
    expect([attacksIn(warning), warning.marks.length]).toEqual([[], 6]);
    game.move('w');
    expect(eventsOf(game.move('w'), 'fell')).toMatchObject([
      { who: { kind: 'nest' }, attack: 'hellfire' },
    ]);
    expect(wounds(game.player)).toBe(0);
  });
});

describe('the Queen', () => {
  const rows = ['#@...Q>', '#......'];

  test('cannot be flipped, and mauls whoever trades blows', () => {
    const game = floor(['@Q']);
    expect(game.move('e').entities[0].stunned).toBe(false);
    expect(attacksIn(game.pass())).toEqual(['maul', 'maul']);
  });

  test('crashes when her charge is sidestepped, and then takes triple', () => {
    const game = floor(rows, { day: true });
    game.pass();
    game.move('s');
    expect(deeds(game.pass())).toEqual(['crashed']);
    game.move('n');
    expect(wounds(game.one('queen'))).toBe(3);
  });

  test('does not crash in the open', () => {
    const game = floor(['.........@..Q', '.............']);
    game.pass();
    game.move('s');
    game.pass();
    expect(game.one('queen')).toMatchObject({ position: { x: 4, y: 0 } });
    expect(game.one('queen').statuses?.stunned).toBeUndefined();
  });

  test('at half health shrieks and lays eggs', () => {
    const game = floor(['@~...', '~~Q..', '.....']);
    Object.assign(game.player.stats, { resolve: 99, maxResolve: 99 });
    game.one('queen').stats.health = 10;
    const view = game.pass(9);
    expect(eventsOf(view, 'stage')).toHaveLength(1);
    expect(attacksIn(view)).toContain('shriek');
    expect(view.events).toContainEqual(
      expect.objectContaining({ deed: 'hatched', who: expect.objectContaining({ kind: 'egg' }) }),
    );
  });

  test('seals the stairs while she lives', () => {
    const game = floor(['@>#Q'], { number: 6 });
    game.move('e');
    expect(game.act({ type: 'interact' }).events[0].reason).toMatch(/sealed/);
    game.world.destroy(game.one('queen'));
    const { choices } = game.act({ type: 'interact' });
    const leave = choices.findIndex(({ type }) => type === 'leave');
    expect(game.act({ type: 'choose', index: leave }).floor).toMatchObject({ camp: true });
  });
});

describe('the Balrog', () => {
  const atHealth = (percent, rows) => {
    const game = floor(rows, { number: 8, day: true });
    const { stats } = game.one('balrog');
    stats.health = Math.floor((stats.maxHealth * percent) / 100);
    return game;
  };

  test('burns whoever strikes it unstunned', () => {
    const game = atHealth(100, ['@&']);
    expect(deeds(game.move('e'))).toEqual(['spiked']);
  });

  test('first cleaves, and is open to whoever has circled to its side', () => {
    const game = atHealth(100, ['...', '@.&', '...']);
    game.pass();
    game.move('ne');
    expect(deeds(game.move('e'))).toEqual(['stuck']);
    game.move('s');
    expect([wounds(game.player), wounds(game.one('balrog'))]).toEqual([
      0,
      2 * damageOf('human', 'balrog'),
    ]);
  });

  test('whips from afar, leaving flames that burn out', () => {
    const game = atHealth(100, ['@~..&', '.~...']);
    game.pass();
    game.move('s');
    const flames = (view) => view.ground.filter(({ kind }) => kind === 'fire');
    game.pass();
    game.one('balrog').behaviour.timers = { whip: 99, cleave: 99 };
    expect(flames(game.pass())).toHaveLength(3);
    game.world.destroy(game.one('balrog'));
    game.world.progress.floor.number = 7;
    expect(flames(game.pass(4))).toEqual([]);
  });

  test('then raises a storm that spares only its feet and the lee of a pillar', () => {
    const view = atHealth(60, ['.....', '@..&.', '.....', '...#.', '.....']).pass();
    expect(eventsOf(view, 'announced')).toMatchObject([{ attack: 'firestorm' }]);
    const marked = (x, y) =>
      view.events
        .find((it) => it.type === 'announced')
        .squares.some((it) => it.x === x && it.y === y);
    expect([marked(0, 1), marked(2, 1), marked(3, 4), marked(0, 4)]).toEqual([
      true,
      false,
      false,
      true,
    ]);
  });

  test('at last charges, crashes, and its fall wins the game', () => {
    const game = atHealth(1, ['#@...&', '#.....']);
    game.one('balrog').behaviour.stage = 1;
    expect(eventsOf(game.pass(), 'announced')).toMatchObject([{ attack: 'rampage' }]);
    game.move('s');
    expect(deeds(game.pass())).toEqual(['crashed']);
    expect(game.move('n').ending).toEqual({ status: 'won', how: 'victory' });
  });
});
