import { sample } from '../../../core/dice';
import { allPoints, OFFSETS, type Point } from '../../../core/grid';
import { required } from '../../../core/required';
import { GROUND } from '../../../engine/terrain';
import { canBlock } from '../../terrain/obstacles';
import {
  type FloorGenerator,
  scatterMaterial,
  scatterPillars,
  solidTerrain,
  symbolAt,
  WATER,
} from '../drawing/floor-plan';
import { carveHollow, tunnel } from '../drawing/parts';
import { around, moved, squaresOf } from '../drawing/rects';

// prettier-ignore
const RING = [[3, 4], [11, 4], [18, 5], [17, 15], [7, 14]] as const;
const [POOLS, STALAGMITES] = [3, 4];

/** A ring of caverns. Webs hang in the throats between them, and fungus grows round their pools. */
export const grotto: FloorGenerator = (drawing) => {
  const { dice } = drawing;
  const terrain = solidTerrain(drawing);
  const centres = RING.map(([x, y]) => ({
    x: x + dice.between(-1, 1),
    y: y + dice.between(-1, 1),
  }));
  const centre = (index: number): Point => required(centres[index], 'cavern');
  centres.forEach((at, index) =>
    carveHollow(terrain, at, index === 0 ? 2 : dice.between(2, 3), dice),
  );
  const rock = allPoints(terrain.grid).filter((at) => !terrain.isOpenAt(at));
  for (const [index, at] of centres.entries())
    tunnel(terrain, at, centre(index === centres.length - 1 ? 1 : index + 1), dice);
  const placements = scatterMaterial(terrain, 'web', rock, 35, dice);

  for (const cavern of sample(dice, centres.slice(1), POOLS)) {
    const pool = squaresOf({
      ...moved(cavern, OFFSETS.nw, dice.between(0, 1)),
      width: 2,
      height: 2,
    });
    for (const at of pool)
      if (symbolAt(terrain, at) === GROUND && canBlock(terrain, at)) terrain.set(at, WATER);
    const shore = squaresOf(around(cavern, 2));
    placements.push(
      ...scatterMaterial(terrain, 'water', shore, 15, dice),
      ...scatterMaterial(terrain, 'fungus', shore, 20, dice),
    );
  }
  scatterPillars(drawing, terrain, STALAGMITES);
  return { terrain, start: centre(0), placements };
};
