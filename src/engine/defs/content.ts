/** The rules data of one game, as written in assets/games, and lookups in it. None of it is secret. */
import * as v from 'valibot';
import { boonRules, family } from './boons';
import { campaign } from './campaign';
import { attack, trait } from './combat';
import { material, tile, type TileDef } from './ground';
import { creature, feature, item, type KindDef } from './kinds';
import {
  ability,
  type AbilityDef,
  CORE_STATUSES,
  OWN_ABILITY,
  perk,
  status,
  type StatusDef,
} from './perks';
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

/** A lookup that is safe for names from outside, such as "constructor". */
export function entry<T>(
  table: Readonly<Record<string, T>> | undefined,
  name: string,
): T | undefined {
  return table && Object.hasOwn(table, name) ? table[name] : undefined;
}

export function kindDef(content: Content, kind: string): KindDef | undefined {
  return (
    entry(content.creatures, kind) ??
    entry(content.items, kind) ??
    entry(content.features, kind) ??
    entry(content.materials, kind)
  );
}

export function statusDef(content: Content, status: string): StatusDef | undefined {
  return entry(CORE_STATUSES, status) ?? entry(content.statuses, status);
}

export function abilityDef(content: Content, kind: string, id: string): AbilityDef | undefined {
  return id === OWN_ABILITY ? content.creatures[kind]?.ability : entry(content.abilities, id);
}

/** A tile is named in boards and in causes of death as other things are: "open-door". */
export const tileId = ({ name }: TileDef): string => name.toLowerCase().replaceAll(' ', '-');

export function tileSymbol(content: Content, id: string): string | undefined {
  return Object.entries(content.tiles).find(([, tile]) => tileId(tile) === id)?.[0];
}

export const isStairs = (content: Content, kind: string): boolean =>
  entry(content.features, kind)?.use?.do === 'descend';

/** Whether the item gives an attack that is made with the spray action. */
export const isSprayCan = (content: Content, kind: string): boolean =>
  entry(content.items, kind)?.attacks?.some((name) => content.attacks[name]?.mist) ?? false;

export function playableKinds(content: Content): string[] {
  return Object.keys(content.creatures).filter((kind) => content.creatures[kind]?.playable);
}

/** A creature's traits in the order that they stack: those of its base first. */
export function inheritedTraits(content: Content, kind: string): string[] {
  const def = content.creatures[kind];
  return addTraits(def?.base ? inheritedTraits(content, def.base) : [], def?.traits);
}

export function addTraits(traits: string[], more: readonly string[] | undefined): string[] {
  if (more) for (const trait of more) if (!traits.includes(trait)) traits.push(trait);
  return traits;
}
