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
  lit: 'It stands in light',
  'holding-flame': 'It holds the lit torch',
  unhurt: 'It has all its health',
  wounded: 'It has half its health or less',
  shaken: 'It has half its Resolve or less',
  marked: 'It is on a marked square',
  'on-fuel': 'It is on a square that can burn',
  alight: 'It is burning, stands in fire, or was scorched this turn',
  adjacent: 'It is beside the other',
  'in-reach': "It is in reach of the other's attack",
  pinned: 'It has no square behind it, away from the other',
  surrounded: 'Two or more foes are beside it',
  player: 'It is the player',
  boss: 'It is a boss',
  fixed: 'It is a boss, or rooted',
  fireproof: 'It is immune to fire or to burning',
  unaware: 'It has not noticed the player',
  threatened: 'The player sees a foe, or a foe has a target',
  'last-action': 'It is the player, with one action left',
});
export type Fact = v.InferOutput<typeof fact>;

export const side = oneOf('side', ['self', 'other']);

export const condition = about(
  'An `if` needs every field of every condition to hold. A condition about the [other](#triggers) fails if there is none.',
  fields({
    who: optional(side, 'Whom it is about; `self` by default'),
    is: optional(fact, 'This is true of it'),
    has: optional(
      idIn('statuses'),
      'It has this status, which may also be `stunned`, `steadied`, `grounded`, `afraid` or `hidden`',
    ),
    on: optional(idIn('materials'), 'This is underfoot'),
    beside: optional(idIn('materials'), 'This is on a neighbouring square'),
    faction: optional(id, 'It is of this faction'),
    did: optional(oneOf('deed', RECENT_ACTIONS), 'It did or suffered this earlier in the turn'),
    within: optional(whole(1, 12), 'It is at most this many squares from the other'),
    not: flag('Negates the condition'),
  }),
);
export type Condition = v.InferOutput<typeof condition>;

export const conditions = list(condition, 1, 6);
