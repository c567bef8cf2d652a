import { allPoints, distance } from '../../../src/core/grid';
import { SeededDice } from '../../../src/core/seeded-dice';
import { drawPlan, generateFloor } from '../../../src/games/descent/generate';
import { gameContent } from '../../../src/run/setup/games';

const content = gameContent('descent');
const { floors } = content.campaign;
const SEEDS = ['1', '2', '3', '4', '5', '6'];
const drawn = (depth, seed, obstacles = true, from = content) =>
  generateFloor(from, { obstacles, difficulty: 'normal' }, new SeededDice(seed), depth);
const squaresOf = ({ terrain }, test) =>
  allPoints(terrain.grid).filter((at) => test(terrain.tileAt(at)));

test.each(floors.map((floor, index) => [floor.name, floor, index + 1]))(
  '%s differs from seed to seed',
  (_, floor, depth) => {
    const [first, ...others] = SEEDS.map((seed) => {
      const drawing = { tiles: content.tiles, dice: new SeededDice(seed), obstacles: false };
      return drawPlan(content, drawing, { ...floor, setPieces: undefined }, depth).terrain.symbols;
    });
    for (const other of others)
      expect(other.filter((it, cell) => it !== first[cell]).length).toBeGreaterThan(40);
  },
);

test.each([
  [6, 'Queen'],
  [8, 'Balrog'],
])('floor %i has pillars for the fight with the %s', (depth) => {
  for (let seed = 0; seed < 40; seed++) {
    const pillars = squaresOf(drawn(depth, `${seed}`), ({ name }) => name.endsWith('pillar'));
    expect(pillars.length).toBeGreaterThanOrEqual(4);
  }
});

test('without obstacles there are no houses, trees, barrels or rubble', () => {
  const isObstacle = ({ name }) =>
    /house|^tree|barrel|rubble|strongbox|stalagmite|pillar/.test(name);
  floors.forEach((_, index) => {
    for (const seed of SEEDS.slice(0, 3)) {
      expect(squaresOf(drawn(index + 1, seed), isObstacle).length).toBeGreaterThan(0);
      expect(squaresOf(drawn(index + 1, seed, false), isObstacle)).toEqual([]);
    }
  });
});

test.each([
  ['obstacles', 2, 'barrel'],
  ['banks', 3, 'deep water'],
  ['walls', 5, 'rock'],
])('a patch that asks for %s lies beside them', (where, depth, tile) => {
  const patches = [{ kind: 'ash', count: [5, 5], size: [1, 1], where }];
  const campaign = { ...content.campaign, floors: floors.map((it) => ({ ...it, patches })) };
  const floor = drawn(depth, '1', true, { ...content, campaign });
  const tiles = squaresOf(floor, ({ name }) => name === tile);
  const gaps = floor.placements
    .filter(({ kind }) => kind === 'ash')
    .map(({ at }) => Math.min(...tiles.map((it) => distance(floor.terrain.grid, it, at))));
  expect(gaps).toEqual([1, 1, 1, 1, 1]);
});
