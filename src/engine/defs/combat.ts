import type { Chance } from '../../core/dice';

/** What a hit, a touch or an item does. */
export type EffectDef =
  | { do: 'kill' }
  /** Attack against defence, with the defender's response. */
  | { do: 'wound' }
  /** A roll up to the attacker's strength, changed by both sides' traits. */
  | { do: 'blow' }
  | { do: 'scare'; amount: number }
  | { do: 'stun' }
  /** Wastes the target's next airborne attack. */
  | { do: 'ground' }
  | { do: 'panic'; min: number; max: number }
  | { do: 'win' }
  /** Armour and defence do not count. */
  | { do: 'damage'; min: number; max: number }
  | { do: 'heal'; amount: number }
  | { do: 'hearten'; amount: number }
  /** Pushes the target away. It is stunned if something solid stops it. */
  | { do: 'shove'; squares: number }
  /** The target and whoever did this trade places. */
  | { do: 'swap' }
  /** Brings the torch back to hand from wherever it lies. */
  | { do: 'fetch' }
  /** Abilities are ready this much sooner, but not before the next turn. */
  | { do: 'refresh'; turns: number }
  | { do: 'frighten'; turns: number }
  | { do: 'steal'; percent: number }
  | { do: 'snuff' }
  /** Adds actions to this turn. */
  | { do: 'hurry'; actions: number }
  | { do: 'vanish'; turns: number }
  | { do: 'gold'; amount: number }
  | { do: 'recharge'; amount: number }
  /** Leaves a feature on the target's square. */
  | { do: 'place'; kind: string }
  | { do: 'sharpen'; amount: number }
  | { do: 'turn-clock' }
  | { do: 'survey' }
  /** Harm by fire. It rolls no dice. */
  | { do: 'scorch'; amount: number }
  | { do: 'afflict'; status: string; turns: number }
  | { do: 'cure'; status: string }
  /** Gives a perk or an ability for good. */
  | { do: 'grant'; perk: string }
  | { do: 'teach'; ability: string }
  /** A negative amount drains it. */
  | { do: 'refuel'; amount: number }
  /** Lays a material on and round the target's square. */
  | { do: 'spill'; material: string; radius: number }
  /** Sets light to what will burn there, or with `bare`, to bare ground too. */
  | { do: 'ignite'; radius: number; bare?: boolean }
  /** Brings creatures out beside the target, while fewer than `limit` of them are on the floor. */
  | { do: 'hatch'; kind: string; count: number; limit: number };

/** The squares that an attack covers. A blast is centred on the target, the rest on the attacker. */
export interface AreaDef {
  shape: 'cone' | 'line' | 'blast' | 'ring';
  radius: number;
  /** Squares this near the centre are spared. */
  hollow?: number;
}

export interface AttackDef {
  name: string;
  /** The nearest and furthest that it reaches, in king moves. It always needs a clear line. */
  range: [number, number];
  /** The attacker's own attack chance if not given. */
  chance?: Chance;
  chanceIfStunned?: Chance;
  effects: EffectDef[];
  /** Can be stopped by grounding or by a mist. */
  airborne?: boolean;
  /** Made with the spray action. Sprayed into the air, it does this to the next airborne attacker. */
  mist?: EffectDef[];
  /** The faction that it works on, or the one that it does not. */
  only?: string;
  except?: string;
  area?: AreaDef;
  missile?: boolean;
  /** A foe that makes it has no more actions that turn. */
  endsTurn?: boolean;
  /**
   * What an announced attack does to its maker: it runs down the line and is stunned if it hits
   * something solid, it is stunned where it stands, or it dies. The rest put out the lights
   * on its squares. To `feed` is to run down the line, and be stunned if it ate one; `steal` is the
   * same, but takes the torch alight; `backfire` stuns it if it stood on those squares itself.
   */
  after?: 'charge' | 'stuck' | 'burst' | 'feed' | 'steal' | 'backfire';
  /** The feature that an announced attack leaves on the squares that it covered. */
  leaves?: string;
  /** The material that it lays on the squares that it covers, and whether it sets light to them. */
  spills?: string;
  ignites?: boolean;
  /** What a spray turns into past a lit torch, and what that takes. */
  pastFlame?: { attack: string; charges: number; fuel: number };
}

/** An ability, or what an item does as it is used up: an attack, effects on the user, or both. */
export interface PowerDef {
  name: string;
  description: string;
  attack?: string;
  effects?: EffectDef[];
}

export type TraitDef = { description: string; chance: Chance } & (
  | { do: 'multiply'; by: number }
  | { do: 'add'; amount: number }
  | { do: 'roll-again' }
  | { do: 'dodge' }
  /** After surviving a blow, heals up to this much of it. */
  | { do: 'regenerate'; amount: number }
);
