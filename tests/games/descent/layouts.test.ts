import { allPoints, distance } from '../../../src/core/grid';
import { SeededDice } from '../../../src/core/seeded-dice';
import { generateFloor } from '../../../src/games/descent/generate';
import { floorsAt } from '../../../src/games/descent/route';
import { gameContent } from '../../../src/run/setup/games';

const content = gameContent('descent');
const { floors } = content.campaign;
const SEEDS = ['1', '2', '3', '4', '5', '6'];
const drawn = (depth, seed, obstacles = true, from = content) =>
  generateFloor(from, { obstacles, difficulty: 'normal' }, new SeededDice(seed), depth);
const squaresOf = ({ terrain }, test) =>
  allPoints(terrain.grid).filter((at) => test(terrain.tileAt(at)));

describe.each(
  floors.flatMap((_, index) => floorsAt(content, index + 1).map((it) => [it.name, it, index + 1])),
)('%s', (name, floor, depth) => {
  const drawings = SEEDS.map((seed, index) =>
    generateFloor(
      content,
      { obstacles: index % 2 === 0, difficulty: 'normal' },
      new SeededDice(seed),
      depth,
      { floor: name },
    ),
  );

  test('fits 23 by 20, and differs from seed to seed', () => {
    const [first, ...others] = drawings.map(({ terrain }) => terrain);
    expect([first.grid.width <= 23, first.grid.height <= 20]).toEqual([true, true]);
    for (const { symbols } of others)
      expect(symbols.filter((it, cell) => it !== first.symbols[cell]).length).toBeGreaterThan(10);
  });

  test("has its fights, from three groups or more, out of each other's notice", () => {
    expect(floor.groups.length).toBeGreaterThanOrEqual(3);
    for (const { terrain, placements } of drawings) {
      const foes = placements.filter(({ kind }) => content.creatures[kind]);
      expect(new Set(foes.map(({ group }) => group)).size).toBe(floor.fights ?? 2);
      const gaps = foes.flatMap((one) =>
        foes.flatMap((it) => (it.group === one.group ? [] : distance(terrain.grid, one.at, it.at))),
      );
      expect(Math.min(...gaps)).toBeGreaterThan(3);
    }
  });

  if (depth < 7)
    test('has its stairs apart, and a guard at the richer', () => {
      for (const { terrain, placements } of drawings) {
        const stairs = placements.filter(({ kind }) => kind === 'stairs');
        const isRich = ({ leadsTo }) => content.campaign.rewards[leadsTo.reward].guarded;
        const [rich, open] = [stairs.find(isRich), stairs.find((it) => !isRich(it))];
        const ranges = placements.flatMap(({ kind, at }) =>
          content.creatures[kind] ? distance(terrain.grid, at, rich.at) : [],
        );
        expect(distance(terrain.grid, rich.at, open.at)).toBeGreaterThanOrEqual(6);
        expect(Math.min(...ranges)).toBeLessThanOrEqual(5);
      }
    });
});

test.each([
  [6, 'Queen'],
  [8, 'Balrog'],
])('floor %i has pillars for the fight with the %s', (depth) => {
  for (let seed = 0; seed < 15; seed++) {
    const pillars = squaresOf(drawn(depth, `${seed}`), ({ name }) => name.endsWith('pillar'));
    expect(pillars.length).toBeGreaterThanOrEqual(3);
  }
});

test('without obstacles there are no houses, trees, barrels or rubble', () => {
  const isObstacle = ({ name }) =>
    /house|^tree|barrel|rubble|strongbox|stalagmite|pillar/.test(name);
  floors.forEach((_, index) => {
    expect(SEEDS.some((seed) => squaresOf(drawn(index + 1, seed), isObstacle).length > 0)).toBe(
      true,
    );
    for (const seed of SEEDS.slice(0, 3)) {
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
