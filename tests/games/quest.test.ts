import { gameContent } from '../../src/run/setup/games';
import { Run } from '../../src/run/run';
import {
  ATTACK,
  attacksIn,
  changed,
  DEFENDS,
  facing,
  FAILS,
  HIT,
  isRefused,
  MISS,
  quest,
  QUEST_LEGEND,
  RACES,
  WAIT,
} from '../support/classics';
import { eventsOf, scenario } from '../support/scenario';

const [PICKUP, LOOK] = [{ type: 'pickup' }, { type: 'look' }];
const generated = (options) => Run.start({ game: 'quest', seed: 'land', options });

/** Walks east, picking up at each square, and returns the last view. */
function gather(game, squares) {
  for (let step = 1; step < squares; step++) gather(game, 1);
  game.move('e');
  return game.act(PICKUP);
}

const drop = (game, kind) =>
  game.act({ type: 'drop', item: game.view().player.inventory.find((it) => it.kind === kind).id });

describe('the tables', () => {
  test.each([
    ['human', 'day', 30, '2/3', 20, '1/2', 60, 100],
    ['elf', 'day', 40, '1', 10, '1/4', 40, 70],
    ['dwarf', 'night', 30, '2/3', 20, '2/3', 50, 130],
    ['hobbit', 'day', 25, '1/3', 20, '2/3', 70, 85],
    ['orc', 'day', 25, '1/4', 10, '1/4', 50, 130],
    ['orc', 'night', 45, '1', 25, '1/2', 50, 130],
  ])(
    'Q2: a look at the %s by %s shows its figures',
    (race, phase, attack, attackChance, defence, defenceChance, health, strength) => {
      const view = facing(race, race, phase).act(LOOK);
      expect(view.events[0].figures).toMatchObject({
        attack,
        attackChance,
        defence,
        defenceChance,
        health,
        strength,
      });
      expect(view.player).toMatchObject({ attack, defence, health, strength, gold: 0 });
    },
  );

  test.each([
    ['/', 10, { attack: 40 }],
    ['-', 5, { attack: 35 }],
    ['[', 40, { defence: 30, attack: 25 }],
    ['(', 20, { defence: 25 }],
    [']', 30, { defence: 30, attack: 25 }],
    [')', 10, { defence: 25 }],
    ['=', 1, { health: 70 }],
    ['*', 1, { strength: 150, health: 50 }],
  ])('Q7: item %s weighs %i and gives a human %j', (symbol, weight, figures) => {
    const bare = { attack: 30, defence: 20, health: 60, strength: 100 };
    expect(gather(quest([`@${symbol}H`]), 1).player).toMatchObject({ ...bare, ...figures, weight });
  });
});

describe('the land', () => {
  test('Q1: each square holds an enemy, an item or nothing, and the start is empty', () => {
    const { view } = generated({ width: 10, height: 10, enemies: 40, items: 30 });
    const foes = view.entities.filter((it) => it.foe);
    expect([foes.length, view.entities.length]).toEqual([40, 70]);
    expect(new Set([view.player, ...view.entities].map(({ x, y }) => `${x},${y}`)).size).toBe(71);
    expect(new Set(foes.map(({ kind }) => kind))).toEqual(new Set(RACES));
  });

  test('Q1: there is always an enemy, and a full board leaves the start free', () => {
    expect(generated({ width: 2, height: 2, enemies: 0 }).view.foesLeft).toBe(1);
    expect(generated({ width: 2, height: 2, enemies: 100, items: 0 }).view.foesLeft).toBe(3);
    expect(generated({}).view).toMatchObject({
      foesLeft: 48,
      map: { width: 30, height: 20, wraps: false },
    });
  });

  test('Q1: enemies never move or strike first, the player walks off freely, and wounds stay', () => {
    const game = facing('human', 'dwarf');
    game.combat.will(HIT, FAILS, MISS);
    game.act(ATTACK);
    for (const dir of ['w', 'w', 'e', 'e']) expect(attacksIn(game.move(dir))).toEqual([]);
    expect(game.view().entities).toMatchObject([
      { x: 1, health: 40 },
      { x: 2, health: 50 },
    ]);
  });
});

