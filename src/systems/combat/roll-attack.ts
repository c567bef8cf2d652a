/** Every attack in every game is rolled here, from figures and dice alone. The odds run it too. */
import { type Chance, type Dice, roll } from '../../core/dice';
import type { CombatRatings } from '../../engine/defs/content';
import type { AttackDef, EffectDef } from '../../engine/defs/combat';
import type { Working } from '../../engine/events';
import { rollBlow, rollRegeneration } from './blow';
import type { Combatant } from './combatant';
import { rollWound } from './wound';

/** An effect with its dice already rolled. */
export type Effect =
  | Exclude<EffectDef, { do: 'wound' | 'blow' | 'panic' | 'damage' }>
  | { do: 'health'; change: number; working?: Working }
  | { do: 'regain'; amount: number; trait: string }
  | { do: 'panic'; steps: number };

export interface Roll {
  chance: Chance;
  hit: boolean;
  effects: Effect[];
  /** What its damage was multiplied by, if by anything. */
  multiplied?: number;
}

export interface AttackOutcome {
  /** The defender's mist, rolled against the attacker. */
  mist?: Roll;
  /** Absent when grounding or the mist stopped the attack before it was rolled. */
  attack?: Roll;
}

/** The figures of what has none, such as a bug that a pack's weapon can strike. */
const HELPLESS: CombatRatings = {
  attack: 0,
  attackChance: '0',
  defence: 0,
  defenceChance: '0',
  response: { do: 'block' },
};

const between = (dice: Dice, { min, max }: { min: number; max: number }): number =>
  min === max ? min : dice.between(min, max);

function rollEffect(def: EffectDef, by: Combatant, on: Combatant, dice: Dice): Effect[] {
  switch (def.do) {
    case 'wound': {
      const { attack } = by.fighting ?? HELPLESS;
      const guard = on.fighting ?? HELPLESS;
      const isOpen = on.unaware || on.frailty > 1;
      const working = rollWound(attack, isOpen ? { ...guard, defenceChance: '0' } : guard, dice);
      return [{ do: 'health', change: working.change * on.frailty, working }];
    }
    case 'damage':
      return [{ do: 'health', change: 0 - between(dice, def) * on.frailty }];
    case 'blow': {
      const working = rollBlow(by, on, dice);
      const blow: Effect = { do: 'health', change: working.change, working };
      const regained = rollRegeneration(on, -working.change, dice);
      return regained ? [blow, { do: 'regain', ...regained }] : [blow];
    }
    case 'panic':
      return [{ do: 'panic', steps: between(dice, def) }];
    default:
      return [def];
  }
}

export function rollEffects(
  defs: readonly EffectDef[],
  by: Combatant,
  on: Combatant,
  dice: Dice,
): Effect[] {
  const effects: Effect[] = [];
  for (const def of defs) effects.push(...rollEffect(def, by, on, dice));
  return effects;
}

function chanceToHit(def: AttackDef, by: Combatant, on: Combatant): Chance {
  if (def.missile && on.missileproof) return '0';
  if (on.unaware) return '1';
  return (on.stunned && def.chanceIfStunned) || def.chance || (by.fighting?.attackChance ?? '1');
}

function rollToHit(
  def: AttackDef,
  effects: readonly EffectDef[],
  by: Combatant,
  on: Combatant,
  dice: Dice,
): Roll {
  const chance = chanceToHit(def, by, on);
  const hit = roll(dice, chance);
  const rolled: Roll = { chance, hit, effects: hit ? rollEffects(effects, by, on, dice) : [] };
  if (on.frailty > 1 && rolled.effects.some((it) => it.do === 'health'))
    rolled.multiplied = on.frailty;
  return rolled;
}

export function rollAttack(
  def: AttackDef,
  by: Combatant,
  on: Combatant,
  dice: Dice,
): AttackOutcome {
  // B5: grounding comes first, so that the mist is kept.
  if (def.airborne && by.grounded) return {};
  const mist =
    def.airborne && on.mist ? rollToHit(on.mist, on.mist.mist ?? [], on, by, dice) : undefined;
  return mist?.hit ? { mist } : { mist, attack: rollToHit(def, def.effects, by, on, dice) };
}
