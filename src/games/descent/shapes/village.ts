import type { Point } from '../../../core/grid';
import { required } from '../../../core/required';
import { GROUND } from '../../../engine/terrain';
import { buildHouses } from '../../terrain/houses';
import { scatter, TREE } from '../../terrain/obstacles';
import {
  BRIDGE,
  fill,
  type FloorGenerator,
  solidTerrain,
  STREET,
  symbolAt,
  WATER,
  WIDTH,
} from '../drawing/floor-plan';
import { addCrossings, windingLine } from '../drawing/parts';
import { around } from '../drawing/rects';

const [HEIGHT, HOUSE_SQUARES, TREES] = [9, 44, 7];

/** A short high street between houses, with a well in its market square and often a brook. */
export const village: FloorGenerator = (drawing) => {
  const { dice } = drawing;
  const terrain = solidTerrain(drawing, HEIGHT);
  fill(terrain, { x: 0, y: 0, width: WIDTH, height: HEIGHT }, GROUND);
  const street = windingLine(dice, { x: 0, y: 3, width: WIDTH, height: 3 }, [4, 8], 2);
  if (dice.chance(1, 2)) street.reverse();
  const along = (step: number): Point => required(street[step], 'street');
  if (dice.chance(2, 3)) {
    const brook = { x: along(dice.between(14, 16)).x - 1, y: 0, width: 2, height: HEIGHT };
    for (const at of windingLine(dice, brook, [2, 4], 1)) terrain.set(at, WATER);
  }
  for (const at of street) terrain.set(at, symbolAt(terrain, at) === WATER ? BRIDGE : STREET);
  const well = along(dice.between(7, 9));
  fill(terrain, around(well, 2, 1), STREET);
  fill(terrain, around(well, 1, 2), STREET);
  terrain.set(well, WATER);
  addCrossings(terrain, dice, { over: WATER, span: 1, as: BRIDGE, detour: 9 });
  if (drawing.obstacles) {
    const isPlot = (at: Point): boolean => symbolAt(terrain, at) === GROUND;
    buildHouses(terrain, HOUSE_SQUARES, dice, isPlot, () => true);
    scatter(terrain, [TREE], TREES, dice, isPlot);
  }
  return { terrain, start: along(1) };
};
