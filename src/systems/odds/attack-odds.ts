import { BoundedCache } from '../../core/bounded-cache';
import { everyBranch } from '../../core/branches';
import { type Fraction, fractionText, NEVER, plus } from '../../core/fraction';
import type { AttackDef } from '../../engine/content-combat';
import type { Distribution } from '../../engine/view';
import type { Combatant } from '../combat/combatant';
import { type AttackOutcome, rollAttack } from '../combat/roll-attack';

/** One way that an attack can leave the defender's health: `change`, then `regain` if it lives. */
export interface HealthOutcome {
  change: number;
  regain: number;
  probability: number;
}

export interface ExactOdds {
  hit: string;
  health: Distribution;
}

const CACHED = 512;
const exact = new BoundedCache<ExactOdds>(CACHED);
const outcomes = new BoundedCache<HealthOutcome[]>(CACHED);

function healthEffects({ attack }: AttackOutcome): { change: number; regain: number } {
  const total = { change: 0, regain: 0 };
  for (const effect of attack?.effects ?? []) {
    if (effect.do === 'health') total.change += effect.change;
    else if (effect.do === 'regain') total.regain += effect.amount;
  }
  return total;
}

// The defender's strength never matters, and leaving it out of the key saves many misses.
const keyOf = (def: AttackDef, by: Combatant, on: Combatant): string =>
  JSON.stringify([def, by, { ...on, strength: 0 }]);

/** The chance of a hit and of each change in health, as fractions, by walking every roll. */
export function exactOdds(def: AttackDef, by: Combatant, on: Combatant): ExactOdds {
  return exact.get(keyOf(def, by, on), () => {
    let hit = NEVER;
    const changes = new Map<number, Fraction>();
    everyBranch(
      (dice) => rollAttack(def, by, on, dice),
      (outcome, times, outOf) => {
        if (outcome.attack?.hit) hit = plus(hit, times, outOf);
        const { change } = healthEffects(outcome);
        changes.set(change, plus(changes.get(change) ?? NEVER, times, outOf));
      },
    );
    const sorted = [...changes].sort(([a], [b]) => a - b);
    const health = Object.fromEntries(
      sorted.map(([change, chance]) => [change, fractionText(chance)]),
    );
    return { hit: fractionText(hit), health };
  });
}

/** The same walk in floating point, for whole fights. */
export function healthOutcomes(def: AttackDef, by: Combatant, on: Combatant): HealthOutcome[] {
  return outcomes.get(keyOf(def, by, on), () => {
    const found = new Map<string, HealthOutcome>();
    everyBranch(
      (dice) => healthEffects(rollAttack(def, by, on, dice)),
      ({ change, regain }, times, outOf) => {
        const key = `${change},${regain}`;
        const outcome = found.get(key) ?? { change, regain, probability: 0 };
        outcome.probability += times / outOf;
        found.set(key, outcome);
      },
    );
    return [...found.values()];
  });
}
