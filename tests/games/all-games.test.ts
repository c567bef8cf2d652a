import fc from 'fast-check';
import { allPoints, DIRECTIONS, distance } from '../../src/core/grid';
import { GAME_IDS, gameContent, gameFacts } from '../../src/run/setup/games';
import { Run } from '../../src/run/run';
import {
  facing,
  isRefused,
  place,
  quest,
  randomPlayer,
  stepsFrom,
  typesOf,
  WAIT,
} from '../support/classics';
import { scenario } from '../support/scenario';

const MAPPED = ['bugs', 'crawl', 'quest'];
const LOOK = { type: 'look' };

const inSight = ({ map }) => allPoints(map.grid).filter(({ x, y }) => map.inSight(x, y));
const wide = (game, options) => {
  const run = Run.start({
    game,
    seed: 'wide',
    options: { width: 30, height: 30, obstacles: false, ...options },
  });
  if (game === 'quest' && options.night) for (let turn = 0; turn < 5; turn++) run.act(LOOK);
  return run;
};

describe('sight', () => {
  test.each(MAPPED)('G1: at night in %s the torch shows a block of 7 by 7', (game) => {
    const run = wide(game, { night: true });
    const squares = inSight(run);
    expect(run.view).toMatchObject({ dark: true, phase: 'night' });
    expect(squares).toHaveLength(49);
    expect(Math.max(...squares.map((at) => distance(run.view.map, at, run.view.player)))).toBe(3);
  });

  test('G1: with night mode off it is never dark, but the clock and the orcs carry on', () => {
    const game = facing('orc', 'human', 'night');
    expect(game.act({ type: 'night', on: false })).toMatchObject({
      dark: false,
      phase: 'night',
      phaseEndsIn: 5,
      player: { attack: 45 },
    });
  });

  test.each(['bugs', 'crawl'])('G1: night mode in %s changes sight alone', (game) => {
    const [dark, lit] = [true, false].map((night) =>
      Run.start({ game, seed: 'same', options: { night } }),
    );
    const choose = randomPlayer('same');
    while (dark.view.status === 'playing') {
      const action = choose(dark.view);
      dark.act(action);
      lit.act(action);
    }
    expect(lit.state().store).toEqual(dark.state().store);
  });

  test.each([
    ['bugs', 900],
    ['crawl', 900],
    ['quest', 19 * 19],
  ])('G2: by day %s shows %i squares of 900', (game, count) => {
    expect(inSight(wide(game, { night: false }))).toHaveLength(count);
  });

  test('G2: the whole board is shown whatever stands on it', () => {
    expect(scenario('bugs', ['@#b'], { options: { night: false } }).view().entities).toHaveLength(
      1,
    );
  });

  test('G3: obstacles block sight, and creatures do not', () => {
    expect(
      scenario('bugs', ['b.#@bbb'])
        .view()
        .entities.map(({ x }) => x),
    ).toEqual([4, 5, 6]);
    expect(
      quest(['H.#@HHH'])
        .view()
        .entities.map(({ x }) => x),
    ).toEqual([4, 5, 6]);
  });

  test('G3: a square within 2 in clear line is in sight', () => {
    expect(scenario('bugs', ['...', '@#b', '.#.']).view().entities).toHaveLength(1);
  });

  test('G3: squares once seen stay known, with whatever cannot move', () => {
    const game = scenario('crawl', ['#ETX@......', '###########'], { options: { night: true } });
    expect(game.view().entities).toHaveLength(3);
    for (let step = 0; step < 3; step++) game.move('e');
    expect(game.view().entities).toEqual([]);
    expect(game.map.remembered().map(({ kind }) => kind)).toEqual(['trap', 'treasure']);
    expect([game.map.tile(1, 0)?.name, game.map.inSight(1, 0)]).toEqual(['ground', false]);
    expect(scenario('bugs', ['@....b']).map.tile(4, 0)).toBeUndefined();
  });

  test('G3: what is out of sight never changes the view or the map', () => {
    const seen = (far) => {
      const game = scenario('bugs', [`@..#${far}`]);
      const views = [
        game.view(),
        game.move('e'),
        game.act({ type: 'spray' }),
        game.act({ type: 'attack', target: 5 }),
      ];
      return JSON.stringify([
        views,
        game.map.remembered(),
        allPoints(game.map.grid).map(({ x, y }) => game.map.tile(x, y)),
      ]);
    };
    expect(seen('b...b.')).toBe(seen('.#b.#b'));
  });

  test('G3: nothing strikes unseen', () => {
    for (let seed = 0; seed < 15; seed++) {
      const run = Run.start({ game: 'bugs', seed: `${seed}`, options: { smart: 6 } });
      while (run.view.status === 'playing') {
        const before = run.view.player.resolve;
        const { events, player } = run.act(WAIT);
        const hits = events.filter((it) => it.type === 'attack' && it.hit);
        expect(before - player.resolve).toBe(hits.length);
      }
    }
  });
});

