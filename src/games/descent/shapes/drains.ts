import { required } from '../../../core/required';
import { GROUND } from '../../../engine/terrain';
import { digAlcoves, addCrossings, windingLine } from '../drawing/building';
import {
  blankTerrain,
  BRIDGE,
  repaint,
  sealPockets,
  type FloorGenerator,
  scatterRubble,
  WALL,
  WATER,
  westernStart,
} from '../drawing/floor-plan';
import { around, grown, type Rect, squaresOf } from '../drawing/rects';
import { flipped } from '../drawing/transform';

const [WIDTH, HEIGHT] = [28, 21];
const [CULVERTS, RUBBLE] = [4, 5];

/** A main drain, side channels that end in cisterns, and dry culverts that end in nothing. */
export const drains: FloorGenerator = (drawing) => {
  const { dice } = drawing;
  const terrain = blankTerrain(drawing, WIDTH, HEIGHT, WALL);
  const dig = (water: Rect, walk: number): void => {
    repaint(terrain, squaresOf(grown(water, walk)), WALL, GROUND);
    repaint(terrain, squaresOf(water), GROUND, WATER);
  };
  const main = windingLine(dice, { x: 1, y: 7, width: WIDTH - 2, height: 6 }, [6, 10], 3);
  for (const at of main) dig({ ...at, width: 1, height: 2 }, 2);
  let isNorth = dice.chance(1, 2);
  for (let x = dice.between(4, 7); x < WIDTH - 4; x += dice.between(5, 8)) {
    const mouth = required(
      main.find((at) => at.x === x),
      'drain',
    );
    const y = isNorth ? 3 : HEIGHT - 4;
    dig({ x, y: Math.min(y, mouth.y), width: 1, height: Math.abs(y - mouth.y) + 1 }, 1);
    dig(around({ x, y }, dice.between(0, 1), 0), 2);
    isNorth = !isNorth;
  }
  addCrossings(terrain, dice, { over: WATER, span: 2, as: BRIDGE, detour: 26 });
  addCrossings(terrain, dice, { over: WALL, span: 7, as: GROUND, detour: 24 });
  const plan = {
    terrain,
    start: westernStart(terrain, dice),
    nooks: digAlcoves(terrain, dice, CULVERTS, 3),
  };
  sealPockets(terrain, plan.start);
  scatterRubble(drawing, plan, RUBBLE);
  return flipped(drawing, plan);
};
