/** The rules and options that hold for a whole game. */
import * as v from 'valibot';
import {
  about,
  anyOf,
  description,
  fields,
  flag,
  id,
  idIn,
  list,
  name,
  oneOf,
  optional,
  percent,
  span,
  squares,
  table,
  turns,
  whole,
} from './schema-parts';

const count = whole(0, 40_000);
const anyOption = { label: name, description };

export const option = anyOf('type of option', 'type', [
  fields({ type: v.literal('number'), default: count, min: count, max: count, ...anyOption }),
  fields({ type: v.literal('switch'), default: v.boolean(), ...anyOption }),
  fields({ type: v.literal('choice'), default: id, choices: list(id, 1, 20), ...anyOption }),
  // One of the playable creatures.
  fields({ type: v.literal('creature'), default: idIn('creatures'), ...anyOption }),
  // Ids, separated by commas.
  fields({ type: v.literal('boons'), default: v.literal(''), ...anyOption }),
  fields({ type: v.literal('relics'), default: v.literal(''), ...anyOption }),
]);

const phase = oneOf('phase', ['day', 'night']);
export type Phase = v.InferOutput<typeof phase>;

const stealth = fields({
  noticeLit: about('How far off a foe notices a player who is lit', squares),
  noticeUnlit: about('How far off it notices one who is not', squares),
  hearing: about('How far off the player hears what they cannot see', squares),
  lampSight: about("How far off the player sees a lamp's light", squares),
  ambush: about('Multiplies damage to a foe that has not noticed the player', whole(1, 10)),
});
export type Stealth = v.InferOutput<typeof stealth>;

const fuel = fields({
  torch: about('The item that burns it', idIn('items')),
  max: about('Turns of light in a full torch', turns),
  radii: about(
    'From the brightest: how far it shows while it has more fuel than `above`',
    list(fields({ above: whole(0, 1000), radius: squares }), 1, 6),
  ),
  darkRadius: about('How far the player sees without it', squares),
  emberRadius: about(
    'How far a doused torch in hand shows while it has fuel. Its ember gives nobody away.',
    squares,
  ),
  lighting: fields({
    cost: about('The fuel that lighting it takes. It never takes the last.', whole(0, 1000)),
    dazzles: about('The status that foes beside the player get for that turn', idIn('statuses')),
    rekindles: about('Beside a flame it costs nothing, and brings the fuel up to this', turns),
  }),
});

const slot = fields({
  count: whole(1, 20),
  stacks: flag('Any number of items of one kind take one slot'),
});

export const rules = fields({
  directions: v.picklist([4, 8]),
  wraps: v.boolean(),
  sight: about(
    'How far the player sees',
    fields({ torch: squares, day: v.union([squares, v.literal('all')]) }),
  ),
  clock: optional(fields({ starts: phase, turns }), 'Without it, night mode decides the phase'),
  alwaysNight: flag('It is always night, and night mode changes only what the player sees'),
  sharedSquares: flag("The player may stand on a foe's square"),
  gold: flag('The player has a purse'),
  salvage: optional(
    percent,
    'The gold kept after a defeat, a tie or giving up. All, if not given.',
  ),
  bounty: optional(v.literal('defence'), 'A fallen foe pays its defence in gold'),
  fairStuns: flag(
    'Like the player, a foe cannot be stunned two turns running. In a turn that the player loses, no foe strikes again and nothing announced lands.',
  ),
  healingCap: flag('Healing stops at full health'),
  slots: optional(
    table(slot),
    'The categories with room for more than one item. With slots nothing has weight, and taking an item that has no room puts another down.',
  ),
  stealth: optional(stealth, 'Without it, every foe always knows where the player is'),
  fuel: optional(fuel, 'Without it, a torch burns for ever'),
  fire: optional(
    idIn('materials'),
    'What a burning square holds. An attack of the same id describes its marks.',
  ),
  feuds: optional(
    list(v.strictTuple([id, id]), 0, 50),
    'Pairs of factions, of which the first attacks the second on sight',
  ),
  stackingCategories: optional(list(id, 0, 20), 'Of these, any number of items may be carried'),
  foeDistance: optional(squares, 'How far from the player the generator puts foes'),
  goalDistance: optional(squares, 'How far from the player the generator puts the goal'),
  nearestHeard: optional(
    fields({ after: turns, sound: name }),
    'After this many turns in the dark with no foe in sight, the nearest is heard',
  ),
  streak: optional(
    fields({ traps: count, enemies: count, hunter: idIn('creatures'), hunterEvery: whole(1, 100) }),
    'What each board of a streak adds to the last, and the hunter that joins every so many',
  ),
});
export type Rules = v.InferOutput<typeof rules>;

export const ladder = fields({
  bouts: whole(1, 30),
  firstScale: about("The first opponent's figures, as a percentage of its kind's", whole(1, 200)),
  scalePerBout: about('Added to that for each bout', whole(0, 20)),
  offers: about(
    'For each opponent on offer, the range of what is added to that',
    list(span(0, 100), 1, 3),
  ),
  purse: about(
    '`perBout` × bouts so far × (1 + `riskBonus` × the chance of not winning)',
    fields({ perBout: whole(1, 1000), riskBonus: whole(0, 100) }),
  ),
  recovery: about('The percentage of wounds that heals between bouts', percent),
  rewards: about('Items on offer after a win', whole(0, 3)),
});
export type LadderDef = v.InferOutput<typeof ladder>;
