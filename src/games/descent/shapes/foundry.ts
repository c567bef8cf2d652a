import type { Point } from '../../../core/grid';
import { GROUND, type Terrain } from '../../../engine/terrain';
import type { Placement } from '../../../systems/spawn';
import { canBlock } from '../../terrain/obstacles';
import {
  BARREL,
  blankTerrain,
  awayFromStart,
  type DrawContext,
  fill,
  LAVA,
  sealPockets,
  type FloorGenerator,
  scatterMaterial,
  scatterRubble,
  symbolAt,
  WALL,
} from '../drawing/floor-plan';
import { around, squaresOf } from '../drawing/rects';

const [WIDTH, HEIGHT] = [30, 17];
const [FURNACE, GRATE] = ['X', 'Z'];
const [FURNACES, MOULDS] = [[7, 15, 23], 12] as const;

/** From a furnace in one long wall, round a bend, to a casting pit. Returns its two crossings. */
function pour({ dice }: DrawContext, terrain: Terrain, x: number): Point[] {
  const isFlipped = dice.chance(1, 2);
  const at = (across: number, down: number): Point => ({
    x: across,
    y: isFlipped ? HEIGHT - 1 - down : down,
  });
  const [bend, end] = [dice.between(7, 9), x + dice.between(-2, 2)];
  fill(terrain, around(at(x, 2), 1), FURNACE);
  for (let down = 3; down < HEIGHT - 1; down++) terrain.set(at(down < bend ? x : end, down), LAVA);
  fill(terrain, { ...at(Math.min(x, end), bend), width: Math.abs(x - end) + 1, height: 1 }, LAVA);
  fill(terrain, around(at(end, HEIGHT - 3), 1), LAVA);
  const crossings = [at(x, dice.between(4, bend - 2)), at(end, dice.between(bend + 2, 11))];
  for (const crossing of crossings) terrain.set(crossing, GRATE);
  return crossings;
}

/** A casting hall cut into four shops by runnels of lava. Ash marks where the machines stand. */
export const foundry: FloorGenerator = (drawing) => {
  const { dice, obstacles } = drawing;
  const terrain = blankTerrain(drawing, WIDTH, HEIGHT, WALL);
  fill(terrain, { x: 1, y: 1, width: WIDTH - 2, height: HEIGHT - 2 }, GROUND);
  for (const x of [1, WIDTH - 3])
    for (const y of [1, HEIGHT - 3])
      if (dice.chance(2, 3)) fill(terrain, { x, y, width: 2, height: 2 }, WALL);
  const laid: Placement[] = [];
  for (const x of FURNACES) {
    for (const crossing of pour(drawing, terrain, x))
      laid.push({ kind: 'ash', at: { x: crossing.x + 2, y: crossing.y } });
    const store = { x: x + 4, y: dice.chance(1, 2) ? 2 : HEIGHT - 3 };
    if (obstacles && symbolAt(terrain, store) === GROUND && canBlock(terrain, store))
      terrain.set(store, BARREL);
    laid.push(...scatterMaterial(terrain, 'oil', squaresOf(around(store, 1)), 60, dice));
  }
  const start = { x: 1, y: dice.between(4, HEIGHT - 5) };
  sealPockets(terrain, start);
  scatterRubble(drawing, { terrain, start }, MOULDS);
  return { terrain, start, placements: awayFromStart(terrain, start, laid) };
};
