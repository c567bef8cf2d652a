import type { FloorShape } from '../../../engine/defs/campaign';
import type { FloorGenerator } from '../drawing/floor-plan';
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
export const SHAPES: Record<FloorShape, FloorGenerator> = {
  village, undercroft, drains, strongrooms, warrens, hive, temple, caldera, granary, grotto, crypt,
  mine, roost, foundry,
};
