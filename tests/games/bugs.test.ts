import { DIRECTIONS, distance, OFFSETS } from '../../src/core/grid';
import { gameContent } from '../../src/run/setup/games';
import { Run } from '../../src/run/run';
import {
  attacksIn,
  changed,
  HIT,
  isRefused,
  MISS,
  place,
  typesOf,
  WAIT,
} from '../support/classics';
import { eventsOf, scenario } from '../support/scenario';

const town = (rows, options = {}) =>
  scenario('bugs', rows, { options: { night: false, ...options } });

// Here `B` strikes whenever it can and `b` never does, and neither moves.
const rooted = changed('bugs', ({ creatures }) => {
  creatures['smart-bug'].behaviour = [{ do: 'strike' }];
  creatures['stupid-bug'].behaviour = [];
});

function still(rows) {
  const game = scenario('bugs', rows, { options: { night: false }, content: rooted });
  const aim = (type, index = 0) => game.act({ type, target: game.view().entities[index].id });
  /** Waits out the player's turn. */
  const pass = () => (game.view().actionsLeft === 2 && game.act(WAIT), game.act(WAIT));
  return { ...game, aim, pass, mist: () => game.act({ type: 'spray' }) };
}

const [NO_LAUGH, NO_BLUFF, BLUFF] = [false, false, true];

describe('moving and turns', () => {
  test.each(DIRECTIONS)('B1: the player steps %s', (dir) => {
    const { player } = still(['...b', '.@..', '....']).move(dir);
    expect(place(player)).toEqual([1 + OFFSETS[dir].x, 1 + OFFSETS[dir].y]);
  });

  test('B1, B2: edges do not wrap, and a refused action costs nothing', () => {
    const view = still(['@..b']).move('w');
    expect(isRefused(view)).toBe(true);
    expect(view).toMatchObject({ actionsLeft: 2, turn: 0, player: { x: 0 } });
  });

  test('B1: a bug does not step onto another', () => {
    const game = town(['@#bb']);
    for (let turn = 0; turn < 6; turn++)
      expect(game.act(WAIT).entities.map(place)).toEqual([
        [2, 0],
        [3, 0],
      ]);
  });

  test('B2: a step, an attack and a wait are one action each; then each bug takes two', () => {
    const game = still(['@.B', '..B']);
    expect(game.act(WAIT)).toMatchObject({ actionsLeft: 1, turn: 0 });
    game.combat.will(MISS, MISS, MISS, MISS);
    const view = game.move('s');
    const [first, second] = view.entities.map(({ id }) => id);
    expect(eventsOf(view, 'attack').map(({ by }) => by)).toEqual([first, first, second, second]);
    expect(view).toMatchObject({ actionsLeft: 2, turn: 1 });
    game.combat.will(MISS);
    expect(game.aim('spray').actionsLeft).toBe(1);
  });
});

describe('the end', () => {
  test('B3: the player has 5 Resolve, and flees at 0', () => {
    const game = still(['@B']);
    expect(game.view().player.resolve).toBe(5);
    for (const left of [4, 3, 2, 1]) {
      game.combat.will(HIT, 1, 0, MISS);
      expect(game.pass()).toMatchObject({ status: 'playing', player: { resolve: left } });
    }
    game.combat.will(HIT, 1);
    expect(game.pass()).toMatchObject({ status: 'lost', ending: { how: 'fled' }, legal: [] });
  });

  test('B3: squashing the last bug wins', () => {
    const game = still(['b@b']);
    game.combat.will(HIT, HIT);
    expect(game.move('e').status).toBe('playing');
    expect(game.move('w').status).toBe('won');
  });
});

