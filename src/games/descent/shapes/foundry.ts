import type { Point } from '../../../core/grid';
import { GROUND, type Terrain } from '../../../engine/terrain';
import {
  BARREL,
  type DrawContext,
  fill,
  type FloorGenerator,
  GRATE,
  LAVA,
  placePillar,
  scatterMaterial,
  scatterPillars,
  solidTerrain,
  WALL,
  WIDTH,
} from '../drawing/floor-plan';
import { around, squaresOf } from '../drawing/rects';

const HEIGHT = 16;
const FURNACE = 'X';
const MOULDS = 6;

/** From a furnace in one long wall, round a bend, to a casting pit. Two grates cross it. */
function pour({ dice }: DrawContext, terrain: Terrain, x: number): void {
  const isFlipped = dice.chance(1, 2);
  const at = (across: number, down: number): Point => ({
    x: across,
    y: isFlipped ? HEIGHT - 1 - down : down,
  });
  const [bend, end] = [dice.between(7, 8), x + dice.between(-1, 1)];
  fill(terrain, around(at(x, 2), 1), FURNACE);
  for (let down = 4; down < HEIGHT - 1; down++) terrain.set(at(down < bend ? x : end, down), LAVA);
  terrain.set(at(x, bend), LAVA);
  fill(terrain, around(at(end, HEIGHT - 3), 1), LAVA);
  terrain.set(at(x, dice.between(4, bend - 2)), GRATE);
  terrain.set(at(end, dice.between(bend + 2, 11)), GRATE);
}

/** A casting hall cut into three shops by runnels of lava. */
export const foundry: FloorGenerator = (drawing) => {
  const { dice } = drawing;
  const terrain = solidTerrain(drawing, HEIGHT);
  const start = { x: 1, y: dice.between(5, HEIGHT - 6) };
  fill(terrain, { x: 1, y: 4, width: 3, height: HEIGHT - 8 }, GROUND);
  fill(terrain, { x: 4, y: 1, width: WIDTH - 5, height: HEIGHT - 2 }, GROUND);
  for (const y of [1, HEIGHT - 3])
    if (dice.chance(2, 3)) fill(terrain, { x: WIDTH - 3, y, width: 2, height: 2 }, WALL);
  const placements = [dice.between(5, 6), dice.between(13, 15)].flatMap((x) => {
    pour(drawing, terrain, x);
    const store = { x: x + 4, y: dice.between(4, HEIGHT - 5) };
    placePillar(drawing, terrain, store, BARREL);
    return scatterMaterial(terrain, 'oil', squaresOf(around(store, 1)), 60, dice);
  });
  scatterPillars(drawing, terrain, MOULDS);
  return { terrain, start, placements };
};
