/** A boon is a perk with a family. The Descent offers them on its stairs. */
import type { Hue } from './hues';

/** What a boon rewards its bearer for. Bots draft and play by these; no rule reads them. */
// prettier-ignore
export const HABITS = [
  'lit', 'dark', 'fire', 'throwing', 'walls', 'shoving', 'stunning', 'waiting', 'moving', 'marks',
  'crowds', 'kills', 'items', 'abilities', 'low-resolve', 'being-attacked',
] as const;
export type Habit = (typeof HABITS)[number];

export interface BoonFields {
  /** With one, the perk is a boon. */
  family?: string;
  /** It is offered once enough of its family are held, and then until it is taken. */
  capstone?: boolean;
  /** It is offered only to a player who holds one of these perks, or is of one of these kinds. */
  requires?: string[];
  rewards?: Habit[];
}

export interface FamilyDef {
  name: string;
  description: string;
  hue: Hue;
  /** The races that are offered it more often. */
  favours?: string[];
}

export interface BoonRules {
  /** Boons in an offer. */
  choices: number;
  /** Boons of a family that put its capstone on offer. */
  capstoneAfter: number;
}

/** The most that the `boons` option can start a run with. */
export const MAX_STARTING_BOONS = 20;

/** The most that the player gains from all that could be repeated: actions a turn, and the rest a floor. */
export const RATIONS = {
  hurry: 8,
  refuel: 120,
  gold: 200,
  heal: 60,
  hearten: 8,
  recharge: 12,
  sharpen: 2,
} as const;
