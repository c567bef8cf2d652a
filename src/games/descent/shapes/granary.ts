import { sample, shuffled } from '../../../core/dice';
import { OFFSETS } from '../../../core/grid';
import { required } from '../../../core/required';
import { GROUND } from '../../../engine/terrain';
import type { Placement } from '../../../systems/spawn';
import { ROCK } from '../../terrain/obstacles';
import {
  BARREL,
  carveOval,
  DOOR,
  fill,
  type FloorGenerator,
  placePillar,
  scatterMaterial,
  scatterPillars,
  solidTerrain,
  WALL,
  WIDTH,
} from '../drawing/floor-plan';
import { addCrossings, tunnel } from '../drawing/parts';
import { around, moved, squaresOf } from '../drawing/rects';

const [HEIGHT, BARN_END] = [17, 15];
const PLANKS = 'x';

/** What a bay holds: a material on a percentage of its floor, and so many of an obstacle. */
const STORES = [
  ['straw', 85, ROCK, 0],
  ['straw', 85, ROCK, 1],
  ['straw', 20, ROCK, 4],
  ['flour', 60, ROCK, 2],
  ['oil', 30, BARREL, 2],
] as const;

/** A barn: plank bays on both sides of a threshing floor, which ends in a round silo. */
export const granary: FloorGenerator = (drawing) => {
  const { dice } = drawing;
  const terrain = solidTerrain(drawing, HEIGHT);
  const middle = dice.between(7, 9);
  const silo = around({ x: WIDTH - 5, y: middle + dice.between(-4, 4) }, 3);
  fill(terrain, { x: 1, y: middle - 1, width: BARN_END - 1, height: 3 }, GROUND);
  const placements: Placement[] = [];
  const stores = shuffled(dice, STORES);
  for (const side of [-1, 1]) {
    const [y, height] = side < 0 ? [1, middle - 3] : [middle + 3, HEIGHT - middle - 4];
    const [first, cut] = [dice.between(3, 5), dice.between(9, 10)];
    fill(
      terrain,
      { x: first, y: side < 0 ? y : y - 1, width: BARN_END - first, height: height + 1 },
      PLANKS,
    );
    for (const bay of [
      { x: first, y, width: cut - first, height },
      { x: cut + 1, y, width: BARN_END - cut - 1, height },
    ]) {
      fill(terrain, bay, GROUND);
      const gate = { x: bay.x + dice.between(0, bay.width - 2), y: middle + 2 * side };
      fill(terrain, { ...gate, width: 2, height: 1 }, GROUND);
      const [material, percent, obstacle, count] = required(stores.pop(), 'store');
      for (const at of sample(dice, squaresOf(bay), count))
        placePillar(drawing, terrain, at, obstacle);
      placements.push(
        // What has been dropped at the gates is a fuse from one bay to the next.
        ...scatterMaterial(terrain, 'straw', squaresOf(around(gate, 1)), 35, dice),
        ...scatterMaterial(terrain, material, squaresOf(bay), percent, dice),
      );
    }
    terrain.set({ x: cut, y: y + dice.between(0, height - 1) }, GROUND);
  }
  carveOval(terrain, silo);
  tunnel(terrain, { x: BARN_END - 1, y: middle }, moved(silo, OFFSETS.se, 3), dice);
  addCrossings(terrain, dice, { over: WALL, span: 1, as: DOOR, detour: 11 });
  scatterPillars(drawing, terrain, 3);
  placements.push(...scatterMaterial(terrain, 'straw', squaresOf(silo), 40, dice));
  return { terrain, start: { x: 1, y: middle }, placements };
};
