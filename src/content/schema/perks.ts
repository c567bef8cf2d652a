import * as v from 'valibot';
import { type BoonRules, type FamilyDef, HABITS } from '../../engine/defs/boons';
import { type Condition, DEEDS, FACTS } from '../../engine/defs/conditions';
import {
  type AbilityDef,
  MOMENTS,
  type PerkDef,
  type Perks,
  type StatusDef,
  type TriggerDef,
} from '../../engine/defs/perks';
import { effect, effects, everyPower, MAX_FIGURE, MAX_REACH, MAX_RESOLVE } from './combat';
import {
  chance,
  description,
  exactly,
  fields,
  flag,
  hue,
  id,
  idIn,
  list,
  name,
  oneOf,
  squares,
  turns,
  whole,
} from './parts';

const MAX_LISTED = 6;

export const conditions = list(
  exactly<Condition>()(
    fields({
      who: v.optional(oneOf('side', ['self', 'other'])),
      is: v.optional(oneOf('fact', FACTS)),
      has: v.optional(idIn('statuses')),
      on: v.optional(idIn('materials')),
      beside: v.optional(idIn('materials')),
      faction: v.optional(id),
      did: v.optional(oneOf('deed', DEEDS)),
      within: v.optional(whole(1, 12)),
      not: flag,
    }),
  ),
  1,
  MAX_LISTED,
);

export const cost = v.optional(
  fields({
    fuel: v.optional(whole(1, MAX_FIGURE)),
    resolve: v.optional(whole(1, MAX_RESOLVE)),
    health: v.optional(whole(1, MAX_FIGURE)),
  }),
);

export const trigger = exactly<TriggerDef>()(
  fields({
    on: oneOf('moment', MOMENTS),
    if: v.optional(conditions),
    chance: v.optional(chance),
    to: v.optional(oneOf('side', ['self', 'other'])),
    around: v.optional(whole(1, MAX_REACH)),
    every: v.optional(turns),
    cost,
    strikes: flag,
    effects: list(effect, 0, 4),
  }),
);

const modifier = v.optional(whole(-200, 200));
const combatModifiers = {
  attack: modifier,
  defence: modifier,
  aim: modifier,
  evasion: modifier,
  damage: modifier,
  armour: modifier,
  might: modifier,
  pierce: modifier,
};

const everyPerk = {
  ...combatModifiers,
  while: v.optional(list(fields({ if: conditions, ...combatModifiers }), 0, MAX_LISTED)),
  triggers: v.optional(list(trigger, 0, MAX_LISTED)),
  abilities: v.optional(list(idIn('abilities'), 0, MAX_LISTED)),
  actions: v.optional(whole(-2, 2)),
  glow: v.optional(whole(1, MAX_REACH)),
  flame: flag,
  held: flag,
  immune: v.optional(list(idIn('statuses'), 0, MAX_LISTED)),
  panicLimit: v.optional(whole(0, 10)),
  torchRadius: v.optional(whole(1, MAX_REACH)),
  dousedRadius: v.optional(whole(1, MAX_REACH)),
  noticedWithin: v.optional(squares),
  senses: v.optional(whole(1, MAX_REACH)),
  scentless: flag,
  trapproof: flag,
  stunproof: flag,
  missileproof: flag,
  spikes: v.optional(effects),
  onKill: v.optional(effects),
  cooldown: v.optional(whole(1, 1000)),
  gold: v.optional(whole(0, 1000)),
  fireHarm: v.optional(whole(0, 1000)),
  fuelUse: v.optional(whole(10, 1000)),
  secondWind: v.optional(whole(1, MAX_FIGURE)),
};

export const perks = exactly<Perks>()(fields(everyPerk));

export const perk = exactly<PerkDef>()(
  fields({
    name,
    description,
    elite: v.optional(fields({ hue, health: v.optional(whole(10, 1000)) })),
    family: v.optional(idIn('families')),
    capstone: flag,
    requires: v.optional(list(idIn('perks', 'creatures'), 1, 20)),
    rewards: v.optional(list(oneOf('habit', HABITS), 0, MAX_LISTED)),
    ...everyPerk,
  }),
);

export const family = exactly<FamilyDef>()(
  fields({ name, description, hue, favours: v.optional(list(idIn('creatures'), 0, 20)) }),
);

export const boonRules = exactly<BoonRules>()(
  fields({ choices: whole(1, 5), capstoneAfter: whole(1, 10) }),
);

export const status = exactly<StatusDef>()(
  fields({
    name,
    description,
    hue,
    needs: v.optional(idIn('materials')),
    helpful: flag,
    ...everyPerk,
  }),
);

export const ability = exactly<AbilityDef>()(
  fields({ ...everyPower, cooldown: turns, cost, free: flag }),
);
