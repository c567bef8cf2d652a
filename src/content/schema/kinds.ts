import * as v from 'valibot';
import type { CreatureDef, FeatureDef, ItemDef } from '../../engine/defs/kinds';
import { behaviour, lure } from './behaviour';
import { effects, everyPower, fighting, MAX_FIGURE, MAX_RESOLVE } from './combat';
import { burns } from './ground';
import {
  anyOf,
  description,
  exactly,
  fields,
  flag,
  glyph,
  gold,
  hue,
  id,
  idIn,
  list,
  name,
  percent,
  text,
  turns,
  whole,
} from './parts';
import { ability, cost, perks } from './perks';

const MAX_LISTED = 12;

const everyKind = { name, description, glyph, hue, contact: v.optional(effects) };
const attacks = v.optional(list(idIn('attacks'), 0, MAX_LISTED));
const traits = v.optional(list(idIn('traits'), 0, MAX_LISTED));
const behaviours = list(behaviour, 0, MAX_LISTED);
const modifier = v.optional(whole(-200, 200));

export const creature = exactly<CreatureDef>()(
  fields({
    ...everyKind,
    playable: flag,
    disguise: v.optional(idIn('creatures')),
    actions: v.optional(whole(1, 5)),
    health: v.optional(whole(1, MAX_FIGURE)),
    resolve: v.optional(whole(1, MAX_RESOLVE)),
    strength: v.optional(whole(1, MAX_FIGURE)),
    fighting: v.optional(fighting),
    nightFighting: v.optional(fighting),
    attacks,
    base: v.optional(idIn('creatures')),
    traits,
    behaviour: v.optional(behaviours),
    stages: v.optional(list(fields({ below: percent, description, behaviour: behaviours }), 0, 4)),
    items: v.optional(list(idIn('items'), 0, MAX_LISTED)),
    ability: v.optional(ability),
    perks: v.optional(perks),
    faction: v.optional(id),
    bounty: v.optional(gold),
    sound: v.optional(text(40)),
    entrance: v.optional(description),
    rooted: flag,
    ally: flag,
    swims: flag,
    darkvision: flag,
    boss: flag,
    weakWhenStunned: v.optional(whole(1, 10)),
    burns,
  }),
);

export const item = exactly<ItemDef>()(
  fields({
    ...everyKind,
    category: id,
    weight: whole(0, MAX_FIGURE),
    modifiers: v.optional(
      fields({ attack: modifier, defence: modifier, strength: modifier, health: modifier }),
    ),
    attacks,
    traits,
    perks: v.optional(perks),
    charges: v.optional(whole(0, 99)),
    power: v.optional(fields(everyPower)),
    thrown: v.optional(idIn('attacks')),
    price: v.optional(gold),
  }),
);

export const feature = exactly<FeatureDef>()(
  fields({
    ...everyKind,
    collected: flag,
    concealed: flag,
    lasts: v.optional(turns),
    light: v.optional(whole(1, 12)),
    byDay: flag,
    snuffed: v.optional(idIn('features')),
    lure: v.optional(lure),
    use: v.optional(
      anyOf('use', 'do', [
        fields({ do: v.literal('descend') }),
        fields({ do: v.literal('open') }),
        fields({ do: v.literal('kindle'), becomes: idIn('features') }),
        fields({
          do: v.literal('invoke'),
          verb: text(16),
          cost,
          boon: flag,
          becomes: v.optional(idIn('features')),
        }),
      ]),
    ),
    effects: v.optional(effects),
  }),
);
