import type { Direction, Point } from '../core/grid';
import type { CombatRatings, DefenceResponse } from './defs/kinds';
import type { Phase } from './defs/rules';

/** Who or what an event is about, as it appeared at that moment. */
export interface Subject extends Point {
  readonly id: number;
  readonly kind: string;
  /** Its elite traits, if it has any. */
  readonly elite?: string[];
}

/** The arithmetic of attack against defence. `change` is to the defender's health. */
export interface WoundWorking {
  type: 'wound';
  attack: number;
  defence: number;
  adjusted: number;
  /** Present when the defence succeeded. */
  response?: DefenceResponse['do'];
  change: number;
}

/** The arithmetic of a blow: the roll, then each trait that fired, with the total after it. */
export interface BlowWorking {
  type: 'blow';
  roll: number;
  traits: { trait: string; total: number }[];
  change: number;
}

export type Working = WoundWorking | BlowWorking;

export interface AttackEvent {
  type: 'attack';
  attack: string;
  by: number;
  on: number;
  hit: boolean;
  attacker: Subject;
  defender: Subject;
  /** The chance that it had of hitting. */
  chance: number;
  working?: Working;
  /** It was a mist meeting an airborne attacker. */
  mist?: true;
  /** Its damage was multiplied by this, for an ambush or a weak spot. */
  multiplied?: number;
}

export type RunStatus = 'playing' | 'won' | 'lost' | 'tied' | 'quit';

export interface Ending {
  status: Exclude<RunStatus, 'playing'>;
  // prettier-ignore
  how: 'cleared' | 'treasure' | 'champion' | 'slain' | 'fled' | 'tie' | 'exit' | 'yielded' | 'resigned' | 'retired' | 'victory' | 'stairs';
  /** The kind (or the material, tile or status), and the attack, that ended it. */
  by?: string;
  attack?: string;
}

/** A creature's figures at this moment, with its items. */
export interface TotalStats extends Partial<CombatRatings> {
  health?: number;
  strength?: number;
  traits: string[];
  items: string[];
}

export interface CarriedItem {
  id: number;
  kind: string;
  charges?: number;
}

export interface Sound {
  sound: string;
  dir: Direction;
}

/** Events that carry nothing but their creature. The protocol calls them deeds. */
// prettier-ignore
export type MinorEvent =
  | 'noticed' | 'shouted' | 'twitched' | 'looted' | 'escaped' | 'crashed' | 'stuck' | 'frightened'
  | 'vanished' | 'reappeared' | 'hurried' | 'revived' | 'sharpened' | 'surveyed' | 'hatched' | 'spiked'
  | 'struggled' | 'swallowed' | 'swapped' | 'gorged' | 'dazzled' | 'took-torch' | 'dragged'
  | 'stopped-short' | 'darkened' | 'routed' | 'endured';

export type GameEvent =
  | { type: 'refused'; reason: string }
  | AttackEvent
  /** `trait` names what healed it; `source` the material, tile, status or perk that did this. */
  | {
      type: 'health';
      who: Subject;
      change: number;
      health: number;
      trait?: string;
      source?: string;
    }
  | { type: 'status'; who: Subject; status: string; on: boolean }
  /** A trigger of this perk, item or kind went off. */
  | { type: 'triggered'; who: Subject; source: string }
  | { type: 'granted'; who: Subject; perk?: string; ability?: string }
  | { type: 'fuel'; change: number; fuel: number }
  /** The torch has burnt down to this radius, or with 0, out. */
  | { type: 'guttered'; radius: number }
  /** `kind` is an item or a tile. `path` is what was seen of its way. */
  | { type: 'thrown' | 'kicked'; kind: string; path: Point[] }
  /** Squares of one material or tile have caught fire. With `spread`, it was creeping on already. */
  | { type: 'caught'; kind: string; squares: Point[]; blast?: true; spread?: true }
  | { type: 'resolve'; who: Subject; change: number; resolve: number }
  /** `who.kind` is what it really was. */
  | { type: 'fell'; who: Subject; by?: Subject; attack?: string; source?: string }
  | { type: 'stunned'; who: Subject }
  /** A hit that would have stunned did not, since `who` has just lost a turn. */
  | { type: 'steadied'; who: Subject }
  | { type: 'lost-turn'; who: Subject }
  /** `who` is at the start of the run, and `path` is each square of it. */
  | { type: 'panic'; who: Subject; path: Point[] }
  /** A grounded creature wasted an airborne attack. */
  | { type: 'fizzled'; who: Subject }
  | { type: 'misted'; who: Subject }
  | { type: 'contact'; who: Subject; with: Subject }
  | { type: 'laugh' }
  | { type: 'waited' }
  | { type: 'picked-up'; item: CarriedItem }
  | { type: 'dropped'; item: CarriedItem }
  | { type: 'gold'; change: number; gold: number }
  | { type: 'looked'; at?: Subject; figures?: TotalStats }
  | { type: 'inventory'; items: CarriedItem[]; gold: number }
  /** The player cannot hurt `who`: ever, or `until` a phase. If `endless`, nor can it hurt them. */
  | { type: 'futile'; who: Subject; until?: Phase; endless: boolean }
  | { type: 'phase'; phase: Phase }
  | { type: 'night-mode'; on: boolean }
  | { type: 'bout'; number: number; opponent: Subject; purse: number }
  | { type: 'reward'; kind: string }
  | { type: 'deed'; deed: MinorEvent; who: Subject }
  | { type: 'floor'; number: number; name: string; arrival: string; twist?: string }
  | { type: 'camp' }
  /** A boss's entrance, or a line of the story. */
  | { type: 'story'; text: string }
  | ({ type: 'sound' } & Sound)
  | { type: 'torch'; lit: boolean; by?: Subject }
  /** An attack is marked on `squares`, and lands on them a turn later. */
  | { type: 'announced'; who: Subject; attack: string; squares: Point[] }
  | { type: 'unleashed'; who: Subject; attack: string; squares: Point[] }
  | { type: 'shoved'; who: Subject; path: Point[]; pulled?: true }
  | { type: 'stole'; who: Subject; gold: number }
  | { type: 'stage'; who: Subject; description: string }
  /** `kind` is an item that was used up, or a feature. */
  | { type: 'used'; kind: string }
  | { type: 'ability'; name: string }
  | { type: 'recharged'; item: CarriedItem }
  | ({ type: 'ended' } & Ending);
