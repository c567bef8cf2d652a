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
  | { do: 'survey' };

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
   * something solid, it is stunned where it stands, or it dies.
   */
  after?: 'charge' | 'stuck' | 'burst';
  /** The feature that an announced attack leaves on the squares that it covered. */
  leaves?: string;
}

/** An ability, or what an item does as it is used up: an attack, effects on the user, or both. */
export interface PowerDef {
  name: string;
  description: string;
  attack?: string;
  effects?: EffectDef[];
}

/** Changes to the rules, for a creature or for whoever carries an item. */
export interface Perks {
  /** The most squares that a panic run covers. */
  panicLimit?: number;
  torchRadius?: number;
  dousedRadius?: number;
  /** How far off foes notice the bearer, at most. */
  noticedWithin?: number;
  trapproof?: boolean;
  stunproof?: boolean;
  missileproof?: boolean;
  /** What happens to whoever hits the bearer from the next square, unless the bearer is stunned. */
  spikes?: EffectDef[];
  /** What the bearer gains by felling a foe that pays a bounty. */
  onKill?: EffectDef[];
  /** Percentages of the usual. */
  cooldown?: number;
  gold?: number;
  /** The item is spent to bring its bearer back from a killing blow, with this much health. */
  secondWind?: number;
}

export type TraitDef = { description: string; chance: Chance } & (
  | { do: 'multiply'; by: number }
  | { do: 'add'; amount: number }
  | { do: 'roll-again' }
  | { do: 'dodge' }
  /** After surviving a blow, heals up to this much of it. */
  | { do: 'regenerate'; amount: number }
);
