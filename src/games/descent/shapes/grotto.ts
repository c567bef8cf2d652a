import { sample } from '../../../core/dice';
import { distance, type Point } from '../../../core/grid';
import { required } from '../../../core/required';
import { GROUND } from '../../../engine/terrain';
import { canBlock } from '../../terrain/obstacles';
import { carveHollow, tunnel, restoreOuterWall } from '../drawing/digging';
import {
  blankTerrain,
  awayFromStart,
  groundSquares,
  sealPockets,
  type FloorGenerator,
  scatterMaterial,
  scatterRubble,
  symbolAt,
  WALL,
  WATER,
} from '../drawing/floor-plan';
import { around, squaresOf } from '../drawing/rects';

const [WIDTH, HEIGHT] = [27, 19];
// prettier-ignore
const RING = [[4, 4], [13, 4], [22, 4], [22, 14], [13, 14], [4, 14]] as const;
const [POOLS, STALAGMITES] = [3, 6];

/** A ring of caverns. Webs hang in the throats between them, and fungus grows round their pools. */
export const grotto: FloorGenerator = (drawing) => {
  const { dice } = drawing;
  const terrain = blankTerrain(drawing, WIDTH, HEIGHT, WALL);
  const centres = RING.map(([x, y]) => ({
    x: x + dice.between(-1, 1),
    y: y + dice.between(-1, 1),
  }));
  const centre = (index: number): Point => required(centres[index % RING.length], 'cavern');
  for (const at of centres) carveHollow(terrain, at, 3, dice);
  const links = [
    ...centres.map((_, index) => [index, index + 1] as const),
    [1, dice.between(3, 5)] as const,
  ];
  // A ring with a short cut holds together without any one of its links.
  const throats = sample(dice, links, links.length - dice.between(0, 1)).flatMap(([from, to]) =>
    tunnel(terrain, centre(from), centre(to), dice),
  );
  restoreOuterWall(terrain);
  const start = centre(dice.chance(1, 2) ? 0 : 5);
  const laid = scatterMaterial(terrain, 'web', throats, 45, dice);

  for (const pool of sample(dice, centres.slice(1, 5), POOLS)) {
    const range = (at: Point): number => distance(terrain.grid, pool, at);
    for (const at of squaresOf(around(pool, 1)).sort((a, b) => range(a) - range(b))) {
      if (symbolAt(terrain, at) === GROUND && dice.chance(5, 6) && canBlock(terrain, at))
        terrain.set(at, WATER);
    }
    const shore = groundSquares(terrain, (at) => range(at) <= 2);
    laid.push(
      ...scatterMaterial(terrain, 'water', shore, 25, dice),
      ...scatterMaterial(terrain, 'fungus', shore, 30, dice),
    );
  }
  sealPockets(terrain, start);
  scatterRubble(drawing, { terrain, start }, STALAGMITES);
  return { terrain, start, placements: awayFromStart(terrain, start, laid) };
};