describe('commands and the clock', () => {
  test('Q2: an attack needs an enemy on this square', () => {
    const game = quest(['@H']);
    expect(isRefused(game.act(ATTACK))).toBe(true);
    expect(isRefused(game.act({ type: 'attack', target: game.view().entities[0].id }))).toBe(true);
  });

  test('Q2: look tells of this square, inventory of items and gold, and exit ends the game', () => {
    const game = quest(['@/H']);
    expect(game.act(LOOK).events).toEqual([{ type: 'looked' }]);
    game.move('e');
    expect(game.act(LOOK).events[0].at.kind).toBe('sword');
    game.act(PICKUP);
    expect(game.act({ type: 'inventory' }).events[0]).toMatchObject({
      items: [{ kind: 'sword' }],
      gold: 0,
    });
    expect(game.act({ type: 'exit' })).toMatchObject({ status: 'quit', player: { gold: 0 } });
  });

  test('Q3: it starts by day, and swaps after every fifth command', () => {
    const game = quest(['@H']);
    const phases = [game.view(), ...Array.from({ length: 10 }, () => game.act(LOOK))];
    expect(phases.map(({ phase, phaseEndsIn }) => phase[0] + phaseEndsIn).join(' ')).toBe(
      'd5 d4 d3 d2 d1 n5 n4 n3 n2 n1 d5',
    );
  });

  test.each([
    { type: 'move', dir: 'e' },
    { type: 'move', dir: 'w' },
    PICKUP,
    { type: 'drop', item: 99 },
    ATTACK,
    LOOK,
    { type: 'inventory' },
  ])('Q3: %j counts, refused or not', (action) =>
    expect(quest(['@.H']).act(action).phaseEndsIn).toBe(4),
  );

  test.each([{ type: 'move', dir: 'se' }, WAIT, { type: 'spray' }, { type: 'night', on: false }])(
    'Q3: %j does not count',
    (action) => expect(quest(['@.', '.H']).act(action).phaseEndsIn).toBe(5),
  );
});

describe('an attack', () => {
  test('Q4: rolls the attack chance, and a miss ends it', () => {
    const game = facing('human', 'hobbit');
    game.combat.will(MISS, MISS);
    expect(game.act(ATTACK).entities[0].health).toBe(70);
    expect(game.combat.asked).toEqual(['2/3', '1/3']);
  });

  test.each([
    ['human', 'day', [FAILS], 50],
    ['human', 'day', [DEFENDS], 60],
    ['dwarf', 'day', [DEFENDS], 50],
    ['elf', 'day', [FAILS], 20],
    ['elf', 'day', [DEFENDS], 41],
    ['hobbit', 'day', [DEFENDS, 0], 70],
    ['hobbit', 'day', [DEFENDS, 5], 65],
    ['orc', 'day', [DEFENDS], 45],
    ['orc', 'night', [FAILS], 45],
    ['orc', 'night', [DEFENDS], 51],
  ])('Q4: a human hits the %s by %s, whose dice %j leave it %i', (race, phase, rolls, health) => {
    const game = facing('human', race, phase);
    const neverMisses = race === 'elf' || phase === 'night';
    game.combat.will(HIT, ...rolls, neverMisses ? DEFENDS : MISS);
    expect(game.act(ATTACK).entities[0].health).toBe(health);
  });

  test('Q4: a quarter is rounded down', () => {
    const game = facing('hobbit', 'orc');
    game.combat.will(HIT, DEFENDS, MISS);
    expect(game.act(ATTACK).entities[0].health).toBe(47);
  });

  test('Q4: items count, damage is never below 0, and a hobbit is grazed whatever the attack', () => {
    const game = quest(['@[]O'], { race: 'hobbit' });
    gather(game, 2);
    game.move('e');
    game.combat.will(HIT, FAILS, FAILS, MISS, DEFENDS, 4);
    expect(game.act(ATTACK)).toMatchObject({ entities: [{ health: 50 }], player: { health: 65 } });
    expect(game.act(ATTACK).player.health).toBe(61);
  });

  test('Q4, the worked examples: a day orc deals a hobbit 5, and one with attack 20 deals it 10', () => {
    const content = changed('quest', (it) => (it.creatures.hobbit.fighting.attack = 20));
    const game = facing('hobbit', 'orc', 'day', content);
    game.combat.will(HIT, FAILS, HIT, FAILS);
    expect(game.act(ATTACK)).toMatchObject({
      entities: [{ health: 40 }, {}],
      player: { health: 65 },
    });
  });

  test('Q5: the enemy attacks back after a miss too, in the same phase', () => {
    const game = facing('human', 'orc');
    for (let command = 0; command < 4; command++) game.act(LOOK);
    game.combat.will(MISS, HIT, FAILS);
    expect(game.act(ATTACK)).toMatchObject({ phase: 'night', player: { health: 55 } });
    expect(game.combat.asked).toEqual(['2/3', '1/4', '1/2']);
  });
});

describe('defeat', () => {
  test('Q5, Q6: an enemy at exactly 0 leaves without a blow and pays; the last one wins', () => {
    const game = facing('human', 'elf');
    for (const gold of [10, 20]) {
      game.combat.will(HIT, FAILS, DEFENDS, HIT, FAILS);
      game.act(ATTACK);
      const view = game.act(ATTACK);
      expect(attacksIn(view)).toEqual(['strike true']);
      expect(view).toMatchObject({ status: gold === 20 ? 'won' : 'playing', player: { gold } });
      game.move('e');
    }
  });

  test.each([
    ['day', 10],
    ['night', 25],
  ])('Q6: by %s an orc pays %i', (phase, gold) => {
    const content = changed('quest', (it) => (it.creatures.orc.health = 1));
    const game = facing('elf', 'orc', phase, content);
    game.combat.will(FAILS);
    expect(game.act(ATTACK).player.gold).toBe(gold);
  });

  test('Q6: the player is defeated at exactly 0', () => {
    const game = facing('human', 'elf');
    game.combat.will(MISS, FAILS, MISS, FAILS, MISS, FAILS);
    expect([1, 2, 3].map(() => game.act(ATTACK).status)).toEqual(['playing', 'playing', 'lost']);
    expect(game.view().player).toMatchObject({ health: 0, gold: 0 });
  });
});

