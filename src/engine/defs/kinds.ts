/** Creatures, items and features. */
import type * as v from 'valibot';
import { behaviours, lure, stage } from './behaviour';
import { effects, power } from './combat';
import { burns } from './ground';
import { ability, cost, modifier, perks } from './perks';
import {
  about,
  amount,
  anyOf,
  chance,
  description,
  does,
  fields,
  flag,
  glyph,
  gold,
  hue,
  id,
  idIn,
  list,
  MAX_FIGURE,
  MAX_RESOLVE,
  name,
  optional,
  text,
  turns,
  whole,
} from './schema-parts';

const MAX_LISTED = 12;
const attacks = list(idIn('attacks'), 0, MAX_LISTED);
const traits = list(idIn('traits'), 0, MAX_LISTED);

const kind = fields({
  name,
  description,
  glyph,
  hue,
  contact: optional(
    effects,
    'Done to whoever steps on it, except for items. Not `panic`, `shove`, `pull` or `place`.',
  ),
});
export type KindDef = v.InferOutput<typeof kind>;

export const response = anyOf('response', 'do', [
  does('block', 'Takes no damage'),
  does('heal', 'Heals instead', { amount: whole(1, 50) }),
  does('graze', 'Takes this much instead', { min: whole(0, 50), max: whole(0, 50) }),
  does('soften', 'Divides the damage', { divisor: whole(1, 50) }),
]);
export type DefenceResponse = v.InferOutput<typeof response>;

export const fighting = fields({
  attack: about("A wound does this, less the target's defence", whole(0, MAX_FIGURE)),
  attackChance: chance,
  defence: whole(0, MAX_FIGURE),
  defenceChance: chance,
  response: about('What a successful defence does', response),
});
export type CombatRatings = v.InferOutput<typeof fighting>;

export const creature = about(
  'A Quest creature needs `health`, `fighting` and `"attacks": ["strike"]`, and `strength` if playable. A playable Arena creature needs `health`, `strength` and `"attacks": ["blow"]`. A Descent creature needs `health`, and `fighting` if it wounds; a race also needs `resolve` and `fighting`.',
  fields({
    ...kind.entries,
    playable: flag('The player may choose it'),
    named: flag('Its name takes no "the"'),
    disguise: optional(idIn('creatures'), 'What it looks like until it dies'),
    actions: optional(whole(1, 5), 'Actions a turn; 1 by default'),
    health: optional(amount),
    resolve: optional(whole(1, MAX_RESOLVE), 'For the player'),
    strength: optional(amount, 'What it can carry in Quest, or its highest `blow`'),
    fighting: optional(fighting),
    nightFighting: optional(fighting, 'Replaces `fighting` by night, in Quest'),
    attacks: optional(attacks, 'The first that reaches is used'),
    base: optional(idIn('creatures'), "Inherits that creature's traits, and nothing else"),
    traits: optional(traits),
    behaviour: optional(behaviours, 'With none, it never moves'),
    stages: optional(list(stage, 0, 4), 'Behaviours that take over as its health falls, in order'),
    items: optional(
      list(idIn('items'), 0, MAX_LISTED),
      'What it starts with. A foe drops its relics when it dies.',
    ),
    ability: optional(ability, 'Its first ability, written in place'),
    perks: optional(perks),
    faction: optional(id),
    bounty: optional(gold, 'Gold for killing it'),
    sound: optional(text(40), 'Heard when near but unseen'),
    entrance: optional(description, 'Shown at first sight'),
    rooted: flag('Cannot move'),
    ally: flag('Fights for the player, trades places with them, and stays on its floor'),
    swims: flag('Keeps to water'),
    darkvision: flag('Needs no light, and cannot be ambushed'),
    boss: flag('Seals the stairs, and ignores stuns, shoves and fright'),
    weakWhenStunned: optional(whole(1, 10), 'Multiplies the damage taken'),
    burns: optional(burns, 'Its square can catch fire'),
  }),
);
export type CreatureDef = v.InferOutput<typeof creature>;

const modifiers = fields({
  attack: optional(modifier),
  defence: optional(modifier),
  strength: optional(modifier),
  health: optional(modifier),
});
export type Modifiers = v.InferOutput<typeof modifiers>;

export const item = fields({
  ...kind.entries,
  category: about(
    'One item of each may be carried. Quest allows any number of `ring`. The Descent has slots for three of `ring` and six kinds of `supply`.',
    id,
  ),
  catch: optional(description, 'A drawback, which makes it a relic for chests and camps'),
  weight: optional(whole(0, MAX_FIGURE), 'Not in the Descent'),
  modifiers: optional(modifiers, "Added to its bearer's figures"),
  attacks: optional(attacks, 'Given to its bearer'),
  traits: optional(traits, 'Given to its bearer'),
  perks: optional(perks, 'Given to its bearer'),
  charges: optional(whole(0, 99), 'Sprays at the start; endless by default'),
  power: optional(power, 'What using it up does'),
  instant: flag("Its `power`'s effects work on pickup, so it takes no slot"),
  thrown: optional(idIn('attacks'), 'Its attack when thrown, which uses up all but the torch'),
  price: optional(gold),
});
export type ItemDef = v.InferOutput<typeof item>;

export const use = anyOf('use', 'do', [
  does('descend', 'Stairs'),
  does('open', 'A chest'),
  does('kindle', 'It is lit, and turns into that feature', { becomes: idIn('features') }),
  does('invoke', 'Works once, for whoever can pay', {
    verb: about('such as "pray"', text(16)),
    cost: optional(cost),
    boon: flag('it offers boons'),
    becomes: optional(idIn('features')),
  }),
]);

export const feature = about(
  'Traps, lamps, stairs and the like.',
  fields({
    ...kind.entries,
    collected: flag('Only the player touches it, and so takes it'),
    concealed: flag('Foes do not avoid it, and it works once'),
    lasts: optional(turns, 'Turns until it is gone'),
    light: optional(whole(1, 12), 'Light radius'),
    flame: flag('Lights a torch for free'),
    snuffed: optional(idIn('features'), 'What it becomes when put out'),
    lure: optional(lure, 'For foes that are `drawn`'),
    use: optional(use, 'What Enter does'),
    effects: optional(effects, 'What using it does to the player'),
  }),
);
