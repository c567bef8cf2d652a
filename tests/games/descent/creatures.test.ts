import { band } from '../../../src/core/shapes';
import { stepsTowards } from '../../../src/systems/ai/routes';
import { changeHealth, knockOut } from '../../../src/systems/combat/vitals';
import {
  attacksIn,
  content,
  damageOf,
  deeds,
  floor,
  isMarked,
  wounds,
} from '../../support/descent';
import { runOf } from '../../support/run-of';
import { eventsOf } from '../../support/scenario';

/** A floor whose foes have all seen the player. */
function fight(rows, options?) {
  const game = floor(rows, options);
  game.alert(...game.world.entities.having('behaviour'));
  return game;
}

/** The harm of a marked blow. */
function harmOf(attack) {
  const harm = content.attacks[attack].effects.find((it) => ['damage', 'scorch'].includes(it.do));
  return harm.max ?? harm.amount;
}

describe('marked blows', () => {
  test('a quick one is marked again as it lands, and a slow one is not', () => {
    const marksAfter = (rows) => fight(rows).pass(2).marks.length;
    expect([marksAfter(['@H']), marksAfter(['@E'])]).toEqual([1, 0]);
  });

  test("one step clears a looter's swing from its side, and none does from its corner", () => {
    const waysOut = (rows) => {
      const { player, ...view } = fight(rows).pass();
      const isOut = ({ x, y }) => !isMarked(view, { x: player.x + x, y: player.y + y });
      // The looter's own square is never marked.
      return band(1, 1).filter(isOut).length - 1;
    };
    expect(waysOut(['.....', '.....', '..@H.', '.....', '.....'])).toBe(2);
    expect(waysOut(['.....', '...H.', '..@..', '.....', '.....'])).toBe(0);
  });

  test('a foe that falls to one pays its bounty', () => {
    const game = fight(['@H.A', '....']);
    game.one('looter').stats.health = 1;
    expect(game.pass(2).player.gold).toBe(content.creatures.looter.bounty);
  });

  test('a wary foe does not walk onto one, and a heedless foe does', () => {
    const walksOn = (kind) => {
      const game = fight(['##I##', '#####', '@..x#'], { legend: { x: kind } });
      game.one('sentinel').behaviour.announced = { attack: 'glare', squares: [{ x: 2, y: 2 }] };
      return stepsTowards(game.world, game.one(kind), game.player.position).length > 0;
    };
    expect([walksOn('looter'), walksOn('kobold')]).toEqual([false, true]);
  });

  test('a pull ends beside the puller, and stuns nobody', () => {
    const game = fight(['@.E']);
    expect(game.pass().player).toMatchObject({ x: 1, y: 0 });
    expect(game.view().actionsLeft).toBe(2);
  });
});

