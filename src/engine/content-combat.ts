import type { Chance } from '../core/dice';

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
  | { do: 'win' };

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
}

export type TraitDef = { description: string; chance: Chance } & (
  | { do: 'multiply'; by: number }
  | { do: 'add'; amount: number }
  | { do: 'roll-again' }
  | { do: 'dodge' }
  /** After surviving a blow, heals up to this much of it. */
  | { do: 'regenerate'; amount: number }
);
