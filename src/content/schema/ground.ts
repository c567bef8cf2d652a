import * as v from 'valibot';
import type { BurnDef, MaterialDef, TileDef } from '../../engine/defs/ground';
import { effects } from './combat';
import {
  description,
  exactly,
  fields,
  flag,
  glyph,
  hue,
  id,
  idIn,
  matching,
  name,
  turns,
  whole,
} from './parts';

const materialId = v.optional(idIn('materials'));

export const burns = v.optional(
  exactly<BurnDef>()(
    fields({ turns: whole(1, 20), whole: flag, effects: v.optional(effects), leaves: materialId }),
  ),
);

const everySquare = { glow: v.optional(whole(1, 3)), eachTurn: v.optional(effects), burns };

export const tile = exactly<TileDef>()(
  fields({
    name,
    glyph: v.pipe(
      v.string('must be text in quotes'),
      v.maxLength(2, 'must be at most two characters long'),
      v.check((it) => !/\p{C}/u.test(it), 'must have no control characters'),
    ),
    ascii: matching(/^[ -~]{1,2}$/, 'one or two ASCII characters'),
    hue,
    description: v.optional(description),
    filled: flag,
    blocksWalking: flag,
    blocksSight: flag,
    water: flag,
    opensTo: v.optional(glyph),
    burnsTo: v.optional(glyph),
    swallows: flag,
    kicked: v.optional(idIn('attacks')),
    ...everySquare,
  }),
);

export const material = exactly<MaterialDef>()(
  fields({
    name,
    description,
    glyph,
    hue,
    contact: v.optional(effects),
    spares: v.optional(id),
    lasts: v.optional(turns),
    becomes: materialId,
    trampled: materialId,
    flame: flag,
    volatile: flag,
    douses: flag,
    veils: flag,
    hides: flag,
    slippery: flag,
    ...everySquare,
  }),
);
