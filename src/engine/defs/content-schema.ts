/** The rules data of one game, as written in assets/games. None of it is secret. */
import * as v from 'valibot';
import { boonRules, family } from './boons';
import { campaign } from './campaign';
import { attack, trait } from './combat';
import { material, tile } from './ground';
import { creature, feature, item } from './kinds';
import { ability, perk, status } from './perks';
import { ladder, option, rules } from './rules';
import { about, fields, glyph, name, optional, table, text } from './schema-parts';
import { appliedPack, successors } from './successors';

export type OptionValue = string | number | boolean;
export type Options = Readonly<Record<string, OptionValue>>;
export type OptionDef = v.InferOutput<typeof option>;

export const contentSchema = fields({
  name,
  tagline: text(80),
  options: about('A game with no `night` or `obstacles` option has no map', table(option)),
  presets: optional(table(table(v.union([v.string(), v.number(), v.boolean()])))),
  rules,
  attacks: table(attack),
  traits: optional(table(trait)),
  creatures: table(creature),
  items: table(item),
  features: table(feature),
  tiles: table(tile, glyph),
  materials: optional(table(material)),
  statuses: optional(table(status)),
  abilities: optional(table(ability)),
  perks: optional(table(perk)),
  families: optional(table(family)),
  boons: optional(boonRules),
  ladder: optional(ladder),
  campaign: optional(campaign),
  successors: optional(successors),
  packs: optional(
    v.array(appliedPack),
    "The packs that were laid over the game's own rules, in order",
  ),
});
export type Content = v.InferOutput<typeof contentSchema>;
