import { readdirSync, readFileSync } from 'node:fs';
import { assetPath } from '../../../src/platform/node/assets';
import { layOut } from '../../../src/content/board';
import { parseBoardFile } from '../../../src/content/board/file';
import { DistanceField } from '../../../src/core/distance-field';
import { bearing, CARDINALS, cellOf, neighbour, samePoint } from '../../../src/core/grid';
import { SeededDice } from '../../../src/core/seeded-dice';
import { generateFloor } from '../../../src/games/descent/generate';
import { floorsAt } from '../../../src/games/descent/route';
import { isFixture } from '../../../src/games/descent/generate/draft';
import { oriented, ORIENTATIONS } from '../../../src/games/descent/drawing/transform';
import { gameContent } from '../../../src/run/setup/games';
import { board, wounds } from '../../support/board';

const content = gameContent('descent');
const { setPieces } = content.campaign;
const isPrize = ({ kind }) =>
  content.items[kind] ?? content.features[kind]?.use ?? content.features[kind]?.collected;

test('each is in a board file, and every depth but the last has three', () => {
  const folder = ['games', 'descent', 'set-pieces'];
  const files = readdirSync(assetPath(...folder));
  expect(files.sort()).toEqual(
    Object.keys(setPieces)
      .map((id) => `${id}.txt`)
      .sort(),
  );
  for (const file of files) {
    const text = readFileSync(assetPath(...folder, file), 'utf8');
    expect(parseBoardFile(file, text, content, (it) => layOut(it, content, [])).title).toBeTruthy();
  }
  for (let depth = 1; depth <= 7; depth++) {
    const fitting = Object.values(setPieces).filter(
      ({ depths }) => depths[0] <= depth && depth <= depths[1],
    );
    expect(fitting.length).toBeGreaterThanOrEqual(3);
  }
});

/** Walks to a square by real moves, round traps, and fights whatever is beside it on the way. */
function reach(game, goal) {
  const { world, player } = game;
  const { grid, level } = world;
  for (let left = 150; left > 0 && !samePoint(player.position, goal); left--) {
    const isOpen = (cell) =>
      level.terrain.isOpen(cell) &&
      !level.occupants
        .at(cell)
        .some(({ kind }) => content.features[kind] && isFixture(content, kind));
    const steps = new DistanceField(grid, CARDINALS, isOpen).from([cellOf(grid, goal)]);
    const stepsTo = (at) => (isOpen(cellOf(grid, at)) ? steps.stepsTo(cellOf(grid, at)) : Infinity);
    const [next] = CARDINALS.flatMap((it) => neighbour(grid, player.position, it) ?? []).sort(
      (a, b) => stepsTo(a) - stepsTo(b),
    );
    const blow = game.view().legal.find(({ type }) => type === 'attack');
    game.act(blow ?? { type: 'move', dir: bearing(grid, player.position, next) });
  }
  return samePoint(player.position, goal);
}

test.each(Object.entries(setPieces))(
  '%s yields every prize in every turning',
  (_, { rows, legend }) => {
    const layouts = new Set();
    for (let turning = 0; turning < ORIENTATIONS; turning++) {
      const drawn = oriented(rows, turning);
      if (layouts.has(drawn.join())) continue;
      layouts.add(drawn.join());
      const game = board(drawn, { legend, items: ['sword'] });
      Object.assign(game.player.stats, {
        health: 999,
        maxHealth: 999,
        resolve: 99,
        maxResolve: 99,
      });
      const prizes = [...game.world.entities.all()]
        .filter((it) => it.position && isPrize(it))
        .map((it) => it.position);
      expect(prizes.length).toBeGreaterThan(0);
      expect(prizes.filter((at) => !reach(game, at))).toEqual([]);
    }
    expect(layouts.size).toBeGreaterThanOrEqual(2);
  },
);

test('every floor that asks for a set piece can find room for one, in place of a group', () => {
  const mine = { depths: [1, 8], rows: ['.....', '@.R..', '.....'], legend: { R: 'balrog' } };
  const rules = { ...content, campaign: { ...content.campaign, setPieces: { mine } } };
  const options = { obstacles: true, difficulty: 'normal' };
  for (let depth = 1; depth <= 7; depth++) {
    for (const { name } of floorsAt(content, depth).filter((it) => it.setPieces)) {
      let foes = [];
      for (let seed = 0; seed < 50 && !foes.some(({ kind }) => kind === 'balrog'); seed++)
        foes = generateFloor(rules, options, new SeededDice(`${seed}`), depth, {
          floor: name,
        }).placements.filter(({ kind }) => content.creatures[kind]);
      expect(foes.map(({ kind }) => kind)).toContain('balrog');
      expect([name, new Set(foes.map(({ group }) => group)).size]).toEqual([name, 2]);
    }
  }
});

