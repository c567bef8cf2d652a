/** Effects, attacks and the figures that a fight is rolled with. */
import type * as v from 'valibot';
import {
  about,
  amount,
  anyOf,
  chance,
  description,
  does,
  fields,
  flag,
  gold,
  id,
  idIn,
  list,
  MAX_FIGURE,
  MAX_REACH,
  MAX_RESOLVE,
  name,
  oneOf,
  optional,
  percent,
  population,
  span,
  turns,
  whole,
} from './schema-parts';

const radius = whole(0, MAX_REACH);

export const effect = about(
  'What a hit, a touch or an item does to its target.',
  anyOf('effect', 'do', [
    does('kill', 'Kills it'),
    does('wound', 'Rolls attack against defence'),
    does('blow', "The Arena's roll, only through the attack `blow`"),
    does('scare', 'Takes Resolve', { amount: whole(1, MAX_RESOLVE) }),
    does('stun', 'It loses its next turn'),
    does('ground', 'Wastes its next airborne attack'),
    does('panic', 'It runs that many squares', { min: whole(0, 10), max: whole(0, 10) }),
    does('win', 'Wins the game (player only)'),
    does('damage', 'Harm that ignores defence', { min: whole(0, 200), max: whole(0, 200) }),
    does('heal', 'Gives Health', { amount }),
    does('hearten', 'Gives Resolve', { amount: whole(1, MAX_RESOLVE) }),
    does('shove', 'Pushes it away, stunning it if it hits something', {
      squares: whole(1, 10),
    }),
    does('pull', 'Drags it towards the attacker', { squares: whole(1, 10) }),
    does('swap', 'It trades places with the attacker'),
    does('fetch', 'Brings the torch back to hand (player only)'),
    does('refresh', 'Its abilities are ready sooner, but not this turn', { turns }),
    does('frighten', 'A foe flees', { turns }),
    does('steal', 'The attacker takes this much of its gold (player only)', { percent }),
    does('snuff', 'Puts the torch out (player only)'),
    does('hurry', 'Adds actions to this turn (player only)', { actions: whole(1, 5) }),
    does('vanish', 'Hides it from every foe (player only)', { turns }),
    does('gold', 'Gives gold (player only)', { amount: gold }),
    does('recharge', 'Adds RAID charges (player only)', { amount: whole(1, 99) }),
    does('place', 'Leaves a feature on its square', { kind: idIn('features') }),
    does('sharpen', 'Adds attack for good (player only)', { amount: whole(1, 200) }),
    does('survey', 'Maps the floor (player only)'),
    does('scorch', 'Harm by fire, with no roll', { amount: whole(1, 200) }),
    does('afflict', 'Gives a status, or renews it', {
      status: idIn('statuses'),
      turns: optional(turns, 'Endless by default'),
    }),
    does('cure', 'Ends a status', { status: idIn('statuses') }),
    does('grant', 'Gives a perk for good. Copies stack.', { perk: idIn('perks') }),
    does('teach', 'Gives an ability for good', { ability: idIn('abilities') }),
    does('refuel', 'Adds fuel to the torch, or drains it (player only)', {
      amount: whole(-MAX_FIGURE, MAX_FIGURE),
    }),
    does('spill', 'Lays a material on and round its square', {
      material: idIn('materials'),
      radius,
    }),
    does('ignite', 'Marks what will burn on and round its square', {
      radius,
      bare: flag('bare ground too'),
    }),
    does('hatch', 'As the behaviour `summon`', {
      kind: idIn('creatures'),
      count: whole(1, 8),
      limit: population,
    }),
  ]),
);
export type EffectDef = v.InferOutput<typeof effect>;

export const effects = list(effect, 1, 4);

const area = fields({
  shape: about(
    'A `blast` is round the target; the rest start from the attacker',
    oneOf('shape', ['cone', 'line', 'blast', 'ring']),
  ),
  radius,
  hollow: optional(radius, 'Squares this near the centre are spared'),
});
export type AreaDef = v.InferOutput<typeof area>;

export const attack = fields({
  name,
  range: about('Along a clear line; at most 3 in Bug Hunt', span(0, MAX_REACH)),
  chance: optional(chance, "To hit; by default the attacker's `attackChance`, or 100%"),
  chanceIfStunned: optional(chance),
  effects: list(effect, 0, 4),
  airborne: flag('A mist or the effect `ground` can stop it'),
  mist: optional(effects, 'Makes it a spray. Its mist does this to the next airborne attacker.'),
  only: optional(id, 'The faction affected'),
  except: optional(id, 'The faction spared'),
  area: optional(area),
  missile: flag('`missileproof` stops it'),
  endsTurn: flag("Ends a foe's turn"),
  quick: flag('If announced: the attacker can move and mark again in the turn that it lands'),
  after: optional(
    oneOf('aftermath', ['charge', 'stuck', 'burst', 'feed', 'steal', 'backfire']),
    'If announced: what the attacker does next. `charge` runs down the line and is stunned by anything solid, `stuck` is stunned, and `burst` dies. The rest put out lights on the squares: `feed` charges, and is stunned by a light on the ground; `steal` also takes a lit torch; `backfire` is stunned if it stood there.',
  ),
  leaves: optional(idIn('features'), 'If announced: left on its squares'),
  spills: optional(idIn('materials'), 'Laid on its squares'),
  ignites: flag('Sets its squares alight'),
  pastFlame: optional(
    fields({ attack: idIn('attacks'), charges: whole(1, 99), fuel: whole(0, MAX_FIGURE) }),
    'What a spray becomes while the torch is lit, and its cost',
  ),
});
export type AttackDef = v.InferOutput<typeof attack>;

/** What an ability does, or an item as it is used up. */
export const power = fields({
  name,
  description,
  attack: optional(idIn('attacks'), 'An attack to aim'),
  effects: optional(effects, 'Done to its user'),
});
export type PowerDef = v.InferOutput<typeof power>;

const anyTrait = { description, chance };

export const trait = about(
  'Traits change only the attack `blow`, which the Arena uses and a Descent foe may have.',
  anyOf('kind of trait', 'do', [
    does('multiply', 'Multiplies the roll', { by: whole(2, 10), ...anyTrait }),
    does('add', 'Adds to the roll', { amount, ...anyTrait }),
    does('roll-again', 'Adds a second roll', anyTrait),
    does('dodge', 'Avoids a blow', anyTrait),
    does('regenerate', 'Regains up to this much of a blow that it survives', {
      amount,
      ...anyTrait,
    }),
  ]),
);
export type TraitDef = v.InferOutput<typeof trait>;
