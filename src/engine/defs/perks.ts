/** Changes to the rules that a kind, an item, a status or a perk gives its bearer. */
import type * as v from 'valibot';
import { habit } from './boons';
import { effect, effects, power } from './combat';
import { conditions, side } from './conditions';
import {
  about,
  amount,
  chance,
  description,
  fields,
  flag,
  hue,
  idIn,
  list,
  MAX_REACH,
  MAX_RESOLVE,
  name,
  oneOf,
  optional,
  squares,
  turns,
  vocabulary,
  whole,
} from './schema-parts';

const MAX_LISTED = 6;
const reach = whole(1, MAX_REACH);
export const modifier = whole(-200, 200);

export const triggerEvent = vocabulary('moment', {
  'turn-end': 'The bearer ends a turn',
  step: 'It enters a square, willingly or not',
  approach: 'It comes beside the other, an enemy',
  approached: 'The other, an enemy, comes beside it',
  hit: 'It hits the other',
  miss: 'It misses the other',
  hurt: 'The other hits it, and it survives',
  missed: 'The other misses it',
  scared: 'The other takes Resolve from it',
  kill: 'It kills the other',
  fall: 'The other kills it',
  crash: 'It shoves the other into something solid',
  collide: 'It shoves a creature into the other',
  ambush: 'The player attacks the other, an unaware foe',
  death: 'The player sees the other die',
  walk: 'The player spends an action walking',
  wait: 'The player spends an action waiting',
  use: 'The player sprays, uses or throws something',
  throw: 'The player throws something',
  land: 'The thrown torch, which is the other, lands',
  light: 'The torch is lit',
  douse: 'The torch is put out; the other is whoever did it',
  arrive: 'The player reaches a floor',
});
export type TriggerEvent = v.InferOutput<typeof triggerEvent>;

export const cost = about(
  'A cost never takes the last point of Resolve or Health.',
  fields({
    fuel: optional(amount),
    resolve: optional(whole(1, MAX_RESOLVE)),
    health: optional(amount),
  }),
);
export type Cost = v.InferOutput<typeof cost>;

export const trigger = about(
  'The bearer has the trigger, and the other is whoever it is dealing with. A `hit` trigger on the other is rolled with the attack, so that the odds count it: it may not `wound`, and its `min` and `max` must be equal.',
  fields({
    on: triggerEvent,
    if: optional(conditions),
    chance: optional(chance),
    to: optional(side, 'Who takes the effects; `self` by default'),
    around: optional(reach, "The bearer's enemies this near to `to` take them instead"),
    every: optional(turns, 'Turns until it can fire again'),
    cost: optional(cost),
    strikes: flag('The bearer then attacks whoever took the effects'),
    effects: list(effect, 0, 4),
  }),
);
export type TriggerDef = v.InferOutput<typeof trigger>;

export const combatModifiers = about(
  'Several sources add up.',
  fields({
    attack: optional(modifier),
    defence: optional(modifier),
    aim: optional(modifier, 'Percentage points added to its chance to hit, unless certain'),
    evasion: optional(modifier, "Points off an attacker's chance to hit, unless certain"),
    damage: optional(modifier, 'Added to damage dealt'),
    armour: optional(modifier, 'Taken off attacks on it'),
    might: optional(modifier, 'A percentage added to damage dealt, except by fire; rounded up'),
    pierce: optional(modifier, "Points off its target's `defenceChance`"),
  }),
);
export type CombatModifiers = v.InferOutput<typeof combatModifiers>;

export const perks = about(
  'A creature gets these from its statuses, perks, items and kind. Across those, `actions` add up, percentages such as `fireHarm` multiply, and the best `glow`, `senses`, `dousedRadius`, `panicLimit` and `noticedWithin` win. Every `while`, `triggers`, `abilities`, `immune`, `forbids`, `flame`, `held` and `scentless` applies. For other fields the first source wins, in the order above.',
  fields({
    ...combatModifiers.entries,
    while: optional(
      list(fields({ if: conditions, ...combatModifiers.entries }), 0, MAX_LISTED),
      'These count only while `if` holds',
    ),
    triggers: optional(list(trigger, 0, MAX_LISTED)),
    abilities: optional(list(idIn('abilities'), 0, MAX_LISTED), 'Given to its bearer'),
    actions: optional(whole(-2, 2), 'Added to its actions a turn'),
    glow: optional(reach, 'Light radius'),
    flame: flag('Sets its square alight'),
    held: flag('Cannot step'),
    immune: optional(list(idIn('statuses'), 0, MAX_LISTED)),
    forbids: optional(
      list(oneOf('deed', ['douse', 'spray', 'use']), 1, 3),
      'What the player cannot do',
    ),
    panicLimit: optional(whole(0, 10), 'Its longest panic run'),
    torchRadius: optional(reach, 'How far a full torch shows'),
    dousedRadius: optional(reach, 'How far a doused torch shows'),
    noticedWithin: optional(squares, 'The furthest that foes notice the bearer'),
    senses: optional(reach, 'How far the player sees foes without light'),
    scentless: flag('While the player holds no flame, only bosses keep their `darkvision`'),
    trapproof: flag(),
    stunproof: flag(),
    missileproof: flag(),
    spikes: optional(effects, 'Done to whoever hits it from the next square, unless it is stunned'),
    onKill: optional(effects, 'Done to itself when it kills a foe with a bounty'),
    cooldown: optional(whole(1, 1000), 'A percentage of the usual'),
    gold: optional(whole(0, 1000), 'Gold found, as a percentage of the usual'),
    fireHarm: optional(whole(0, 1000), 'A percentage of the usual'),
    fuelUse: optional(whole(0, 1000), 'A percentage of the usual'),
    secondWind: optional(
      amount,
      'The item is spent to survive a killing blow with this much health',
    ),
  }),
);
export type Perks = v.InferOutput<typeof perks>;

export const perk = about(
  "A perk is a boon, an elite foe's trait, or something that `grant` or a twist gives.",
  fields({
    name,
    description: about(
      "71 characters fit one line. The screen adds a boon's cost and cooldown.",
      description,
    ),
    elite: optional(
      fields({ hue, health: optional(whole(10, 1000), 'A percentage of the usual') }),
      'Makes it a trait of elite foes',
    ),
    family: optional(idIn('families'), 'Makes it a boon'),
    capstone: flag('Offered only once three of its family are held'),
    pairedWith: optional(
      idIn('families'),
      'A second family. Offered only once two of each are held.',
    ),
    requires: optional(
      list(idIn('perks', 'creatures'), 1, 20),
      'Offered only to a player who has or is one of these',
    ),
    rewards: optional(list(habit, 0, MAX_LISTED), 'Tells bots what play it suits'),
    ...perks.entries,
  }),
);
export type PerkDef = v.InferOutput<typeof perk>;

export const status = about(
  'A creature has a status for some turns.',
  fields({
    name,
    description,
    hue,
    needs: optional(idIn('materials'), 'Ends once its bearer is off this'),
    helpful: flag('Shown as good'),
    ...perks.entries,
  }),
);
export type StatusDef = v.InferOutput<typeof status>;

export const ability = fields({
  ...power.entries,
  cooldown: about('Turns until it is ready again', turns),
  cost: optional(cost),
  free: flag('Takes no action'),
});
export type AbilityDef = v.InferOutput<typeof ability>;
