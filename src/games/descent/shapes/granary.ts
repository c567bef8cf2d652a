import { pick, shuffled } from '../../../core/dice';
import { GROUND, type Terrain } from '../../../engine/terrain';
import type { Placement } from '../../../systems/spawn';
import { canBlock } from '../../terrain/obstacles';
import {
  BARREL,
  blankTerrain,
  carveOval,
  awayFromStart,
  DOOR,
  type DrawContext,
  fill,
  placePillar,
  type FloorGenerator,
  scatterMaterial,
  WALL,
} from '../drawing/floor-plan';
import { around, type Rect, squaresOf } from '../drawing/rects';

const [WIDTH, HEIGHT, BARN_END] = [27, 15, 19];
const PLANKS = 'x';
const STORES = ['hay', 'hay', 'hay', 'hay', 'flour', 'sacks', 'sacks', 'oil'] as const;

/** Cuts a strip of the barn into bays, with a column left between each and the next. */
function bays({ dice }: DrawContext, y: number, height: number): Rect[] {
  const found: Rect[] = [];
  for (let x = 1; x < BARN_END;) {
    const wanted = dice.between(3, 5);
    const width = BARN_END - x - wanted < 4 ? BARN_END - x : wanted;
    found.push({ x, y, width, height });
    x += width + 1;
  }
  return found;
}

function stock(
  drawing: DrawContext,
  terrain: Terrain,
  bay: Rect,
  store: (typeof STORES)[number],
): Placement[] {
  const { dice, obstacles } = drawing;
  const squares = shuffled(dice, squaresOf(bay));
  if (store === 'hay') return scatterMaterial(terrain, 'straw', squares, 85, dice);
  if (store === 'oil') {
    for (const at of squares.slice(0, 2))
      if (obstacles && canBlock(terrain, at)) terrain.set(at, BARREL);
    return scatterMaterial(terrain, 'oil', squares, 30, dice);
  }
  for (const at of squares.slice(0, store === 'sacks' ? 5 : 2)) placePillar(drawing, terrain, at);
  return store === 'flour'
    ? scatterMaterial(terrain, 'flour', squares, 70, dice)
    : scatterMaterial(terrain, 'straw', squares, 20, dice);
}

/** A barn: plank bays on both sides of a threshing floor, which ends in a round silo. */
export const granary: FloorGenerator = (drawing) => {
  const { dice } = drawing;
  const terrain = blankTerrain(drawing, WIDTH, HEIGHT, WALL);
  const middle = dice.between(6, 8);
  const aisle = { x: 1, y: middle - 1, width: BARN_END - 1, height: 3 };
  fill(terrain, { x: 1, y: 1, width: BARN_END - 1, height: HEIGHT - 2 }, PLANKS);
  fill(terrain, aisle, GROUND);
  const silo = around({ x: WIDTH - 5, y: middle + dice.between(-2, 2) }, 3);
  carveOval(terrain, silo);
  fill(terrain, { x: BARN_END, y: middle, width: 3, height: 1 }, GROUND);
  terrain.set({ x: BARN_END - 1, y: middle }, GROUND);

  const all = [...bays(drawing, 1, middle - 3), ...bays(drawing, middle + 3, HEIGHT - middle - 4)];
  const laid = scatterMaterial(terrain, 'straw', squaresOf(silo), 60, dice);
  for (const bay of all) {
    fill(terrain, bay, GROUND);
    const side = Math.sign(bay.y - middle);
    const gate = { x: bay.x + dice.between(0, bay.width - 2), y: middle + 2 * side };
    if (dice.chance(1, 3)) terrain.set(gate, DOOR);
    else fill(terrain, { ...gate, width: 2, height: 1 }, GROUND);
    if (bay.x > 1 && dice.chance(1, 2))
      terrain.set({ x: bay.x - 1, y: bay.y + dice.between(0, bay.height - 1) }, GROUND);
    // What has been dropped at the gates is a fuse from one bay to the next.
    laid.push(...scatterMaterial(terrain, 'straw', squaresOf(around(gate, 1)), 35, dice));
  }
  const stores = shuffled(dice, STORES);
  all.forEach((bay, index) =>
    laid.push(...stock(drawing, terrain, bay, stores[index] ?? pick(dice, STORES))),
  );
  const start = { x: 1, y: middle };
  return { terrain, start, placements: awayFromStart(terrain, start, laid) };
};
