import type { Point } from '../../../../core/grid';
import { GROUND } from '../../../../engine/terrain';
import { buildHouses } from '../../../terrain/houses';
import { scatter, TREE } from '../../../terrain/obstacles';
import { blank, fill, type Shape, STREET, symbolAt } from '../../drawing/plan';

const [WIDTH, HEIGHT] = [21, 19];
const [HOUSE_SQUARES, TREES] = [56, 9];

/** A high street and two lanes, with houses on the plots between them. */
export const town: Shape = (drawing) => {
  const { dice } = drawing;
  const terrain = blank(drawing, WIDTH, HEIGHT, GROUND);
  const highStreet = dice.between(8, 10);
  fill(terrain, { x: 0, y: highStreet, width: WIDTH, height: 1 }, STREET);
  for (const x of [dice.between(6, 7), dice.between(13, 14)])
    fill(terrain, { x, y: 0, width: 1, height: HEIGHT }, STREET);
  if (drawing.obstacles) {
    const isPlot = (point: Point): boolean => symbolAt(terrain, point) === GROUND;
    buildHouses(terrain, HOUSE_SQUARES, dice, isPlot);
    scatter(terrain, [TREE], TREES, dice, isPlot);
  }
  return { terrain, start: { x: 3, y: highStreet } };
};
