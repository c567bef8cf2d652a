/** The floors, camps and difficulties of a campaign. */

export const FLOOR_SHAPES = [
  'village',
  'undercroft',
  'drains',
  'strongrooms',
  'warrens',
  'hive',
  'temple',
  'caldera',
  'granary',
  'grotto',
  'crypt',
  'mine',
  'roost',
  'foundry',
] as const;
export type FloorShape = (typeof FLOOR_SHAPES)[number];

export const SPAWN_PLACES = [
  'start',
  'treasure',
  'stairs',
  'middle',
  'group',
  'nooks',
  'posts',
] as const;
export const PATCH_PLACES = ['nooks', 'obstacles', 'corners', 'walls', 'banks'] as const;
export type PatchPlace = (typeof PATCH_PLACES)[number];

/** One line of a spawn table: a creature, an item or a feature. */
export interface SpawnDef {
  kind: string;
  /** The fewest and the most. */
  count: [number, number];
  /** Anywhere away from the start if not given. A group keeps together. A shape has its own nooks, and posts for lamps. */
  where?: (typeof SPAWN_PLACES)[number];
  /** A material of the floor's shape, which it stands on while there is any free. */
  on?: string;
}

/** Blots of a material, or of a tile such as "chasm". */
export interface PatchDef {
  kind: string;
  /** The fewest and the most: of blots, and of squares in each. */
  count: [number, number];
  size: [number, number];
  /** Anywhere if not given, or if the floor has no such place. Banks are beside deep water. */
  where?: PatchPlace;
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
  /** How many elite traits its ordinary foes have between them, and how many set pieces it has. */
  elites?: number;
  setPieces?: [number, number];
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

/** A change to a floor. Twists, the rewards of a way down and ordeals are all written so. */
export interface FloorChange {
  name: string;
  description: string;
  /** The shallowest and the deepest floor that it suits. */
  depths?: [number, number];
  /** The names of floors that it does not suit. */
  notOn?: string[];
  patches?: PatchDef[];
  spawns?: SpawnDef[];
  /** Kinds that are left out of the floor's own spawns, patches and finds. */
  without?: string[];
  /** Ordinary foes, as a percentage of the usual. */
  foes?: number;
  elites?: number;
  /** A perk for every ordinary foe, and one for the player while on the floor. */
  foePerk?: string;
  playerPerk?: string;
}

/** A small board that is set into a floor, turned or mirrored. Its `@` is a way in. */
export interface SetPieceDef {
  depths: [number, number];
  /** The names of the only floors that have it. */
  onlyOn?: string[];
  rows: string[];
  legend?: Record<string, string>;
}

export interface CampDef {
  /** Always on sale, beside `wareCount` of `wares`. */
  staples: string[];
  wares: string[];
  wareCount: number;
  /**
   * Prices rise by these
   * percentages of the usual: for each camp above this one, and for each of that staple sold here.
   */
  trade: { perCamp: number; perSale: number };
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

export interface StoryDef {
  /** The feature, one to a floor, on which that depth's line is found. */
  kind: string;
  lines: string[];
  /** What is added to the last words of a run, by how it ended. */
  endings: Record<string, string>;
}

export interface CampaignDef {
  /** One for each depth. */
  floors: FloorDef[];
  /** Other floors that a depth may be. */
  branches?: Record<string, FloorDef & { depth: number }>;
  /** With twists, the stairs fork, and each way down has a twist and a reward. */
  twists?: Record<string, FloorChange>;
  rewards?: Record<string, FloorChange>;
  /** Each ordeal is played with all those before it. */
  ordeals?: FloorChange[];
  setPieces?: Record<string, SetPieceDef>;
  story?: StoryDef;
  camp: CampDef;
  difficulties: Record<string, DifficultyDef>;
  /** How many items a chest offers. */
  treasureChoices: number;
  /** Once the player has spent `after` turns on a floor, one of these climbs the stairs `every` so many. */
  stragglers: { kind: string; after: number; every: number; limit: number };
}
