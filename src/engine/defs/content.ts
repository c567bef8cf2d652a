/** The rules data of one game, as written in assets/games. All of it is public knowledge. */
import type { Chance } from '../../core/dice';
import type { BehaviourDef, Lure, StageDef } from './behaviour';
import type { BoonRules, FamilyDef } from './boons';
import type { CampaignDef } from './campaign';
import type { AttackDef, EffectDef, PowerDef, TraitDef } from './combat';
import type { BurnDef, MaterialDef, TileDef } from './ground';
import type { Hue } from './hues';
import type { LadderDef } from './ladder';
import {
  type AbilityDef,
  type Cost,
  CORE_STATUSES,
  OWN_ABILITY,
  type PerkDef,
  type Perks,
  type StatusDef,
} from './perks';

export type Phase = 'day' | 'night';

export interface KindDef {
  name: string;
  description: string;
  /** One ASCII character. */
  glyph: string;
  hue: Hue;
  /** What happens to whoever steps on it, or is stepped on by it. */
  contact?: EffectDef[];
}

export interface FeatureDef extends KindDef {
  /** Only the player touches it, and takes it: it is a prize, not a hazard. */
  collected?: boolean;
  /** Foes do not avoid it, and it is gone once touched. */
  concealed?: boolean;
  /** Turns until it is gone. */
  lasts?: number;
  /** How far it lights its surroundings. */
  light?: number;
  /** It gives light only by day. */
  byDay?: boolean;
  /** The feature that it turns into when its light is put out. */
  snuffed?: string;
  lure?: Lure;
  /** What using it does. */
  use?:
    | { do: 'descend' }
    | { do: 'open' }
    | { do: 'kindle'; becomes: string }
    /** It works once, for whoever can pay. `verb` is what the player is said to do, such as "pray". */
    | { do: 'invoke'; verb: string; cost?: Cost; boon?: boolean; becomes?: string };
  /** What using it also does to the player. */
  effects?: EffectDef[];
}

/** What a successful defence does in place of the full damage. */
export type DefenceResponse =
  | { do: 'block' }
  | { do: 'heal'; amount: number }
  | { do: 'graze'; min: number; max: number }
  | { do: 'soften'; divisor: number };

export interface CombatRatings {
  attack: number;
  attackChance: Chance;
  defence: number;
  defenceChance: Chance;
  response: DefenceResponse;
}

export interface CreatureDef extends KindDef {
  /** Offered to the player. */
  playable?: boolean;
  /** The kind that it passes for until it falls. */
  disguise?: string;
  /** Actions a turn; 1 if not given. */
  actions?: number;
  health?: number;
  resolve?: number;
  strength?: number;
  fighting?: CombatRatings;
  /** Replaces `fighting` by night. */
  nightFighting?: CombatRatings;
  attacks?: string[];
  /** The creature that it is built on, whose traits come before its own. */
  base?: string;
  traits?: string[];
  /** Tried in order for each action. A creature with none never moves. */
  behaviour?: BehaviourDef[];
  /** Behaviours that take over as its health falls, in order. */
  stages?: StageDef[];
  items?: string[];
  /** Its first ability, written in place. Its perks may give more, by id. */
  ability?: AbilityDef;
  perks?: Perks;
  faction?: string;
  /** Gold for felling it. */
  bounty?: number;
  /** What it sounds like when it is near but unseen. */
  sound?: string;
  /** Told to the player on first seeing it. */
  entrance?: string;
  /** It has a behaviour, but stays where it is. */
  rooted?: boolean;
  /** It is on the player's side. */
  ally?: boolean;
  /** It lives in water and never leaves it. */
  swims?: boolean;
  /** Light makes no difference to it, and it cannot be ambushed. */
  darkvision?: boolean;
  /** Attacks cannot stun, shove or frighten it, and the floor cannot be left while it lives. */
  boss?: boolean;
  /** Damage is multiplied by this while it is stunned. */
  weakWhenStunned?: number;
  /** Its square catches fire as fuel does, as a nest's will. */
  burns?: BurnDef;
}

export interface Modifiers {
  attack?: number;
  defence?: number;
  strength?: number;
  health?: number;
}

export interface ItemDef extends KindDef {
  category: string;
  weight: number;
  modifiers?: Modifiers;
  /** The attacks and traits that it gives its bearer. */
  attacks?: string[];
  traits?: string[];
  perks?: Perks;
  /** The sprays that it starts with. It never runs out if not given. */
  charges?: number;
  /** What using it up does. */
  power?: PowerDef;
  /** The attack that it makes where it lands when thrown. That uses it up, unless it is the torch. */
  thrown?: string;
  price?: number;
}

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

export interface Stealth {
  /** How far off a foe notices a player who is lit, and one who is not. */
  noticeLit: number;
  noticeUnlit: number;
  /** How far off the player hears what they cannot see, and sees a lamp's light. */
  hearing: number;
  lampSight: number;
  /** Damage to a foe that has not noticed the player is multiplied by this. */
  ambush: number;
}

export interface FuelRules {
  /** The item that burns it. */
  torch: string;
  /** Turns of light in a full torch. */
  max: number;
  /** From the brightest: how far it shows while it has more fuel than this. */
  radii: { above: number; radius: number }[];
  /** How far the player sees without it. */
  darkRadius: number;
}

export interface Rules {
  directions: 4 | 8;
  wraps: boolean;
  /** How far the player sees by torchlight, and by day. */
  sight: { torch: number; day: number | 'all' };
  /** Without a clock, night mode alone decides the phase. */
  clock?: { starts: Phase; turns: number };
  /** The player may stand on a foe's square. */
  sharedSquares?: boolean;
  /** The player's inventory has a purse. */
  gold?: boolean;
  /** The percentage of gold that is kept after a defeat, a tie or giving up; all, if not given. */
  salvage?: number;
  /** A fallen foe pays its defence in gold. */
  bounty?: 'defence';
  /** A foe that has just lost a turn cannot be stunned again at once, just as the player cannot. */
  steadiesFoes?: boolean;
  /** Healing stops at full health. */
  healingCap?: boolean;
  /** Taking an item puts down its rival, and what is put down rolls to the nearest free square. */
  swapsItems?: boolean;
  /** Without it, every foe always knows where the player is. */
  stealth?: Stealth;
  /** Without it, a torch burns for ever. */
  fuel?: FuelRules;
  /** The material that a burning square holds. An attack of the same id describes its marks. */
  fire?: string;
  /** In a turn that the player loses, no foe strikes again and nothing announced lands. */
  fairFights?: boolean;
  /** Pairs of factions in which the first attacks the second on sight. */
  feuds?: [string, string][];
  /** Item categories of which any number may be carried. */
  stackingCategories?: string[];
  /** How far from the player the generator puts foes, and the goal. */
  foeDistance?: number;
  goalDistance?: number;
  /** After this many turns in the dark with no foe in sight, the nearest one is heard. */
  nearestHeard?: { after: number; sound: string };
  /** What each board of a streak adds to the last, and the hunter that joins every so many. */
  streak?: { traps: number; enemies: number; hunter: string; hunterEvery: number };
}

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
