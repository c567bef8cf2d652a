/** The rules that hold for a whole game. */

export type Phase = 'day' | 'night';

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
  /** How far a doused torch in hand shows while it has any fuel. Its ember gives nobody away. */
  emberRadius: number;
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
  /**
   * A foe that has just lost a turn cannot be stunned again at once, just as the player cannot. In
   * a turn that the player loses, no foe strikes again and nothing announced lands.
   */
  fairStuns?: boolean;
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
