import { sample } from '../../../core/dice';
import { required } from '../../../core/required';
import { GROUND } from '../../../engine/terrain';
import {
  BRIDGE,
  type FloorGenerator,
  groundSquares,
  HEIGHT,
  placePillar,
  repaint,
  solidTerrain,
  WALL,
  WATER,
  westernStart,
  WIDTH,
} from '../drawing/floor-plan';
import { addCrossings, windingLine } from '../drawing/parts';
import { around, grown, type Rect, squaresOf } from '../drawing/rects';

const RUBBLE = 5;

/** A main drain between walkways, and two side channels that end in cisterns. */
export const drains: FloorGenerator = (drawing) => {
  const { dice } = drawing;
  const terrain = solidTerrain(drawing);
  const dig = (water: Rect, walk: number): void => {
    repaint(terrain, squaresOf(grown(water, walk)), WALL, GROUND);
    repaint(terrain, squaresOf(water), GROUND, WATER);
  };
  const main = windingLine(dice, { x: 3, y: 7, width: WIDTH - 6, height: 5 }, [5, 8], 2);
  for (const at of main) dig({ ...at, width: 1, height: 2 }, 2);
  for (const [x, y] of [
    [dice.between(9, 12), 3],
    [dice.between(16, 18), HEIGHT - 4],
  ] as const) {
    const mouth = required(
      main.find((at) => at.x === x),
      'drain',
    );
    dig({ x, y: Math.min(y, mouth.y), width: 1, height: Math.abs(y - mouth.y) + 1 }, 2);
    dig(around({ x, y }, 1, 0), 2);
  }
  addCrossings(terrain, dice, { over: WATER, span: 2, as: BRIDGE, detour: 13 });
  for (const at of sample(dice, groundSquares(terrain), RUBBLE)) placePillar(drawing, terrain, at);
  return { terrain, start: westernStart(terrain, dice) };
};