describe('the stomp', () => {
  test('B4: kills 60% of the time, by moving into the bug or by name, from where the player is', () => {
    const game = still(['@b.b']);
    game.combat.will(MISS, HIT);
    expect(game.move('e').entities).toHaveLength(2);
    const view = game.aim('attack');
    expect(view.entities).toHaveLength(1);
    expect(place(view.player)).toEqual([0, 0]);
    expect(game.combat.asked).toEqual(['60/100', '60/100']);
  });

  test('B4: kills a stunned bug 90% of the time', () => {
    const game = still(['@b']);
    game.combat.will(HIT, HIT);
    game.aim('spray');
    game.aim('attack');
    expect(game.combat.asked).toEqual(['68/100', '90/100']);
  });

  test('B4: needs an adjacent bug', () => {
    expect(isRefused(still(['@.b']).aim('attack'))).toBe(true);
  });
});

describe('RAID', () => {
  test('B5: never runs out, and rolls 68% once', () => {
    const game = still(['@.b']);
    game.combat.will(...Array(40).fill(MISS));
    for (let spray = 0; spray < 40; spray++)
      expect(attacksIn(game.aim('spray'))).toEqual(['raid false']);
    expect(game.combat.asked).toEqual(Array(40).fill('68/100'));
  });

  test.each([[['@..b']], [['@#b', '.#.']]])('B5: cannot be aimed at the bug in %j', (rows) => {
    expect(isRefused(still(rows).aim('spray'))).toBe(true);
  });

  test('B5: an aimed hit stuns, and wastes the next Flying attack, keeping the mist', () => {
    const game = still(['@.B']);
    game.combat.will(HIT);
    expect(game.aim('spray').entities[0].stunned).toBe(true);
    expect(attacksIn(game.mist())).toEqual([]);
    game.combat.will(HIT);
    // The wasted action rolls nothing; the mist is there for the second.
    expect(typesOf(game.pass())).toEqual(['waited', 'fizzled', 'attack', 'stunned']);
    expect(game.combat.asked).toEqual(['68/100', '68/100']);
  });

  test('B5: the Flying attack is stopped whenever it comes, and a Leg Crawl is not', () => {
    const game = still(['.@B']);
    game.combat.will(HIT, MISS, MISS, MISS);
    game.aim('spray');
    game.pass();
    expect(attacksIn(game.pass())).toEqual(['leg-crawl false', 'leg-crawl false']);
    game.move('w');
    expect(attacksIn(game.pass())).toEqual(['flying false']);
  });

  test('B5: a mist waits for a Flying attack, and a second is refused', () => {
    const game = still(['@B']);
    expect(game.mist().player.mist).toBe(true);
    expect(isRefused(game.mist())).toBe(true);
    game.combat.will(MISS, MISS);
    expect(game.pass().player.mist).toBe(true);
    expect(game.combat.asked).toEqual(['72/100', '72/100']);
  });

  test('B5, B8: a mist that hits stops the attack and ends the turn of the bug', () => {
    const game = still(['@..B']);
    game.mist();
    game.combat.will(HIT);
    const view = game.move('e');
    expect(attacksIn(view)).toEqual(['raid true']);
    expect(view).toMatchObject({
      player: { mist: false, resolve: 5 },
      entities: [{ stunned: true }],
    });
    expect(attacksIn(game.pass())).toEqual([]);
    game.combat.will(MISS, MISS);
    expect(attacksIn(game.pass())).toEqual(['flying false', 'flying false']);
  });

  test('B5: a mist that misses is spent, and the attack is rolled as usual', () => {
    const game = still(['@.B']);
    game.mist();
    game.combat.will(MISS, MISS, MISS);
    expect(game.pass().player.mist).toBe(false);
    expect(game.combat.asked).toEqual(['68/100', '80/100', '80/100']);
  });
});

