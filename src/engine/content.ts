/** The rules data of one game, as written in assets/games. All of it is public knowledge. */
import type { Chance } from '../core/dice';
import type { AttackDef, EffectDef, TraitDef } from './content-combat';
import type { BehaviourDef } from './content-behaviour';
import type { LadderDef } from './content-ladder';

// prettier-ignore
export const HUES = ['red', 'orange', 'yellow', 'green', 'teal', 'blue', 'purple', 'pink', 'brown', 'grey', 'white'] as const;
export type Hue = (typeof HUES)[number];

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

/** What a successful defence does in place of the full damage. */
export type DefenceResponse =
  | { do: 'block' }
  | { do: 'heal'; amount: number }
  | { do: 'graze'; min: number; max: number }
  | { do: 'soften'; divisor: number };

export interface Fighting {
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
  fighting?: Fighting;
  /** Replaces `fighting` by night. */
  nightFighting?: Fighting;
  attacks?: string[];
  /** The creature that it is built on, whose traits come before its own. */
  base?: string;
  traits?: string[];
  /** Tried in order for each action. A creature with none never moves. */
  behaviour?: BehaviourDef[];
  items?: string[];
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
}

export interface TileDef {
  name: string;
  /** Two columns wide. */
  glyph: string;
  ascii: string;
  hue: Hue;
  blocksWalking?: boolean;
  /** Blocks flight, spray and arrows too. */
  blocksSight?: boolean;
}

export type OptionValue = string | number | boolean;
export type Options = Readonly<Record<string, OptionValue>>;

export type OptionDef = { label: string; description: string } & (
  | { type: 'number'; default: number; min: number; max: number }
  | { type: 'switch'; default: boolean }
  | { type: 'choice'; default: string; choices: string[] }
  /** One of the playable creatures. */
  | { type: 'creature'; default: string }
);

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
  /** A fallen foe pays its defence in gold. */
  bounty?: 'defence';
  /** Item categories of which any number may be carried. */
  stackingCategories?: string[];
  /** How far from the player the generator puts foes, and the goal. */
  foeDistance?: number;
  goalDistance?: number;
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
  features: Record<string, KindDef>;
  tiles: Record<string, TileDef>;
  ladder?: LadderDef;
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
    entry(content.creatures, kind) ?? entry(content.items, kind) ?? entry(content.features, kind)
  );
}

export function playableKinds(content: Content): string[] {
  return Object.keys(content.creatures).filter((kind) => content.creatures[kind]?.playable);
}

/** A creature's traits in the order that they stack: those of its base first. */
export function inheritedTraits(content: Content, kind: string): string[] {
  const { base, traits = [] } = content.creatures[kind] ?? {};
  return [...new Set([...(base ? inheritedTraits(content, base) : []), ...traits])];
}
