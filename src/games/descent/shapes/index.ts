import type { FloorShape } from '../../../engine/defs/campaign';
import { openSquares } from '../../terrain/open-ground';
import {
  type DrawContext,
  type FloorGenerator,
  type FloorPlan,
  sealPockets,
} from '../drawing/floor-plan';
import { flipped } from '../drawing/transform';
import { caldera } from './caldera';
import { crypt } from './crypt';
import { drains } from './drains';
import { foundry } from './foundry';
import { granary } from './granary';
import { grotto } from './grotto';
import { hive } from './hive';
import { mine } from './mine';
import { roost } from './roost';
import { strongrooms } from './strongrooms';
import { temple } from './temple';
import { undercroft } from './undercroft';
import { village } from './village';
import { warrens } from './warrens';

// prettier-ignore
const SHAPES: Record<FloorShape, FloorGenerator> = {
  village, undercroft, drains, strongrooms, warrens, hive, temple, caldera, granary, grotto, crypt,
  mine, roost, foundry,
};

/** The fewest open squares that hold two fights apart. */
const SMALLEST_FLOOR = 130;
const MOST_TRIES = 50;

/** Walls up what cannot be reached from the start, and draws again if that leaves too little. */
export function drawShape(shape: FloorShape, drawing: DrawContext): FloorPlan {
  for (let tries = 1; ; tries++) {
    const plan = SHAPES[shape](drawing);
    const { terrain, start, stairs = start, treasure = start } = plan;
    sealPockets(terrain, start);
    const isWhole =
      [start, stairs, treasure].every((at) => terrain.isOpenAt(at)) &&
      openSquares(terrain, () => true).length >= SMALLEST_FLOOR;
    // The village's houses have a right way up.
    if (isWhole || tries === MOST_TRIES) return shape === 'village' ? plan : flipped(drawing, plan);
  }
}
