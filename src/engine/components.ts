import type { Point } from '../core/grid';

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

export interface Status {
  stunned?: true;
  /** Has just lost a turn, and cannot be stunned until it has had one. */
  steadied?: true;
  /** Its next airborne attack is wasted. */
  grounded?: true;
  /** The spray that hangs round it. */
  mist?: string;
  doused?: true;
  /** The turns on which it can be seen again, dares to fight again, and has its ability back. */
  hiddenUntil?: number;
  afraidUntil?: number;
  abilityReadyAt?: number;
}

/** Marks a creature that takes turns, and holds what it has in mind between them. */
export interface Mind {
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
  /** The player has been told of its sound. */
  heard?: true;
}

/** Plain JSON. What every entity of a kind shares is looked up in the content, not copied here. */
export interface Entity {
  readonly id: number;
  readonly kind: string;
  position?: Point;
  stats?: Stats;
  inventory?: Inventory;
  status?: Status;
  behaviour?: Mind;
  foe?: true;
  /** Hatched or summoned during play. It pays nothing, so that it cannot be farmed. */
  spawned?: true;
  charges?: number;
  light?: number;
  /** The turn on which it is gone. */
  expires?: number;
  lure?: true;
  /** The kinds of item that a chest may offer. */
  holds?: string[];
}

export type Placed = Entity & { position: Point };
