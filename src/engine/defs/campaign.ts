/** The floors, camps and difficulties of a campaign. */

export const FLOOR_SHAPES = [
  'town',
  'cellars',
  'sewers',
  'vault',
  'caves',
  'chamber',
  'halls',
  'pit',
] as const;
export type FloorShape = (typeof FLOOR_SHAPES)[number];

/** One line of a spawn table: a creature, an item or a feature. */
export interface SpawnDef {
  kind: string;
  /** The fewest and the most. */
  count: [number, number];
  /** Anywhere away from the start if not given. A group keeps together. */
  where?: 'treasure' | 'stairs' | 'middle' | 'group';
}

/** Blots of a material, or of a tile such as "chasm". */
export interface PatchDef {
  kind: string;
  /** The fewest and the most: of blots, and of squares in each. */
  count: [number, number];
  size: [number, number];
}

export interface FloorDef {
  name: string;
  /** Told to the player on arriving. */
  arrival: string;
  shape: FloorShape;
  /** The symbols of its tiles. */
  ground: string;
  wall: string;
  obstacle: string;
  spawns: SpawnDef[];
  patches?: PatchDef[];
  /** `findCount` of these kinds lie about. A kind that is listed twice may come twice. */
  finds: string[];
  findCount: number;
  /** The items that its chest may offer, and the gold in it. */
  treasure: string[];
  treasureGold: number;
  /** It is dark at every hour. */
  sunless?: boolean;
  /** A camp lies below it. */
  camp?: boolean;
}

export interface CampDef {
  /** Always on sale, beside `wareCount` of `wares`. */
  staples: string[];
  wares: string[];
  wareCount: number;
  /** The player may take one of these. */
  rests: { health: number; resolve: number }[];
  /** The creatures that fight for wagers, the percentage of gold staked, and that of fair winnings paid. */
  fighters: string[];
  stake: number;
  payout: number;
  /** The percentage of gold that a player who retires keeps. */
  pension: number;
}

export interface DifficultyDef {
  /** Added to the player's. */
  health: number;
  resolve: number;
  /** Ordinary foes, as a percentage of the spawn tables. */
  foes: number;
  items: string[];
}

export interface CampaignDef {
  floors: FloorDef[];
  camp: CampDef;
  difficulties: Record<string, DifficultyDef>;
  /** How many items a chest offers. */
  treasureChoices: number;
  /** Once the player has spent `after` turns on a floor, one of these climbs the stairs `every` so many. */
  stragglers: { kind: string; after: number; every: number; limit: number };
}