describe('carrying', () => {
  test('Q7: the weight may equal the strength, but not exceed it', () => {
    const game = quest(['@[]-H'], { race: 'elf' });
    expect(gather(game, 2).player.weight).toBe(70);
    expect(gather(game, 1).events[0].reason).toBe(
      'Too heavy: you would carry 75 with strength 70.',
    );
  });

  test('Q7, Q8: it is the resulting strength that counts, both ways', () => {
    const game = quest(['@[]*/H'], { race: 'elf' });
    expect(gather(game, 4).player).toMatchObject({ weight: 81, strength: 120 });
    expect(isRefused(drop(game, 'ring-of-strength'))).toBe(true);
  });

  test.each(['/-', '[(', '])'])('Q7: only one of %s can be carried', (pair) => {
    const view = gather(quest([`@${pair}H`]), 2);
    expect(isRefused(view)).toBe(true);
    expect(view.player.inventory).toHaveLength(1);
  });

  test('Q7: any number of rings can', () => {
    expect(gather(quest(['@===*=H']), 5).player).toMatchObject({ health: 90, weight: 5 });
  });

  test('Q8: nothing is dropped on an item or an enemy', () => {
    const game = quest(['@/(H.']);
    gather(game, 1);
    const refusals = [1, 2, 3].map(() => (game.move('e'), isRefused(drop(game, 'sword'))));
    expect(refusals).toEqual([true, true, false]);
    expect(game.view().entities).toContainEqual(expect.objectContaining({ kind: 'sword', x: 4 }));
    expect(game.view().player).toMatchObject({ attack: 30, weight: 0, inventory: [] });
  });

  test.each([
    ['=', 'ring-of-life'],
    ['*', 'ring-of-strength'],
  ])('Q8: dropping %s undoes its effect on health', (symbol, kind) => {
    const game = quest([`@${symbol}H`]);
    gather(game, 1);
    expect(drop(game, kind).player.health).toBe(60);
  });

  test('Q8: a pick-up or a drop that would kill is refused', () => {
    const game = quest(['@=****.*H'], { race: 'elf' });
    expect(gather(game, 5).player.health).toBe(10);
    game.move('e');
    expect(drop(game, 'ring-of-life').events[0].reason).toMatch('would kill you');
    expect(gather(game, 1).events[0].reason).toMatch('would kill you');
  });
});

describe('armed enemies', () => {
  test.each([0, 25, 100])('Q9: with armed at %i, that share carries one item', (armed) => {
    const { view } = generated({ width: 10, height: 10, enemies: 40, items: 0, armed });
    const loads = view.entities.flatMap(({ carrying }) => carrying?.length ?? []);
    expect(loads).toEqual(Array((40 * armed) / 100).fill(1));
  });

  test('Q9: the item counts in the fight and in the pay, and vanishes', () => {
    const content = changed('quest', (it) => {
      it.items = { 'plate-armour': gameContent('quest').items['plate-armour'] };
      it.creatures.human.health = 20;
    });
    const game = scenario('quest', ['@HH'], {
      legend: { H: 'human' },
      options: { race: 'elf', armed: 100 },
      content,
    });
    game.move('e');
    game.combat.will(FAILS, HIT, FAILS, FAILS);
    expect(game.act(ATTACK)).toMatchObject({
      entities: [{ health: 10 }, {}],
      player: { health: 25 },
    });
    expect(game.act(ATTACK)).toMatchObject({ entities: [{ x: 2 }], player: { gold: 30 } });
  });
});

describe('futile fights', () => {
  test('Q10: the game says that a bare hobbit cannot hurt a night orc', () => {
    const game = facing('hobbit', 'orc', 'night');
    game.combat.will(HIT, FAILS, DEFENDS, 0);
    expect(eventsOf(game.act(ATTACK), 'futile')).toMatchObject([{ until: 'day', endless: false }]);
  });

  test('Q10: and that a human in plate with a large shield and another cannot hurt each other', () => {
    const board = { rows: ['@[]H'], legend: QUEST_LEGEND };
    const run = Run.start({ game: 'quest', seed: 'futile', board });
    gather({ act: (action) => run.act(action), move: (dir) => run.act({ type: 'move', dir }) }, 3);
    expect(run.odds(run.view.entities[0].id)).toMatchObject({ win: 0, lose: 0, endless: true });
    expect(eventsOf(run.act(ATTACK), 'futile')).toMatchObject([{ endless: true }]);
  });

  test('Q10: it says nothing after a mere miss', () => {
    const game = facing('human', 'human');
    game.combat.will(MISS, MISS);
    expect(eventsOf(game.act(ATTACK), 'futile')).toEqual([]);
  });
});
