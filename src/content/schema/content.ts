/** Validators for a game's whole content. They load valibot, so require them only when needed. */
import * as v from 'valibot';
import type { Content, OptionDef } from '../../engine/defs/content';
import type { Rules } from '../../engine/defs/rules';
import { campaign } from './campaign';
import { attack, trait } from './combat';
import { material, tile } from './ground';
import { creature, feature, item } from './kinds';
import { ladder } from './ladder';
import {
  anyOf,
  description,
  exactly,
  fields,
  flag,
  glyph,
  id,
  idIn,
  list,
  name,
  oneOf,
  percent,
  squares,
  table,
  text,
  turns,
  whole,
} from './parts';
import { ability, boonRules, family, perk, status } from './perks';

const everyOption = { label: name, description };
const count = whole(0, 40_000);

const option = exactly<OptionDef>()(
  anyOf('type of option', 'type', [
    fields({ type: v.literal('number'), default: count, min: count, max: count, ...everyOption }),
    fields({ type: v.literal('switch'), default: v.boolean(), ...everyOption }),
    fields({ type: v.literal('choice'), default: id, choices: list(id, 1, 20), ...everyOption }),
    fields({ type: v.literal('creature'), default: idIn('creatures'), ...everyOption }),
    fields({ type: v.literal('boons'), default: v.literal(''), ...everyOption }),
  ]),
);

const rules = exactly<Rules>()(
  fields({
    directions: v.picklist([4, 8]),
    wraps: v.boolean(),
    sight: fields({ torch: squares, day: v.union([squares, v.literal('all')]) }),
    clock: v.optional(fields({ starts: oneOf('phase', ['day', 'night']), turns })),
    sharedSquares: flag,
    gold: flag,
    salvage: v.optional(percent),
    bounty: v.optional(v.literal('defence')),
    fairStuns: flag,
    healingCap: flag,
    swapsItems: flag,
    stealth: v.optional(
      fields({
        noticeLit: squares,
        noticeUnlit: squares,
        hearing: squares,
        lampSight: squares,
        ambush: whole(1, 10),
      }),
    ),
    fuel: v.optional(
      fields({
        torch: idIn('items'),
        max: turns,
        radii: list(fields({ above: whole(0, 1000), radius: squares }), 1, 6),
        darkRadius: squares,
        emberRadius: squares,
      }),
    ),
    fire: v.optional(idIn('materials')),
    feuds: v.optional(list(v.strictTuple([id, id]), 0, 50)),
    stackingCategories: v.optional(list(id, 0, 20)),
    foeDistance: v.optional(squares),
    goalDistance: v.optional(squares),
    nearestHeard: v.optional(fields({ after: turns, sound: name })),
    streak: v.optional(
      fields({
        traps: count,
        enemies: count,
        hunter: idIn('creatures'),
        hunterEvery: whole(1, 100),
      }),
    ),
  }),
);

const appliedPack = fields({
  name: v.string(),
  format: v.number(),
  section: v.unknown(),
  renamed: v.record(v.string(), v.record(v.string(), v.string())),
  notes: v.array(v.string()),
});

export const contentSchema = exactly<Content>()(
  fields({
    name,
    tagline: text(80),
    options: table(option),
    presets: v.optional(table(table(v.union([v.string(), v.number(), v.boolean()])))),
    rules,
    attacks: table(attack),
    traits: v.optional(table(trait)),
    creatures: table(creature),
    items: table(item),
    features: table(feature),
    tiles: table(tile, glyph),
    materials: v.optional(table(material)),
    statuses: v.optional(table(status)),
    abilities: v.optional(table(ability)),
    perks: v.optional(table(perk)),
    families: v.optional(table(family)),
    boons: v.optional(boonRules),
    ladder: v.optional(ladder),
    campaign: v.optional(campaign),
    successors: v.optional(v.record(v.string(), v.record(v.string(), v.nullable(v.string())))),
    packs: v.optional(v.array(appliedPack)),
  }),
);
