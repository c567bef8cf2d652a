/** Changes to the rules that a kind, an item, a status or a perk gives its bearer. */
import type { Chance } from '../../core/dice';
import type { BoonFields } from './boons';
import type { EffectDef, PowerDef } from './combat';
import type { Condition } from './conditions';
import type { Hue } from './hues';

// prettier-ignore
export const MOMENTS = [
  'turn-end', 'step', 'hit', 'miss', 'ambush', 'hurt', 'missed', 'kill', 'death', 'fall',
  'crash', 'collide', 'light', 'douse', 'throw', 'arrive',
  'walk', 'wait', 'use', 'land', 'approach', 'approached', 'scared',
] as const;
export type Moment = (typeof MOMENTS)[number];

export interface Cost {
  fuel?: number;
  resolve?: number;
  health?: number;
}

/** When this, if that, do these. */
export interface TriggerDef {
  on: Moment;
  if?: Condition[];
  chance?: Chance;
  /** Who takes the effects: the bearer, if not given. */
  to?: 'self' | 'other';
  /** In their place, the bearer's enemies within this many squares of them. */
  around?: number;
  /** Turns until it can fire again. Without it, it fires a few times a turn at most. */
  every?: number;
  /** It does not fire unless the bearer can pay. */
  cost?: Cost;
  /** After the effects, the bearer makes its usual attack on whoever took them. */
  strikes?: boolean;
  effects: EffectDef[];
}

/** These add up, and go into the dice and the odds alike. */
export interface CombatModifiers {
  attack?: number;
  defence?: number;
  /** Points on the bearer's chance to hit, and off an attacker's. A certain attack stays so. */
  aim?: number;
  evasion?: number;
  /** Added to the harm that the bearer's attacks do, and taken off what attacks do to it. */
  damage?: number;
  armour?: number;
  /** A percentage added to the harm that the bearer's attacks do, fire aside. Harm is rounded up. */
  might?: number;
  /** Points off the chance that a defence holds against the bearer. */
  pierce?: number;
}

export interface Perks extends CombatModifiers {
  /** Modifiers that count only while their conditions hold. */
  while?: (CombatModifiers & { if: Condition[] })[];
  triggers?: TriggerDef[];
  abilities?: string[];
  /** Added to its actions a turn. */
  actions?: number;
  /** How far it lights its surroundings. */
  glow?: number;
  /** It sets light to what it stands on. */
  flame?: boolean;
  /** It cannot step. */
  held?: boolean;
  /** Statuses that it cannot be given. */
  immune?: string[];
  /** The most squares that a panic run covers. */
  panicLimit?: number;
  torchRadius?: number;
  dousedRadius?: number;
  /** How far off foes notice the bearer, at most. */
  noticedWithin?: number;
  /** The player sees foes this near without light. */
  senses?: number;
  /** While the player holds no flame, foes that see in the dark lose that gift. Bosses keep it. */
  scentless?: boolean;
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
  fireHarm?: number;
  fuelUse?: number;
  /** The item is spent to bring its bearer back from a killing blow, with this much health. */
  secondWind?: number;
}

interface NamedPerks extends Perks {
  name: string;
  description: string;
}

/** What an individual can gain for good. */
export interface PerkDef extends NamedPerks, BoonFields {
  /** Makes it a trait of elite foes, who are drawn in this hue and have this percentage of health. */
  elite?: { hue: Hue; health?: number };
}

/** What a creature has for some turns. */
export interface StatusDef extends NamedPerks {
  hue: Hue;
  /** It ends as soon as its bearer is not on this material. */
  needs?: string;
  /** Its bearer is glad of it. */
  helpful?: boolean;
}

export interface AbilityDef extends PowerDef {
  cooldown: number;
  cost?: Cost;
  /** It takes no action. */
  free?: boolean;
}

/** The id of the ability that a creature's own `ability` field describes. */
export const OWN_ABILITY = 'own';

/** The statuses that the rules of a turn are about, in every game. Content adds more. */
export const CORE_STATUSES: Readonly<Record<string, StatusDef>> = {
  stunned: { name: 'stunned', description: 'Loses its next turn.', hue: 'yellow' },
  steadied: {
    name: 'steadied',
    description: 'Cannot be stunned until it has had a turn.',
    hue: 'grey',
  },
  grounded: { name: 'wet', description: 'Its next flying attack is wasted.', hue: 'teal' },
  afraid: { name: 'afraid', description: 'Runs away.', hue: 'purple' },
  hidden: { name: 'hidden', description: 'Nothing can find it.', hue: 'blue' },
  unaware: {
    name: 'unaware',
    description: 'Has not noticed you, and can be ambushed.',
    hue: 'green',
  },
  waiting: {
    name: 'at rest',
    description:
      'Keeps its place until it is lured or attacked, or notices you from 3 squares or less.',
    hue: 'grey',
  },
  covered: {
    name: 'in cover',
    description: 'Seen only from the next square, until it stirs.',
    hue: 'green',
  },
};
