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
    'Done to whoever steps on it, unless it is an item. Not `panic`, `shove`, `pull` or `place`.',
  ),
});
export type KindDef = v.InferOutput<typeof kind>;

export const response = about(
  'What a successful defence does in place of the full damage.',
  anyOf('response', 'do', [
    does('block', 'Takes no damage'),
    does('heal', 'Heals instead', { amount: whole(1, 50) }),
    does('graze', 'Takes this much instead', { min: whole(0, 50), max: whole(0, 50) }),
    does('soften', 'Divides the damage', { divisor: whole(1, 50) }),
  ]),
);
export type DefenceResponse = v.InferOutput<typeof response>;

export const fighting = fields({
  attack: about("A wound does this, less the target's defence", whole(0, MAX_FIGURE)),
  attackChance: about('Its chance to hit', chance),
  defence: about('Taken off the attack of whoever wounds it', whole(0, MAX_FIGURE)),
  defenceChance: about('The chance that its defence succeeds', chance),
  response: about('What a successful defence does', response),
});
export type CombatRatings = v.InferOutput<typeof fighting>;

export const creature = about(
  'A Quest creature needs `health`, `fighting` and `"attacks": ["strike"]`, and `strength` if playable. A playable Arena creature needs `health`, `strength` and `"attacks": ["blow"]`. A Descent creature needs `health`, and `fighting` if it wounds; a race also needs `resolve` and `fighting`.',
  fields({
    ...kind.entries,
    playable: flag('The player may choose it'),
    named: flag('Its name takes no article'),
    disguise: optional(idIn('creatures'), 'What it looks like until it dies'),
    actions: optional(whole(1, 5), 'Actions a turn; 1 by default'),
    health: optional(amount),
    resolve: optional(whole(1, MAX_RESOLVE), 'For the player'),
    strength: optional(amount, 'What it can carry in Quest, or the highest roll of its `blow`'),
    fighting: optional(fighting),
    nightFighting: optional(fighting, 'Replaces `fighting` by night, in Quest'),
    attacks: optional(attacks, 'The first that reaches is used'),
    base: optional(
      idIn('creatures'),
      'A creature whose traits come first. Nothing else is inherited.',
    ),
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
    sound: optional(text(40), 'Heard when it is near but unseen'),
    entrance: optional(description, 'Shown when it is first seen'),
    rooted: flag('It stays where it is'),
    ally: flag('It fights for the player, trades places with them, and stays on its floor'),
    swims: flag('It keeps to water'),
    darkvision: flag('It needs no light, and cannot be ambushed'),
    boss: flag('It seals the stairs, and ignores stuns, shoves and fright'),
    weakWhenStunned: optional(whole(1, 10), 'Multiplies the damage that it takes while stunned'),
    burns: optional(burns, "Its square catches fire, as a nest's does"),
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
  catch: optional(
    description,
    'Its drawback. This makes it a relic, which chests and camps offer.',
  ),
  weight: optional(whole(0, MAX_FIGURE), 'Not in the Descent'),
  modifiers: optional(modifiers, "Added to its bearer's figures"),
  attacks: optional(attacks, 'Given to its bearer'),
  traits: optional(traits, 'Given to its bearer'),
  perks: optional(perks, 'Given to its bearer'),
  charges: optional(whole(0, 99), 'Sprays at the start; endless by default'),
  power: optional(power, 'What using it up does: an attack, effects, or both'),
  instant: flag('The effects of its `power` work as it is picked up, so it takes no slot'),
  thrown: optional(
    idIn('attacks'),
    'The attack that it makes where it lands. That uses up all but the torch.',
  ),
  price: optional(gold, 'In gold, at a camp'),
});
export type ItemDef = v.InferOutput<typeof item>;

export const use = anyOf('use', 'do', [
  does('descend', 'It is stairs'),
  does('open', 'It is a chest'),
  does('kindle', 'It is lit, and turns into that feature', { becomes: idIn('features') }),
  does('invoke', 'Works once, for whoever can pay', {
    verb: about('what the player is said to do, such as "pray"', text(16)),
    cost: optional(cost),
    boon: flag('it offers boons'),
    becomes: optional(idIn('features')),
  }),
]);

export const feature = about(
  'A feature is neither a creature nor an item: a trap, a lamp, the stairs.',
  fields({
    ...kind.entries,
    collected: flag('Only the player touches it, and takes it by doing so'),
    concealed: flag('Foes do not avoid it, and it works once'),
    lasts: optional(turns, 'Turns until it is gone'),
    light: optional(whole(1, 12), 'How far it lights its surroundings'),
    flame: flag('A torch can be lit from it, at no cost'),
    snuffed: optional(idIn('features'), 'What it is once it is put out'),
    lure: optional(lure, 'For foes that are `drawn`'),
    use: optional(use, 'What Enter does'),
    effects: optional(effects, 'What using it does to the player'),
  }),
);
