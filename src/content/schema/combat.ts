import * as v from 'valibot';
import type { AttackDef, EffectDef, TraitDef } from '../../engine/defs/combat';
import type { CombatRatings } from '../../engine/defs/kinds';
import {
  anyOf,
  chance,
  description,
  exactly,
  fields,
  flag,
  gold,
  id,
  idIn,
  list,
  name,
  oneOf,
  percent,
  span,
  turns,
  whole,
} from './parts';

export const MAX_FIGURE = 999;
export const MAX_RESOLVE = 20;
export const MAX_REACH = 12;

export const effect = exactly<EffectDef>()(
  anyOf('effect', 'do', [
    fields({ do: v.literal('kill') }),
    fields({ do: v.literal('wound') }),
    fields({ do: v.literal('blow') }),
    fields({ do: v.literal('scare'), amount: whole(1, MAX_RESOLVE) }),
    fields({ do: v.literal('stun') }),
    fields({ do: v.literal('ground') }),
    fields({ do: v.literal('panic'), min: whole(0, 10), max: whole(0, 10) }),
    fields({ do: v.literal('win') }),
    fields({ do: v.literal('damage'), min: whole(0, 200), max: whole(0, 200) }),
    fields({ do: v.literal('heal'), amount: whole(1, MAX_FIGURE) }),
    fields({ do: v.literal('hearten'), amount: whole(1, MAX_RESOLVE) }),
    fields({ do: v.literal('shove'), squares: whole(1, 10) }),
    fields({ do: v.literal('swap') }),
    fields({ do: v.literal('fetch') }),
    fields({ do: v.literal('refresh'), turns }),
    fields({ do: v.literal('frighten'), turns }),
    fields({ do: v.literal('steal'), percent }),
    fields({ do: v.literal('snuff') }),
    fields({ do: v.literal('hurry'), actions: whole(1, 5) }),
    fields({ do: v.literal('vanish'), turns }),
    fields({ do: v.literal('gold'), amount: gold }),
    fields({ do: v.literal('recharge'), amount: whole(1, 99) }),
    fields({ do: v.literal('place'), kind: idIn('features') }),
    fields({ do: v.literal('sharpen'), amount: whole(1, 200) }),
    fields({ do: v.literal('turn-clock') }),
    fields({ do: v.literal('survey') }),
    fields({ do: v.literal('scorch'), amount: whole(1, 200) }),
    fields({ do: v.literal('afflict'), status: idIn('statuses'), turns }),
    fields({ do: v.literal('cure'), status: idIn('statuses') }),
    fields({ do: v.literal('grant'), perk: idIn('perks') }),
    fields({ do: v.literal('teach'), ability: idIn('abilities') }),
    fields({ do: v.literal('refuel'), amount: whole(-MAX_FIGURE, MAX_FIGURE) }),
    fields({ do: v.literal('spill'), material: idIn('materials'), radius: whole(0, MAX_REACH) }),
    fields({ do: v.literal('ignite'), radius: whole(0, MAX_REACH), bare: flag }),
    fields({
      do: v.literal('hatch'),
      kind: idIn('creatures'),
      count: whole(1, 8),
      limit: whole(1, 50),
    }),
  ]),
);

export const effects = list(effect, 1, 4);

export const attack = exactly<AttackDef>()(
  fields({
    name,
    range: span(0, MAX_REACH),
    chance: v.optional(chance),
    chanceIfStunned: v.optional(chance),
    effects: list(effect, 0, 4),
    airborne: flag,
    mist: v.optional(effects),
    only: v.optional(id),
    except: v.optional(id),
    area: v.optional(
      fields({
        shape: oneOf('shape', ['cone', 'line', 'blast', 'ring']),
        radius: whole(0, MAX_REACH),
        hollow: v.optional(whole(0, MAX_REACH)),
      }),
    ),
    missile: flag,
    endsTurn: flag,
    after: v.optional(
      oneOf('aftermath', ['charge', 'stuck', 'burst', 'feed', 'steal', 'backfire']),
    ),
    leaves: v.optional(idIn('features')),
    spills: v.optional(idIn('materials')),
    ignites: flag,
    pastFlame: v.optional(
      fields({ attack: idIn('attacks'), charges: whole(1, 99), fuel: whole(0, MAX_FIGURE) }),
    ),
  }),
);

export const everyPower = {
  name,
  description,
  attack: v.optional(idIn('attacks')),
  effects: v.optional(effects),
};

const everyTrait = { description, chance };

export const trait = exactly<TraitDef>()(
  anyOf('kind of trait', 'do', [
    fields({ do: v.literal('multiply'), by: whole(2, 10), ...everyTrait }),
    fields({ do: v.literal('add'), amount: whole(1, MAX_FIGURE), ...everyTrait }),
    fields({ do: v.literal('roll-again'), ...everyTrait }),
    fields({ do: v.literal('dodge'), ...everyTrait }),
    fields({ do: v.literal('regenerate'), amount: whole(1, MAX_FIGURE), ...everyTrait }),
  ]),
);

export const fighting = exactly<CombatRatings>()(
  fields({
    attack: whole(0, MAX_FIGURE),
    attackChance: chance,
    defence: whole(0, MAX_FIGURE),
    defenceChance: chance,
    response: anyOf('response', 'do', [
      fields({ do: v.literal('block') }),
      fields({ do: v.literal('heal'), amount: whole(1, 50) }),
      fields({ do: v.literal('graze'), min: whole(0, 50), max: whole(0, 50) }),
      fields({ do: v.literal('soften'), divisor: whole(1, 50) }),
    ]),
  }),
);
