import fc from 'fast-check';
import { cellOf, samePoint, taxiDistance } from '../../src/core/grid';
import { gameContent } from '../../src/run/setup/games';
import { Run } from '../../src/run/run';
import { isRefused, place, stepsFrom, WAIT } from '../support/classics';
import { scenario } from '../support/scenario';

const dungeon = (rows, options = {}) => scenario('crawl', rows, { options });
const generated = (options, seed = 'dungeon') => Run.start({ game: 'crawl', seed, options });
const all = (view, kind) => view.entities.filter((it) => it.kind === kind);

function safeSteps({ view, map }) {
  const traps = new Set(all(view, 'trap').map((trap) => cellOf(view.map, trap)));
  const isSafe = (at) => !map.tile(at.x, at.y).blocksWalking && !traps.has(cellOf(view.map, at));
  const [treasure] = all(view, 'treasure');
  return stepsFrom(view.map, view.player, 4, isSafe).get(cellOf(view.map, treasure));
}

test('C1: a board holds a player, a treasure, traps and enemies, each on its own square', () => {
  const { view } = generated({});
  expect(view.map).toEqual({ width: 20, height: 6, wraps: true });
  expect(['treasure', 'trap', 'enemy'].map((kind) => all(view, kind).length)).toEqual([1, 12, 6]);
  expect(new Set([view.player, ...view.entities].map((it) => `${place(it)}`)).size).toBe(20);
  expect(generated({}, 'another').view.entities).not.toEqual(view.entities);
  expect(generated({ traps: 0, enemies: 0 }).view.entities).toHaveLength(1);
  expect(Object.values(gameContent('crawl').presets).map(Object.values)).toEqual([
    [7, 3],
    [12, 6],
    [20, 10],
  ]);
});

test('C2: the player moves in four directions and cannot wait', () => {
  const game = dungeon(['...', '.@.', '..X']);
  expect(game.view().legal.map((action) => action.dir)).toEqual(['n', 'e', 's', 'w']);
  for (const view of [game.move('ne'), game.act(WAIT)]) {
    expect(isRefused(view)).toBe(true);
    expect(view.turn).toBe(0);
  }
});

test('C2: the board is a torus for the player', () => {
  const game = dungeon(['@...', '.X..', '....']);
  expect(['w', 'n', 'e', 's'].map((dir) => place(game.move(dir).player))).toEqual([
    [3, 0],
    [3, 2],
    [0, 2],
    [0, 0],
  ]);
});

test('C2: and for enemies, and the torch', () => {
  const game = dungeon(['ET.@.X..', '########']);
  expect(place(all(game.move('e'), 'enemy')[0])).toEqual([7, 0]);
  const { entities } = dungeon(['@......TX..'], { night: true }).view();
  expect(entities.map(({ kind }) => kind)).toEqual(['treasure']);
});

test('C3: stepping on the treasure wins, before enemies move', () => {
  const view = dungeon(['@XE#', '####']).move('e');
  expect(view.status).toBe('won');
  expect(place(all(view, 'enemy')[0])).toEqual([2, 0]);
});

test.each([
  ['trap', '@TX'],
  ['enemy', '@EX'],
])('C3: stepping on the %s loses', (by, row) => {
  expect(dungeon([row]).move('e')).toMatchObject({ status: 'lost', ending: { by } });
});

test('C4: an enemy steps uniformly among the directions open to it', () => {
  const ends = [0, 1, 2, 3].map((way) => {
    const game = dungeon(['@....', '...E.', 'X....']);
    game.behaviour.will(way);
    const [enemy] = all(game.move('e'), 'enemy');
    expect(game.behaviour.asked).toEqual(['0..3']);
    return place(enemy);
  });
  expect(ends.sort()).toEqual([
    [2, 1],
    [3, 0],
    [3, 2],
    [4, 1],
  ]);
});

test('C4: traps, the treasure, obstacles and other enemies are closed, and then it stays', () => {
  const game = dungeon(['@.#T##', '..XEE#', '..####']);
  expect(all(game.move('e'), 'enemy').map(place)).toEqual([
    [3, 1],
    [4, 1],
  ]);
});

test('C4: an enemy that steps on the player ends the game', () => {
  const view = dungeon(['@.EX', '####']).move('e');
  expect(view).toMatchObject({ status: 'lost', ending: { by: 'enemy' } });
});

const sizes = fc.record({
  width: fc.integer({ min: 3, max: 24 }),
  height: fc.integer({ min: 3, max: 12 }),
  obstacles: fc.boolean(),
});

test('C5: a trap-free route exists, of 10 steps or more, and enemies start 3 away, where they can', () => {
  const property = fc.property(sizes, fc.nat(40), fc.nat(), (size, density, seed) => {
    const { width, height } = size;
    const traps = Math.floor((width * height * density) / 100);
    const enemies = Math.floor((width * height) / 20);
    const run = generated({ ...size, traps, enemies }, `${seed}`);
    const furthest = Math.floor(width / 2) + Math.floor(height / 2);
    expect(safeSteps(run)).toBeGreaterThanOrEqual(Math.min(10, furthest));
    expect(all(run.view, 'trap')).toHaveLength(traps);
    const gaps = all(run.view, 'enemy').map((it) =>
      taxiDistance(run.view.map, it, run.view.player),
    );
    expect(gaps).toHaveLength(enemies);
    if (width * height >= 30) expect(Math.min(...gaps)).toBeGreaterThanOrEqual(3);
  });
  fc.assert(property, { seed: 5, numRuns: 120 });
});

test.each([
  ['traps', 'enemies'],
  ['enemies', 'traps'],
])('C5: too many %s are refused, naming the most that fit', (count, other) => {
  const property = fc.property(sizes, fc.nat(3), fc.nat(), (size, others, seed) => {
    const start = (number) => generated({ ...size, [other]: others, [count]: number }, `${seed}`);
    let most;
    try {
      start(1000);
    } catch ({ message }) {
      most = Number(/the most is (\d+)/.exec(message)[1]);
    }
    expect(() => start(most + 1)).toThrow(most < others ? 'the most is' : `the most is ${most}`);
    const run = start(most);
    expect(run.view.entities).toHaveLength(most + others + 1);
    expect(run.view.entities.some((it) => samePoint(it, run.view.player))).toBe(false);
    expect(safeSteps(run)).toBeGreaterThan(0);
  });
  fc.assert(property, { seed: 5, numRuns: 60 });
});