describe('the Leg Crawl Assault', () => {
  const field = (middle) => [
    ...Array(5).fill('.'.repeat(11)),
    middle,
    ...Array(5).fill('.'.repeat(11)),
  ];

  test('B6: 72%, costs 1 Resolve, and the player runs 1 to 5 squares away from the bug', () => {
    const ends = [0, 1, 2].map((way) => {
      const game = still(field('....B@.....'));
      game.combat.will(HIT, 4, way);
      const { player } = game.pass();
      expect(game.combat.asked).toEqual(['72/100', '1..5', '0..2']);
      expect(player.resolve).toBe(4);
      return place(player);
    });
    expect(ends.sort()).toEqual([
      [9, 1],
      [9, 5],
      [9, 9],
    ]);
  });

  test('B6: five directions lead further from a diagonal bug', () => {
    const ends = [0, 1, 2, 3, 4].map((way) => {
      const game = still(field('.....@.....').with(4, '....B......'));
      game.combat.will(HIT, 3, way);
      return place(game.pass().player);
    });
    expect(ends.sort()).toEqual([
      [2, 8],
      [5, 8],
      [8, 2],
      [8, 5],
      [8, 8],
    ]);
  });

  test.each([
    ['an edge', 'B@..'],
    ['an obstacle', 'B@..#...'],
    ['a bug', 'B@..b...'],
  ])('B6: %s ends the run early', (_, row) => {
    const game = still([row]);
    game.combat.will(HIT, 5, 1);
    expect(place(game.pass().player)).toEqual([3, 0]);
  });
});

describe('Flying Wings of Death', () => {
  test('B7: 80% from 2 squares; it costs 1 Resolve and a turn, and the bug stays put', () => {
    const game = still(['@.B']);
    game.combat.will(HIT, MISS, MISS, MISS);
    const view = game.pass();
    expect(game.combat.asked).toEqual(Array(4).fill('80/100'));
    expect(view).toMatchObject({ turn: 2, actionsLeft: 2, player: { resolve: 4, x: 0 } });
    expect(place(view.entities[0])).toEqual([2, 0]);
  });

  test.each([
    [0, ['@..B']],
    [0, ['.#.', '@#B', '.#.']],
    [2, ['.#.', '@#B', '...']],
    [0, ['@..', '.#.', '..B']],
    [2, ['@##', '#.#', '##B']],
    [2, ['@#.', '..B']],
    [0, ['@#.', '.#B']],
  ])('B7, G4: the bug flies %i times in %j', (times, rows) => {
    const game = still(rows);
    game.combat.will(MISS, MISS);
    expect(attacksIn(game.pass())).toHaveLength(times);
  });
});

describe('stuns', () => {
  test('B8: a bug loses its next turn and recovers as that ends, however often it was stunned', () => {
    const game = still(['@B']);
    game.combat.will(HIT, HIT);
    game.aim('spray');
    const view = game.aim('spray');
    expect(attacksIn(view)).toEqual(['raid true']);
    expect(view.entities[0].stunned).toBe(false);
    game.combat.will(MISS, MISS);
    expect(attacksIn(game.pass())).toHaveLength(2);
  });

  test('B8: nobody loses two turns running, though each hit costs Resolve', () => {
    const game = still(['@.B']);
    game.combat.will(HIT, HIT, HIT, MISS);
    const view = game.pass();
    expect(eventsOf(view, 'lost-turn')).toHaveLength(1);
    expect(view).toMatchObject({ turn: 2, actionsLeft: 2, player: { resolve: 2 } });
  });

  test('B8: a player who has had a turn can be stunned again', () => {
    const game = still(['@.B']);
    for (const turn of [2, 4]) {
      game.combat.will(HIT, MISS, MISS, MISS);
      expect(game.pass().turn).toBe(turn);
    }
  });
});

