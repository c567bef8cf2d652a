/** Every attack in every game is rolled here, from figures and dice alone. The odds run it too. */
import { type Chance, type Dice, probabilityOf, ratioOf, roll } from '../../core/dice';
import type { AttackDef, EffectDef } from '../../engine/defs/combat';
import type { CombatRatings, DefenceResponse } from '../../engine/defs/kinds';
import type { Cost } from '../../engine/defs/perks';
import type { Working, WoundWorking } from '../../engine/events';
import { rollBlow, rollRegeneration } from './blow';
import type { Combatant } from './combatant';

function damageAfterDefence(response: DefenceResponse, adjusted: number, dice: Dice): number {
  switch (response.do) {
    case 'block':
      return 0;
    case 'heal':
      return -response.amount;
    case 'graze':
      return dice.between(response.min, response.max);
    case 'soften':
      return Math.floor(adjusted / response.divisor);
  }
}

/** Q4: what an attack that has hit does to a defender. */
function rollWound(attack: number, defender: CombatRatings, dice: Dice): WoundWorking {
  const { defence, defenceChance, response } = defender;
  const adjusted = Math.max(0, attack - defence);
  const working = { type: 'wound', attack, defence, adjusted } as const;
  if (!roll(dice, defenceChance, true)) return { ...working, change: 0 - adjusted };
  return {
    ...working,
    response: response.do,
    change: 0 - damageAfterDefence(response, adjusted, dice),
  };
}

/** An effect with its dice already rolled. */
export type Effect =
  | Exclude<EffectDef, { do: 'wound' | 'blow' | 'panic' | 'damage' | 'scorch' }>
  | { do: 'health'; change: number; working?: Working; byFire?: true }
  | { do: 'regain'; amount: number; trait: string }
  | { do: 'panic'; steps: number }
  /** The effects that follow are a trigger's. */
  | { do: 'fired'; source: string; key: string; cost?: Cost };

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

/** For a creature with no `fighting` figures, such as a bug that a pack's weapon can wound. */
const NO_RATINGS: CombatRatings = {
  attack: 0,
  attackChance: '0',
  defence: 0,
  defenceChance: '0',
  response: { do: 'block' },
};

const between = (dice: Dice, { min, max }: { min: number; max: number }): number =>
  min === max ? min : dice.between(min, max);

function shifted(chance: Chance, points: number): Chance {
  if (points === 0) return chance;
  const [times, outOf] = ratioOf(chance);
  return `${Math.max(0, Math.min(100 * outOf, 100 * times + points * outOf))}/${100 * outOf}`;
}

const multiplier = (by: Combatant, on: Combatant): number => (on.frailty * (100 + by.might)) / 100;

/** Applies modifiers to a change in health. A blocked blow stays harmless. */
function modified(change: number, by: Combatant, on: Combatant): number {
  if (change >= 0) return change * on.frailty;
  return (
    0 -
    Math.max(0, by.damage - on.armour + Math.ceil((-change * on.frailty * (100 + by.might)) / 100))
  );
}

function rollEffect(def: EffectDef, by: Combatant, on: Combatant, dice: Dice): Effect[] {
  switch (def.do) {
    case 'wound': {
      const { attack } = by.fighting ?? NO_RATINGS;
      const guard = on.fighting ?? NO_RATINGS;
      const isOpen = on.unaware || on.frailty > 1;
      const defenceChance = isOpen ? '0' : shifted(guard.defenceChance, -by.pierce);
      const working = rollWound(attack, { ...guard, defenceChance }, dice);
      return [{ do: 'health', change: modified(working.change, by, on), working }];
    }
    case 'damage':
      return [{ do: 'health', change: modified(0 - between(dice, def), by, on) }];
    case 'scorch':
      return [
        { do: 'health', change: 0 - Math.ceil((def.amount * on.fireHarm) / 100), byFire: true },
      ];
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
  const usual =
    (on.stunned && def.chanceIfStunned) || def.chance || (by.fighting?.attackChance ?? '1');
  return probabilityOf(usual) >= 1 ? usual : shifted(usual, by.aim - on.evasion);
}

/** What the attacker's triggers add to a hit. Nothing multiplies or modifies it. */
function rollAdditions(by: Combatant, on: Combatant, dice: Dice): Effect[] {
  return by.onHit.flatMap(({ source, key, trigger }): Effect[] => {
    if (!roll(dice, trigger.chance ?? '1')) return [];
    const effects = rollEffects(
      trigger.effects,
      { ...by, damage: 0, might: 0 },
      { ...on, frailty: 1, armour: 0 },
      dice,
    );
    return [{ do: 'fired', source, key, cost: trigger.cost }, ...effects];
  });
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
  if (
    multiplier(by, on) > 1 &&
    rolled.effects.some((it) => it.do === 'health' && (it.change < 0 || on.frailty > 1)) &&
    !effects.some((it) => it.do === 'scorch')
  )
    rolled.multiplied = multiplier(by, on);
  if (hit && by.onHit.length > 0) rolled.effects.push(...rollAdditions(by, on, dice));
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
