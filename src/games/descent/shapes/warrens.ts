import { distance } from '../../../core/grid';
import { GROUND } from '../../../engine/terrain';
import { digAlcoves, addCrossings, windingLine } from '../drawing/building';
import {
  BRIDGE,
  CHASM,
  groundSquares,
  repaint,
  sealPockets,
  type FloorGenerator,
  WALL,
} from '../drawing/floor-plan';
import { squaresOf } from '../drawing/rects';
import { flipped } from '../drawing/transform';
import { caves, SMALLEST_CAVE } from '../drawing/digging';

const BURROWS = 3;

/** Caves split by a rift, which a few bridges cross, with burrows dug into their walls. */
export const warrens: FloorGenerator = (drawing) => {
  const { dice } = drawing;
  const { terrain, start } = caves(drawing);
  const { height } = terrain.grid;
  const rift = windingLine(dice, { x: dice.between(9, 14), y: 0, width: 5, height }, [2, 4], 1);
  const squares = rift.flatMap((at) => squaresOf({ ...at, width: dice.between(1, 2), height: 1 }));
  repaint(
    terrain,
    squares.filter((at) => distance(terrain.grid, start, at) > 2),
    GROUND,
    CHASM,
  );
  addCrossings(terrain, dice, { over: CHASM, span: 3, as: BRIDGE, detour: 20 });
  addCrossings(terrain, dice, { over: WALL, span: 4, as: GROUND, detour: 30 });
  sealPockets(terrain, start);
  if (groundSquares(terrain).length < SMALLEST_CAVE - height) return warrens(drawing);
  return flipped(drawing, { terrain, start, nooks: digAlcoves(terrain, dice, BURROWS, 2) });
};
