/** The `if` of a trigger, a modifier or a behaviour. */
import type * as v from 'valibot';
import { RECENT_ACTIONS } from './recent-actions';
import {
  about,
  fields,
  flag,
  id,
  idIn,
  list,
  oneOf,
  optional,
  vocabulary,
  whole,
} from './schema-parts';

export const fact = vocabulary('fact', {
  lit: 'In light',
  'holding-flame': 'Holds the lit torch',
  unhurt: 'At full health',
  wounded: 'At half health or less',
  shaken: 'At half Resolve or less',
  marked: 'On a marked square',
  'on-fuel': 'On a square that can burn',
  alight: 'Burning, in fire, or scorched this turn',
  adjacent: 'Beside the other',
  'in-reach': "In reach of the other's attack",
  pinned: 'Has no square behind it, away from the other',
  surrounded: 'Beside two or more foes',
  player: 'The player',
  boss: 'A boss',
  fixed: 'A boss, or rooted',
  fireproof: 'Immune to fire or to burning',
  unaware: 'Has not noticed the player',
  threatened: 'The player sees a foe, or a foe has a target',
  'last-action': 'The player, with one action left',
});
export type Fact = v.InferOutput<typeof fact>;

export const side = oneOf('side', ['self', 'other']);

export const condition = about(
  'An `if` needs every field of every condition to hold. A condition about the [other](#triggers) fails if there is none.',
  fields({
    who: optional(side, 'Whom it is about; `self` by default'),
    is: optional(fact),
    has: optional(
      idIn('statuses'),
      'A status, or `stunned`, `steadied`, `grounded`, `afraid` or `hidden`',
    ),
    on: optional(idIn('materials'), 'Underfoot'),
    beside: optional(idIn('materials'), 'On a neighbouring square'),
    faction: optional(id),
    did: optional(oneOf('deed', RECENT_ACTIONS), 'Earlier this turn'),
    within: optional(whole(1, 12), 'At most this far from the other'),
    not: flag('Negates the condition'),
  }),
);
export type Condition = v.InferOutput<typeof condition>;

export const conditions = list(condition, 1, 6);
