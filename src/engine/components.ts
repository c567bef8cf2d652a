import type { Point } from '../core/grid';

export interface Stats {
  health?: number;
  maxHealth?: number;
  resolve?: number;
  maxResolve?: number;
  /** Without items. */
  strength?: number;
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
}

/** Marks a creature that takes turns, and holds what it has in mind between them. */
export type Mind = Record<string, never>;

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
}

export type Placed = Entity & { position: Point };
