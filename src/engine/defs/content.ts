/** The rules data of one game, as written in assets/games. All of it is public knowledge. */
import type { BoonRules, FamilyDef } from './boons';
import type { CampaignDef } from './campaign';
import type { AttackDef, TraitDef } from './combat';
import type { MaterialDef, TileDef } from './ground';
import type { CreatureDef, FeatureDef, ItemDef, KindDef } from './kinds';
import type { LadderDef } from './ladder';
import { type AbilityDef, CORE_STATUSES, OWN_ABILITY, type PerkDef, type StatusDef } from './perks';
import type { Rules } from './rules';
import type { AppliedPack, Successors } from './successors';

export type OptionValue = string | number | boolean;
export type Options = Readonly<Record<string, OptionValue>>;

export type OptionDef = { label: string; description: string } & (
  | { type: 'number'; default: number; min: number; max: number }
  | { type: 'switch'; default: boolean }
  | { type: 'choice'; default: string; choices: string[] }
  /** One of the playable creatures. */
  | { type: 'creature'; default: string }
  /** Ids, separated by commas. */
  | { type: 'boons'; default: '' }
);

export interface Content {
  name: string;
  tagline: string;
  /** A game with no `night` or `obstacles` option has no map. */
  options: Record<string, OptionDef>;
  presets?: Record<string, Options>;
  rules: Rules;
  attacks: Record<string, AttackDef>;
  traits?: Record<string, TraitDef>;
  creatures: Record<string, CreatureDef>;
  items: Record<string, ItemDef>;
  /** Things that are neither creatures nor items: traps, treasure, stairs. */
  features: Record<string, FeatureDef>;
  tiles: Record<string, TileDef>;
  materials?: Record<string, MaterialDef>;
  statuses?: Record<string, StatusDef>;
  abilities?: Record<string, AbilityDef>;
  perks?: Record<string, PerkDef>;
  families?: Record<string, FamilyDef>;
  boons?: BoonRules;
  ladder?: LadderDef;
  campaign?: CampaignDef;
  successors?: Successors;
  /** The packs that were laid over the game's own rules, in order. */
  packs?: AppliedPack[];
}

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