describe('a creature that waits', () => {
  const waiting = (rows, kind) => {
    const game = board(rows, { legend: { e: 'egg' }, items: ['doughnut'] });
    game.one(kind).behaviour.waiting = true;
    return game;
  };

  test('keeps its place until the player is near and in view', () => {
    const game = waiting(['@...B'], 'smart-bug');
    expect(game.pass(3).entities[0].statuses).toEqual(['waiting']);
    expect(game.one('smart-bug').position.x).toBe(4);
    game.move('e');
    game.pass();
    expect(game.one('smart-bug').position.x).toBeLessThan(4);
  });

  test('does not hatch behind a wall', () => {
    const game = waiting(['@#e..'], 'egg');
    game.pass(15);
    expect(game.all('nymph')).toEqual([]);
  });

  test('can be lured out by a thrown torch', () => {
    const game = waiting(['@......H'], 'looter');
    game.throw('torch', 3, 0);
    game.pass();
    expect(game.one('looter').position.x).toBeLessThan(7);
  });
});

function standingOn(kind, rows = ['@U..', '....']) {
  const game = board(rows, { legend: { U: kind } });
  game.move('e');
  return game;
}
const use = (game) => game.act({ type: 'interact' });

test('a shrine trades fuel for a boon, once, and the player stays on the floor', () => {
  const game = standingOn('shrine');
  const { fuel } = game.player;
  const { choices } = use(game);
  expect(choices.map(({ type }) => type)).toEqual(['boon', 'boon', 'boon', 'leave']);
  const view = game.act(game.view().legal.find(({ type }) => type === 'choose'));
  expect(view.player.boons).toEqual([choices[0].kind]);
  expect([view.ending, game.player.fuel, game.all('shrine')]).toEqual([undefined, fuel - 30, []]);
});

test.each([
  ['shrine', (player) => (player.fuel = 29), 'The shrine needs 30 fuel.'],
  ['altar', (player) => (player.stats.health = 15), 'The red altar would take your last Health.'],
])('the %s refuses whoever cannot pay', (kind, impoverish, refusal) => {
  const game = standingOn(kind);
  impoverish(game.player);
  expect(JSON.stringify(use(game).events)).toContain(refusal);
  expect(game.all(kind)).toHaveLength(1);
});

test.each([
  ['altar', ({ player }) => [wounds(player), player.stats.attackBonus], [15, 2]],
  ['cask', (game) => game.ground(), ['ooo.', 'ooo.']],
])('the %s gives and takes', (kind, result, expected) => {
  const game = standingOn(kind);
  use(game);
  expect(result(game)).toEqual(expected);
});

describe.each([
  ['cage', 'freed-dwarf'],
  ['kennel', 'hound'],
])('from the %s, the %s', (feature, kind) => {
  test('follows, trades places, and is no target', () => {
    const game = standingOn(feature, ['@U.........']);
    use(game);
    for (let step = 0; step < 8; step++) game.move('e');
    const { entities, legal } = game.pass(2);
    expect(game.one(kind).position.x).toBe(7);
    expect(entities.find((it) => it.kind === kind).foe).toBeUndefined();
    expect(legal.some(({ type }) => type === 'attack')).toBe(false);
    game.move('w');
    game.pass();
    game.move('w');
    expect([game.player.position.x, game.one(kind).position.x]).toEqual([7, 8]);
  });

  test('fights, is fought, and earns the player the bounty', () => {
    const raider = {
      ...content.creatures.raider,
      perks: { immune: ['stunned'] },
      attacks: ['strike'],
      behaviour: [{ do: 'strike' }],
    };
    const rules = { ...content, creatures: { ...content.creatures, raider } };
    const game = board(['@.WOF#'], { legend: { F: kind, O: 'raider' }, content: rules });
    game.one(kind).stats.health = game.one(kind).stats.maxHealth = 999;
    game.alert(game.one('raider'));
    game.pass();
    game.one('raider').stats.health = 1;
    game.pass();
    expect([game.all('raider'), wounds(game.player), game.player.inventory.gold]).toEqual([
      [],
      0,
      content.creatures.raider.bounty,
    ]);
    expect(wounds(game.one(kind))).toBeGreaterThan(0);
  });
});
