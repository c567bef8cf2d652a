import { pick } from '../../../core/dice';
import { allPoints, OFFSETS, type Point } from '../../../core/grid';
import { required } from '../../../core/required';
import { GROUND } from '../../../engine/terrain';
import { buildHouses } from '../../terrain/houses';
import { scatter, TREE } from '../../terrain/obstacles';
import { addCrossings, findSite, divideIntoStalls, windingLine } from '../drawing/building';
import {
  blankTerrain,
  BRIDGE,
  fill,
  isAll,
  sealPockets,
  type FloorGenerator,
  STREET,
  symbolAt,
  WALL,
  WATER,
} from '../drawing/floor-plan';
import { around, grown, moved, type Rect, squaresOf } from '../drawing/rects';

const [WIDTH, HEIGHT] = [27, 19];
const [HOUSE_SQUARES, TREES] = [70, 6];
/** Marks the ground that is kept free of houses and trees while they are put down. */
const KEPT = '_';

/** A winding high street with a market square, a stable, an orchard, a green and often a brook. */
export const village: FloorGenerator = (drawing) => {
  const { dice } = drawing;
  const terrain = blankTerrain(drawing, WIDTH, HEIGHT, GROUND);
  const claim = (width: number, height: number): Rect | undefined => {
    const rect = findSite(terrain, dice, width, height, (it) => isAll(terrain, it, GROUND));
    if (rect) fill(terrain, rect, KEPT);
    return rect;
  };
  const street = windingLine(
    dice,
    { x: 0, y: dice.between(6, 9), width: WIDTH, height: 4 },
    [4, 8],
    2,
  );
  const isFromWest = dice.chance(1, 2);
  if (!isFromWest) street.reverse();
  if (dice.chance(2, 3)) {
    const brook = {
      x: isFromWest ? dice.between(17, 20) : dice.between(4, 7),
      y: 0,
      width: 3,
      height: HEIGHT,
    };
    for (const at of windingLine(dice, brook, [2, 4], 1)) terrain.set(at, WATER);
  }
  for (const at of street) terrain.set(at, symbolAt(terrain, at) === WATER ? BRIDGE : STREET);
  const well = pick(dice, street.slice(8, 13));
  fill(terrain, around(well, 2, 1), STREET);
  fill(terrain, around(well, 1, 2), STREET);
  terrain.set(well, WATER);
  addCrossings(terrain, dice, { over: WATER, span: 1, as: BRIDGE, detour: 14 });

  // The green, where a set piece will find room.
  claim(8, 7);
  const yard = claim(pick(dice, [9, 12]), 5) ?? claim(9, 4);
  const stable = yard && {
    x: yard.x + 2,
    y: yard.y + 2,
    width: yard.width - 4,
    height: yard.height - 3,
  };
  if (stable) {
    fill(terrain, { ...grown(stable, 1), height: stable.height + 1 }, WALL);
    fill(terrain, stable, KEPT);
  }
  const nooks = stable && divideIntoStalls(stable, (at) => terrain.set(at, WALL));
  const isPlot = (at: Point): boolean => symbolAt(terrain, at) === GROUND;
  if (drawing.obstacles) {
    buildHouses(terrain, HOUSE_SQUARES, dice, isPlot, () => true);
    const orchard = claim(7, 5) ?? claim(5, 5) ?? claim(7, 3);
    for (const at of orchard ? squaresOf(orchard) : [])
      if (orchard && (at.x - orchard.x) % 2 && (at.y - orchard.y) % 2) terrain.set(at, TREE);
    scatter(terrain, [TREE], TREES, dice, isPlot);
  }
  for (const at of allPoints(terrain.grid))
    if (symbolAt(terrain, at) === KEPT) terrain.set(at, GROUND);
  const start = required(street[2], 'street');
  sealPockets(terrain, start);
  const kerbs = street.filter((_, step) => step % 8 === 3).map((at) => moved(at, OFFSETS.n));
  return {
    terrain,
    start,
    nooks,
    posts: [moved(well, OFFSETS.se, 2), moved(well, OFFSETS.nw, 2), ...kerbs],
  };
};