describe('obstacles', () => {
  test('G4: block a step, but a diagonal needs only its target free', () => {
    const game = scenario('bugs', ['@#.....', '#.....b']);
    expect(typesOf(game.move('e'))).toEqual(['refused']);
    expect(place(game.move('se').player)).toEqual([1, 1]);
  });

  test.each(MAPPED)('G4: in %s they cover about an eighth and cut nothing off', (game) => {
    const { width, height } = gameContent(game).options;
    const side = ({ min }) => fc.integer({ min, max: min + 18 });
    const property = fc.property(side(width), side(height), fc.nat(), (width, height, seed) => {
      const options = {
        width,
        height,
        obstacles: true,
        ...(game === 'crawl' && { traps: 1, enemies: 1 }),
      };
      const { world } = scenario(game, undefined, { options, seed: `${seed}` });
      const isOpen = (at) => world.level.terrain.isOpenAt(at);
      const open = allPoints(world.grid).filter(isOpen).length;
      const reached = stepsFrom(
        world.grid,
        world.player.position,
        world.content.rules.directions,
        isOpen,
      );
      expect(reached.size).toBe(open);
      expect(Math.abs(width * height * (7 / 8) - open)).toBeLessThanOrEqual(2);
      expect([...world.entities.all()].filter((it) => it.position && !isOpen(it.position))).toEqual(
        [],
      );
    });
    fc.assert(property, { seed: 4, numRuns: 40 });
  });
});

test.each([
  ['bugs', true, true],
  ['quest', true, false],
  ['crawl', false, false],
  ['arena', undefined, undefined],
])('G1, G4: by default %s has night mode %s and obstacles %s', (game, night, obstacles) => {
  const { options } = Run.start({ game, seed: '1' }).setup;
  expect([options.night, options.obstacles]).toEqual([night, obstacles]);
});

describe.each(GAME_IDS)('in %s', (game) => {
  const crowded = { bugs: { stupid: 12 }, quest: { enemies: 30, items: 40, armed: 50 } }[game];
  const start = (seed) => Run.start({ game, seed: `${seed}`, options: crowded });
  const saved = (run) => JSON.stringify(run.state());

  /** Plays at random, calling back before each action. */
  function played(seed, actions, before = (run) => run) {
    let run = start(seed);
    const choose = randomPlayer(seed);
    for (let count = 0; count < actions && run.view.status === 'playing'; count++) {
      const action = choose(run.view);
      run = before(run) ?? run;
      run.act(action);
    }
    return run;
  }
  const copyOf = (run) => Run.restore(run.setup, run.content, JSON.parse(saved(run)));
  const forSeeds = (numRuns, check) =>
    fc.assert(
      fc.property(fc.nat(), (seed) => void check(seed)),
      { seed: 5, numRuns },
    );

  test('G5: a seed repeats, also through a reload before every action, and another differs', () => {
    forSeeds(3, (seed) => {
      const whole = saved(played(seed, 30));
      expect(saved(played(seed, 30, copyOf))).toBe(whole);
      expect(saved(played(seed + 1, 30))).not.toBe(whole);
    });
  });

  test('G5: asking for odds, figures and refusals leaves the run and its dice as they were', () => {
    const ask = (run) => {
      for (const { id } of run.view.entities.slice(0, 3)) {
        run.odds(id);
        run.figures(id);
        run.refusal({ type: 'attack', target: id });
      }
    };
    forSeeds(2, (seed) => expect(saved(played(seed, 25, ask))).toBe(saved(played(seed, 25))));
  });

  test('`legal` is exactly what is accepted', () => {
    const check = (run) => {
      const { legal, entities, player, turn } = run.view;
      const ids = [...entities, ...player.inventory, player, { id: 9999 }].map(({ id }) => id);
      const tried = [
        ...DIRECTIONS.map((dir) => ({ type: 'move', dir })),
        ...['wait', 'spray', 'pickup', 'look', 'inventory', 'exit', 'yield'].map((type) => ({
          type,
        })),
        ...ids.flatMap((id) => [
          { type: 'attack', target: id },
          { type: 'spray', target: id },
          { type: 'drop', item: id },
        ]),
        ...[-1, 0, 1, 2, 3].map((index) => ({ type: 'choose', index })),
        ...legal,
      ];
      const texts = (actions) => new Set(actions.map((action) => JSON.stringify(action)));
      expect(texts(tried.filter((action) => run.refusal(action) === undefined))).toEqual(
        texts(legal),
      );
      // And what `refusal` foretells is what happens.
      const action = tried[(turn * 7) % tried.length];
      expect(isRefused(copyOf(run).act(action))).toBe(run.refusal(action) !== undefined);
    };
    forSeeds(3, (seed) => played(seed, 25, check));
  });

  if (gameFacts(game).hasMap) {
    test('B1, C4, Q1: no two creatures share a square, but for the player where that is the rule', () => {
      const check = (run) => {
        const { sharedSquares } = run.content.rules;
        const squares = run
          .state()
          .store.entities.filter((it) => it.stats && it.position && (it.foe || !sharedSquares))
          .map((it) => `${place(it.position)}`);
        expect(new Set(squares).size).toBe(squares.length);
      };
      forSeeds(8, (seed) => played(seed, 50, check));
    });
  }
});
