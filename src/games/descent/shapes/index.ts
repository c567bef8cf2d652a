import type { FloorShape } from '../../../engine/defs/campaign';
import type { Shape } from '../drawing/plan';
import { caves } from './first-edition/caves';
import { cellars } from './first-edition/cellars';
import { chamber } from './first-edition/chamber';
import { halls } from './first-edition/halls';
import { pit } from './first-edition/pit';
import { sewers } from './first-edition/sewers';
import { town } from './first-edition/town';
import { vault } from './first-edition/vault';
import { caldera } from './second-edition/caldera';
import { crypt } from './second-edition/crypt';
import { drains } from './second-edition/drains';
import { foundry } from './second-edition/foundry';
import { granary } from './second-edition/granary';
import { grotto } from './second-edition/grotto';
import { hive } from './second-edition/hive';
import { mine } from './second-edition/mine';
import { roost } from './second-edition/roost';
import { strongrooms } from './second-edition/strongrooms';
import { temple } from './second-edition/temple';
import { undercroft } from './second-edition/undercroft';
import { village } from './second-edition/village';
import { warrens } from './second-edition/warrens';

/** Saves and replays of the first edition draw these again, so they must never change. */
const FIRST_EDITION = { town, cellars, sewers, vault, caves, chamber, halls, pit };

// prettier-ignore
const SECOND_EDITION = {
  village, undercroft, drains, strongrooms, warrens, hive, temple, caldera, granary, grotto, crypt,
  mine, roost, foundry,
};

export const SHAPES: Record<FloorShape, Shape> = { ...FIRST_EDITION, ...SECOND_EDITION };
