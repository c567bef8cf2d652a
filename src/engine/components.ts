import type { Point } from '../core/grid';

/** Where stairs go: a floor's name, and the ids of its twist, its reward and its named foe. */
export interface Destination {
  floor: string;
  twist?: string;
  reward?: string;
  foe?: string;
}

export interface Stats {
  health?: number;
  maxHealth?: number;
  resolve?: number;
  maxResolve?: number;
  /** Without items. */
  strength?: number;
  /** Lasting gains, on top of its kind's attack. */
  attackBonus?: number;
}

export interface Inventory {
  /** Carried items are entities with no position. */
  items: number[];
  gold?: number;
}

/** What a creature that takes turns remembers between them. */
export interface BehaviourState {
  /** Where it last saw the player, while it is looking for them. */
  lastSeen?: Point;
  /** Where it stood when it first had a turn. */
  post?: Point;
  /** The turn on which each timed behaviour is next ready. */
  timers?: Record<string, number>;
  announced?: { attack: string; squares: Point[] };
  /** How many of its stages have begun. */
  stage?: number;
  shouted?: true;
  /** It keeps its place until something disturbs it. */
  waiting?: true;
  /** Those with the same number wake together. It is removed once they have. */
  group?: number;
  /** Another of its group has fallen, so the group wakes as the turn ends. */
  lostAMember?: true;
  /** The number of the group that it woke with. The last one left of it runs away. */
  wokeWith?: number;
  /** It is by far the toughest of that group, and runs only once it is wounded. */
  holdsOut?: true;
  /** The player has been told of its sound. */
  heard?: true;
  /** The turn on which it last attacked the player. Only kept under the rule `fairStuns`. */
  struckAt?: number;
}

/**
 * Plain JSON. What every entity of a kind shares is looked up in the content, not copied here.
 * Components are read-only so that only the store can add or remove them.
 * Their names are part of the format of saves and replays.
 */
export type Entity = Readonly<{
  id: number;
  kind: string;
  position?: Point;
  stats?: Stats;
  inventory?: Inventory;
  behaviour?: BehaviourState;
  /** The turn on which each of its statuses ends. */
  statuses?: Record<string, number>;
  /** Ids of what it has gained beyond its kind. A perk that is listed twice counts twice. */
  abilities?: string[];
  perks?: string[];
  /** The player's abilities from all sources, in the order of their keys. */
  abilityOrder?: string[];
  /** The turn on which each ability that it has used is ready again. */
  cooldowns?: Record<string, number>;
  /** For each trigger that has fired: the latest turn, and how often in that turn. */
  fired?: Record<string, [turn: number, times: number]>;
  /** The turn on which it last did each `RecentAction`. */
  did?: Record<string, number>;
  /** The attack of the mist that it has sprayed round itself. */
  mist?: string;
  /** It holds no lit torch: the torch is out, or lies elsewhere. */
  doused?: true;
  /** Turns of light left in its torch. */
  fuel?: number;
  /** It has broken cover since its turn began: see `World.breakCover`. */
  stirred?: true;
  foe?: true;
  ally?: true;
  /** Added during play. So that it cannot be farmed, it pays no bounty, and what it gives is limited. */
  spawned?: true;
  charges?: number;
  light?: number;
  /** The turn on which it is gone. */
  expires?: number;
  lure?: true;
  /** A trap or loot that the player has not yet seen in light. The ember does not show it. */
  unlit?: true;
  /** The player has been shown its entrance text, or its line of the story. */
  told?: true;
  /** The kinds of item that a chest may offer. */
  holds?: string[];
  leadsTo?: Destination;
}>;

export type Placed = Entity & { readonly position: Point };