describe('the two kinds of bug', () => {
  const pass = (game) => (game.act(WAIT), game.act(WAIT));

  test('B9: a stupid bug steps at random, among all eight ways', () => {
    const game = town(['@........', '.........', '......b..', '.........', '.........']);
    game.behaviour.will(2, 4);
    expect(place(pass(game).entities[0])).toEqual([7, 3]);
    expect(game.behaviour.asked).toEqual(['0..7', '0..7']);
  });

  test('B9: in range, each of its actions is an attack half the time', () => {
    const game = town(['@b.']);
    game.behaviour.will(true, false);
    game.combat.will(MISS);
    const view = pass(game);
    expect(attacksIn(view)).toEqual(['leg-crawl false']);
    expect(view.entities[0].x).toBe(2);
    expect(game.behaviour.asked).toEqual(['50/100', '50/100']);
  });

  test('B10: a smart bug takes a shortest path round obstacles, in the dark', () => {
    const game = town(['@....#B', '.....#.', '.....#.', '.......'], { night: true });
    game.behaviour.will(NO_LAUGH, NO_BLUFF);
    pass(game);
    expect(game.world.entities.having('foe').map((bug) => place(bug.position))).toEqual([[6, 2]]);
  });

  test('B10: it strikes at the first chance', () => {
    const game = town(['@..B']);
    game.behaviour.will(NO_LAUGH, NO_BLUFF);
    game.combat.will(MISS);
    const view = pass(game);
    expect(attacksIn(view)).toEqual(['flying false']);
    expect(view.entities[0].x).toBe(2);
  });

  test('B10: on 25% of turns it acts as a stupid bug does, for the whole turn', () => {
    const game = town(['@B..']);
    game.behaviour.will(NO_LAUGH, BLUFF, false, false, 0);
    expect(attacksIn(pass(game))).toEqual([]);
    expect(game.behaviour.asked.slice(1)).toEqual(['25/100', '50/100', '50/100', '0..1']);
  });

  test('B10: both kinds look alike until squashed, unless revealed', () => {
    const kinds = (game) => game.view().entities.map(({ kind }) => kind);
    expect(kinds(town(['b@B'], { reveal: true }))).toEqual(['stupid-bug', 'smart-bug']);
    const game = town(['b@B']);
    expect(game.view()).toEqual(town(['B@b']).view());
    expect(kinds(game)).toEqual(['bug', 'bug']);
    game.combat.will(HIT);
    expect(eventsOf(game.move('e'), 'fell')[0].who.kind).toBe('smart-bug');
  });

  test('B10: ids do not tell the kinds apart', () => {
    const orders = new Set();
    for (let seed = 0; seed < 40; seed++) {
      const options = { reveal: true, night: false };
      const { view } = Run.start({ game: 'bugs', seed: `${seed}`, options });
      orders.add(view.entities.map(({ kind }) => kind).join());
    }
    expect(orders.size).toBe(6);
  });

  test.each([true, false])('B10: it laughs at the torch only at night (%s)', (night) => {
    const game = town(['@......B'], { night });
    game.behaviour.will(true, NO_BLUFF);
    expect(typesOf(pass(game)).includes('laugh')).toBe(night);
  });
});

describe('the town', () => {
  test.each([
    [18, 18],
    [19, 31],
  ])('B11: in %i by %i the player is in the middle, and bugs 5 away', (width, height) => {
    const options = { width, height, stupid: 60, smart: 40, night: false };
    const { view } = Run.start({ game: 'bugs', seed: 'town', options });
    expect(place(view.player)).toEqual([Math.floor(width / 2), Math.floor(height / 2)]);
    expect(view.entities).toHaveLength(100);
    expect(Math.min(...view.entities.map((bug) => distance(view.map, bug, view.player)))).toBe(5);
  });

  test('has the options and presets of the rules', () => {
    const start = (options) => Run.start({ game: 'bugs', seed: '1', options });
    expect(start({}).setup.options).toMatchObject({
      width: 18,
      height: 18,
      stupid: 2,
      smart: 2,
      reveal: false,
    });
    expect(() => start({ width: 17 })).toThrow('18 to 200');
    expect(() => start({ stupid: 0, smart: 0 })).toThrow('at least one bug');
    expect(Object.values(gameContent('bugs').presets).map(Object.values)).toEqual([
      [1, 1],
      [2, 2],
      [4, 3],
    ]);
  });
});
