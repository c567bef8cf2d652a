import * as v from 'valibot';
import type { BehaviourDef } from '../../engine/defs/behaviour';
import { effects, MAX_FIGURE } from './combat';
import { anyOf, chance, exactly, fields, flag, idIn, oneOf, squares, turns, whole } from './parts';
import { conditions } from './perks';

export const lure = oneOf('lure', ['light', 'food']);
export const population = whole(1, 50);
const sometimes = v.optional(chance);
const when = { if: v.optional(conditions) };
const amount = whole(1, MAX_FIGURE);

export const behaviour = exactly<BehaviourDef>()(
  anyOf('behaviour', 'do', [
    fields({ do: v.literal('strike'), ...when, chance: sometimes, pack: flag }),
    fields({ do: v.literal('hunt'), ...when, leash: v.optional(squares) }),
    fields({ do: v.literal('wander'), ...when, tidy: flag, chance: sometimes }),
    fields({ do: v.literal('bluff'), ...when, chance, as: idIn('creatures'), tell: flag }),
    fields({ do: v.literal('laugh'), ...when, chance, within: squares }),
    fields({ do: v.literal('drawn'), ...when, to: lure, within: squares, chance: sometimes }),
    fields({ do: v.literal('shout'), ...when, within: squares }),
    fields({ do: v.literal('loot'), ...when, within: squares }),
    fields({ do: v.literal('escape'), ...when }),
    fields({
      do: v.literal('keep-away'),
      ...when,
      distance: squares,
      when: oneOf('moment', ['first', 'after-strike']),
    }),
    fields({
      do: v.literal('announce'),
      ...when,
      attack: idIn('attacks'),
      every: turns,
      at: v.optional(oneOf('aim', ['light', 'self'])),
    }),
    fields({ do: v.literal('drag'), ...when, fuel: amount, heals: amount }),
    fields({
      do: v.literal('summon'),
      ...when,
      kind: idIn('creatures'),
      count: whole(1, 8),
      every: turns,
      limit: population,
      nightOnly: flag,
      spends: flag,
    }),
    fields({ do: v.literal('mend'), ...when, amount, within: squares, every: turns }),
    fields({ do: v.literal('regenerate'), ...when, amount }),
    fields({ do: v.literal('evade'), ...when }),
    fields({ do: v.literal('follow'), ...when, distance: squares }),
    fields({ do: v.literal('idle'), ...when }),
    fields({ do: v.literal('cast'), ...when, effects, every: turns }),
  ]),
);