describe.each(['queen', 'gloam', 'balrog'])('the %s', (kind) => {
  const meet = () => {
    const game = fight(['......', '.@..x.', '......'], { legend: { x: kind } });
    Object.assign(game.player.stats, { health: 999, maxHealth: 999, resolve: 99, maxResolve: 99 });
    return game;
  };

  test('opens each stage with a move of its own, however hard it is hit', () => {
    const game = meet();
    const boss = game.one(kind);
    const marked = () => game.pass() && boss.behaviour.announced;
    const openings = [marked().attack];
    for (const stage of [1, 2]) {
      changeHealth(game.world, boss, -9999);
      expect(boss.stats.health).toBeGreaterThan(0);
      let opening;
      for (let turn = 0; turn < 5 && boss.behaviour.stage !== stage; turn++) opening = marked();
      openings.push(opening?.attack);
    }
    expect(openings).toEqual(
      {
        queen: ['trample', 'shriek', 'acid'],
        gloam: ['swoop', 'downdraught', 'soot'],
        balrog: ['cleave', 'firestorm', 'quake'],
      }[kind],
    );
    changeHealth(game.world, boss, -9999);
    expect(boss.stats.health).toBeLessThan(0);
  });
});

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

  test('a nest hatches once it has sensed the player, and its young pay nothing', () => {
    const game = floor(['@#...', '.#.n.', '.#...']);
    game.pass(6);
    const [young] = game.all('stupid-bug');
    game.world.place(young, { x: 0, y: 1 });
    game.attack(young);
    expect(game.attack(young).player.gold).toBe(0);
    expect(game.world.exists(young)).toBe(false);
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

  test('an egg hatches a soldier some turns after it senses the player', () => {
    const game = floor(['@#...', '.#.0.']);
    game.pass(4);
    expect(game.all('soldier')).toEqual([]);
    game.pass();
    expect([game.all('soldier').length, game.all('egg').length]).toEqual([1, 0]);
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
    looter.stats.health = 1;
    expect(game.attack(looter).player.gold).toBe(10 + content.creatures.looter.bounty);
  });

  test('a cutpurse steals, leaves smoke, and is gone once it reaches the stairs', () => {
    const game = fight(['@h.>']);
    game.player.inventory.gold = 100;
    expect(game.pass().player.gold).toBe(70);
    expect(game.world.level.ground.at(2)?.kind).toBe('smoke');
    game.pass(4);
    expect(game.all('cutpurse')).toEqual([]);
  });

  test('a gator snaps at the bank and never leaves the water', () => {
    const game = fight(['..@~~G']);
    expect(attacksIn(game.pass(2))).toEqual(['death-roll']);
    game.move('w');
    game.move('w');
    expect(attacksIn(game.pass(3))).toEqual([]);
    expect(game.one('gator').position.x).toBe(3);
  });

  test('a wanderer drags the player over a trap, and then marks the squares beside it', () => {
    const game = fight(['@T.E']);
    expect(eventsOf(game.pass(), 'shoved')).toMatchObject([{ pulled: true }]);
    expect(wounds(game.player)).toBe(3 + 8);
    expect(isMarked(game.pass(2), game.player.position)).toBe(true);
  });

  test('a sentinel burns the line that it marked, and spares whoever stepped off', () => {
    const game = floor(['@..I', '....']);
    expect(isMarked(game.pass(), { x: 0, y: 0 })).toBe(true);
    game.move('s');
    expect(attacksIn(game.pass())).toEqual([]);
    game.pass();
    expect(attacksIn(game.pass())).toEqual(['glare']);
  });

  test('an orc raider hits twice as hard in the dark', () => {
    const [lit, unlit] = [false, true].map((douses) => {
      const game = fight(['@O']);
      if (douses) game.act({ type: 'torch' });
      game.pass(2);
      return wounds(game.player);
    });
    expect([lit, unlit]).toEqual([harmOf('hack'), 2 * harmOf('hack')]);
  });

  test('a shaman heals other orcs', () => {
    const game = floor(['@#SO']);
    game.one('raider').stats.health -= 15;
    game.pass();
    expect(wounds(game.one('raider'))).toBe(5);
  });

  test('a miner bashes the player back, and then throws a charge', () => {
    const game = fight(['..@D']);
    expect(game.pass().player.x).toBe(1);
    expect(eventsOf(game.pass(), 'announced')).toMatchObject([{ attack: 'blasting-charge' }]);
  });

  test("a shaman's ring of fire spares whoever stands still", () => {
    const [stays, steps] = [0, 1].map(() => fight(['.....', '.@..S', '.....']));
    expect(stays.pass().marks).toHaveLength(8);
    stays.pass();
    steps.pass();
    steps.move('n');
    steps.pass();
    expect([wounds(stays.player), wounds(steps.player)]).toEqual([0, harmOf('spark')]);
  });

  test('a troll heals every turn, and its club sticks', () => {
    const game = fight(['@.R']);
    game.one('troll').stats.health -= 10;
    expect(attacksIn(game.pass())).toEqual([]);
    expect(wounds(game.one('troll'))).toBe(7);
    expect(deeds(game.pass())).toEqual(['stuck']);
  });

  test('an archer backs off to aim', () => {
    const game = fight(['@A...']);
    expect(eventsOf(game.pass(), 'announced')).toMatchObject([{ attack: 'volley' }]);
    expect(game.one('archer').position.x).toBe(2);
  });

  test("an imp's pitchfork pushes the player back onto the line that they left", () => {
    const game = fight(['.i...', '.....', '.@..A', '.....']);
    knockOut(game.world, game.one('imp'));
    game.pass();
    game.move('n');
    expect(attacksIn(game.pass())).toEqual(['pitchfork', 'volley']);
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

  test('cannot be flipped, and bucks off whoever trades blows', () => {
    const game = fight(['...@Q']);
    expect(game.move('e').entities[0].stunned).toBe(false);
    expect(attacksIn(game.pass(2))).toEqual(['buck']);
    expect(game.player.position.x).toBe(1);
  });

  test('crashes when her charge is sidestepped, and then takes triple', () => {
    const game = fight(rows);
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

  test('when hurt shrieks and lays eggs', () => {
    const game = floor(['@~...', '~~Q..', '.....']);
    Object.assign(game.player.stats, { health: 999, maxHealth: 999, resolve: 99, maxResolve: 99 });
    game.one('queen').stats.health = content.creatures.queen.health / 2;
    const view = game.pass(14);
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
  const atHealth = (percent, rows, darkens = false) => {
    const game = fight(rows, { number: 8, legend: { v: 'embers' } });
    const { stats } = game.one('balrog');
    stats.health = Math.floor((stats.maxHealth * percent) / 100);
    if (!darkens) game.one('balrog').behaviour.timers = { darken: 99 };
    return game;
  };

  test('hurls back whoever stays beside it, once, and marks where they land', () => {
    const view = atHealth(100, ['...@&']).pass();
    expect([attacksIn(view), view.player.x]).toEqual([['hurl'], 1]);
    expect(isMarked(view, view.player)).toBe(true);
  });

  test('puts out the vents and the torch, and is then tough and heals', () => {
    const game = atHealth(90, ['@&..v'], true);
    const balrog = game.one('balrog');
    const blow = () => {
      game.world.place(game.player, { x: 0, y: 0 });
      return eventsOf(game.attack(balrog), 'health')[0]?.change ?? 0;
    };
    expect(blow()).toBe(-damageOf('human', 'balrog'));
    const before = wounds(balrog);
    expect(game.pass().player.torch).toBe(false);
    expect(game.all('cold-vent')).toHaveLength(1);
    delete balrog.behaviour.announced;
    game.pass();
    expect(wounds(balrog)).toBeLessThan(before);
    expect(blow()).toBe(0);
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

  test('whips from afar, which drags the player in and leaves flames', () => {
    const game = atHealth(100, ['@...&']);
    const view = game.pass(2);
    expect([attacksIn(view), view.player.x]).toEqual([['whip'], 2]);
    expect(game.pass().ground.some(({ kind }) => kind === 'fire')).toBe(true);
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
    Object.assign(game.one('balrog').behaviour, { stage: 2, timers: { darken: 99, quake: 99 } });
    expect(eventsOf(game.pass(), 'announced')).toMatchObject([{ attack: 'rampage' }]);
    game.move('s');
    expect(deeds(game.pass())).toEqual(['crashed']);
    expect(game.move('n').ending).toEqual({ status: 'won', how: 'victory' });
  });
});

test('the odds against a boss stop where its next phase begins, as the blow does', () => {
  const game = floor(['@&']);
  game.player.stats.attackBonus = 5000;
  const boss = game.one('balrog');
  const { health } = runOf(game)
    .odds(boss.id, false)
    .attacks.find((it) => it.attack === 'strike');
  const most = Math.max(...Object.keys(health).map((change) => -Number(change)));
  game.attack(boss);
  expect(boss.stats.health).toBeGreaterThan(0);
  expect(boss.stats.maxHealth - boss.stats.health).toBe(most);
});

test.each(['rat', 'wild-dog', 'warg'])('a %s bites for double beside a second foe', (kind) => {
  const bite = (row) => {
    const game = floor([row], { day: true, legend: { d: kind, e: 'egg' } });
    game.act({ type: 'torch' });
    game.pass(2);
    return wounds(game.player);
  };
  expect(bite('e.@d')).toBeGreaterThan(0);
  expect(bite('.e@d')).toBe(2 * bite('e.@d'));
});

test.each([
  ['queen', 16],
  ['gloam', 30],
  ['balrog', 120],
])('the %s heals %i with each blow that it lands on the player', (kind, change) => {
  const game = floor(['@N.'], { day: true, legend: { N: kind } });
  const boss = game.one(kind);
  boss.stats.health -= change + 3;
  game.alert(boss);
  game.act({ type: 'torch' });
  expect(eventsOf(game.pass(2), 'health')).toContainEqual(expect.objectContaining({ change }));
});
