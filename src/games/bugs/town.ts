import { optionError } from '../../content/options';
import { type Dice, sample, shuffled } from '../../core/dice';
import { distance, type Point, samePoint } from '../../core/grid';
import type { Content, Options } from '../../engine/defs/content';
import type { BoardSetup } from '../game';
import { buildHouses } from '../terrain/houses';
import { obstacleCount, scatter, TREE } from '../terrain/obstacles';
import { centreOf, openGround, openSquares } from '../terrain/open-ground';

const HOUSE_SHARE = 0.85;

/** B11: the player starts in the middle, well away from the bugs. */
export function generateTown(content: Content, options: Options, dice: Dice): BoardSetup {
  const terrain = openGround(content, options);
  const { grid } = terrain;
  const player = centreOf(grid);
  const isFar = (point: Point): boolean =>
    distance(grid, player, point) >= (content.rules.foeDistance ?? 1);
  const obstacles = obstacleCount(grid, options);

  const [stupid, smart] = [Number(options.stupid), Number(options.smart)];
  if (stupid + smart === 0) throw optionError('Bug Hunt needs at least one bug, stupid or smart');
  // Counted as if every obstacle stood far off, so that the answer is the same for every seed.
  const room = openSquares(terrain, isFar).length - obstacles;
  if (stupid + smart > room) {
    throw optionError(
      `${stupid + smart} bugs do not fit a town of ${grid.width} by ${grid.height}; the most is ${room}`,
    );
  }

  const mayBlock = (point: Point): boolean => !samePoint(point, player);
  const built = buildHouses(terrain, Math.floor(obstacles * HOUSE_SHARE), dice, mayBlock);
  scatter(terrain, [TREE], obstacles - built, dice, mayBlock);

  // B10: shuffled, so that ids do not tell the kinds apart.
  const kinds = shuffled(dice, [
    ...Array<string>(stupid).fill('stupid-bug'),
    ...Array<string>(smart).fill('smart-bug'),
  ]);
  const squares = sample(dice, openSquares(terrain, isFar), kinds.length);
  return {
    terrain,
    player,
    placements: squares.map((at, index) => ({ kind: kinds[index] as string, at })),
  };
}
