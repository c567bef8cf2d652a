import { GROUND } from '../../../engine/terrain';
import {
  BRIDGE,
  CHASM,
  type FloorGenerator,
  HEIGHT,
  interior,
  repaint,
  scatterPillars,
  solidIn,
  solidTerrain,
  WALL,
  westernStart,
} from '../drawing/floor-plan';
import { addCrossings, windingLine } from '../drawing/parts';
import { around, squaresOf } from '../drawing/rects';

const [ROCK_PERCENT, SMOOTHINGS, CROWDED] = [44, 2, 5];
const STALAGMITES = 6;

/** Caves grown by a cellular automaton, and split by a rift that a few bridges cross. */
export const warrens: FloorGenerator = (drawing) => {
  const { dice } = drawing;
  const terrain = solidTerrain(drawing);
  const inside = squaresOf(interior(terrain));
  for (const at of inside) if (!dice.chance(ROCK_PERCENT, 100)) terrain.set(at, GROUND);
  for (let pass = 0; pass < SMOOTHINGS; pass++) {
    const rock = inside.map((at) => solidIn(terrain, around(at, 1)));
    inside.forEach((at, index) => terrain.set(at, (rock[index] ?? 0) >= CROWDED ? WALL : GROUND));
  }
  const rift = windingLine(
    dice,
    { x: dice.between(7, 10), y: 0, width: 4, height: HEIGHT },
    [2, 4],
    1,
  );
  const squares = rift.flatMap((at) => squaresOf({ ...at, width: dice.between(1, 2), height: 1 }));
  repaint(terrain, squares, GROUND, CHASM);
  addCrossings(terrain, dice, { over: CHASM, span: 3, as: BRIDGE, detour: 11 });
  addCrossings(terrain, dice, { over: WALL, span: 3, as: GROUND, detour: 18 });
  scatterPillars(drawing, terrain, STALAGMITES);
  return { terrain, start: westernStart(terrain, dice) };
};
