import { optionError } from '../../content/options';
import { type Dice, pick, sample } from '../../core/dice';
import { type Point, samePoint } from '../../core/grid';
import type { Content, Options } from '../../engine/defs/content';
import type { World } from '../../engine/world';
import { giveItem } from '../../systems/inventory';
import { createThing } from '../../systems/spawn';
import type { BoardSetup } from '../game';
import { obstacleCount, ROCK, scatter, TREE } from '../terrain/obstacles';
import { centreOf, openGround, openSquares } from '../terrain/open-ground';

const share = (total: number, percent: unknown): number =>
  Math.round((total * Number(percent)) / 100);

/** Q1. On a crowded board, enemies come first and items get the squares that are left. */
export function generateLand(content: Content, options: Options, dice: Dice): BoardSetup {
  const asked = Number(options.enemies) + Number(options.items);
  if (asked > 100)
    throw optionError(
      `enemies and items would cover ${asked}% of the squares; the most is 100% together`,
    );

  const terrain = openGround(content, options);
  const { grid } = terrain;
  const player = centreOf(grid);
  const isNotStart = (point: Point): boolean => !samePoint(point, player);
  scatter(terrain, [TREE, TREE, ROCK], obstacleCount(grid, options), dice, isNotStart);

  const squares = grid.width * grid.height;
  const enemies = Math.max(1, share(squares, options.enemies));
  const [races, items] = [Object.keys(content.creatures), Object.keys(content.items)];
  const placements = sample(
    dice,
    openSquares(terrain, isNotStart),
    enemies + share(squares, options.items),
  ).map((at, index) => ({ kind: pick(dice, index < enemies ? races : items), at }));
  return { terrain, player, placements };
}

/** Q9: a share of the enemies carry an item each. */
export function armEnemies(world: World): void {
  const dice = world.dice.generation;
  const foes = world.entities.having('foe');
  const items = Object.keys(world.content.items);
  for (const foe of sample(dice, foes, share(foes.length, world.options.armed))) {
    giveItem(world, foe, createThing(world, pick(dice, items)));
  }
}
