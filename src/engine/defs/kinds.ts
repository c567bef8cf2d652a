/** Creatures, items and features. */
import type { Chance } from '../../core/dice';
import type { BehaviourDef, Lure, StageDef } from './behaviour';
import type { EffectDef, PowerDef } from './combat';
import type { BurnDef } from './ground';
import type { Hue } from './hues';
import type { AbilityDef, Cost, Perks } from './perks';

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
