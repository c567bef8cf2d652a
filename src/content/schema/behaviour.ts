import * as v from 'valibot';
import type { BehaviourDef } from '../../engine/defs/behaviour';
import { MAX_FIGURE } from './combat';
import { anyOf, chance, exactly, fields, flag, idIn, oneOf, squares, turns, whole } from './parts';

export const lure = oneOf('lure', ['light', 'food']);
export const population = whole(1, 50);
const sometimes = v.optional(chance);
const amount = whole(1, MAX_FIGURE);

export const behaviour = exactly<BehaviourDef>()(
  anyOf('behaviour', 'do', [
    fields({ do: v.literal('strike'), chance: sometimes, pack: flag }),
    fields({ do: v.literal('hunt'), leash: v.optional(squares) }),
    fields({ do: v.literal('wander'), tidy: flag, chance: sometimes }),
    fields({ do: v.literal('bluff'), chance, as: idIn('creatures'), tell: flag }),
    fields({ do: v.literal('laugh'), chance, within: squares }),
    fields({ do: v.literal('drawn'), to: lure, within: squares, chance: sometimes }),
    fields({ do: v.literal('shout'), within: squares }),
    fields({ do: v.literal('loot'), within: squares }),
    fields({ do: v.literal('escape') }),
    fields({
      do: v.literal('keep-away'),
      distance: squares,
      when: oneOf('moment', ['first', 'after-strike']),
    }),
    fields({ do: v.literal('announce'), attack: idIn('attacks'), every: turns }),
    fields({
      do: v.literal('summon'),
      kind: idIn('creatures'),
      count: whole(1, 8),
      every: turns,
      limit: population,
      nightOnly: flag,
      spends: flag,
    }),
    fields({ do: v.literal('mend'), amount, within: squares, every: turns }),
    fields({ do: v.literal('regenerate'), amount }),
  ]),
);
