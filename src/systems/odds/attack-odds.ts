import { BoundedCache } from '../../core/bounded-cache';
import { everyBranch } from '../../core/branches';
import { type Fraction, fractionText, NEVER, plus } from '../../core/fraction';
import type { AttackDef } from '../../engine/defs/combat';
import type { Distribution } from '../../engine/view';
import { isDefensive } from '../combat/blow';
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
  undodged?: string;
  health: Distribution;
}

const CACHED = 768;
const MORE_THAN_ANY_CHANGE = 2 ** 26;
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

/** A blow is at least 1, so one that comes to nothing was dodged. */
function lands({ attack }: AttackOutcome): boolean {
  if (!attack?.hit) return false;
  return !attack.effects.some(
    (it) => it.do === 'health' && it.working?.type === 'blow' && it.change === 0,
  );
}

const serials = new WeakMap<object, number>();
let lastSerial = 0;

/** Content never changes, so a number can stand for a piece of it. */
function serialOf(def: object): number {
  let serial = serials.get(def);
  if (!serial) serials.set(def, (serial = ++lastSerial));
  return serial;
}

/** Leaving out what cannot matter to a side, such as the defender's strength, saves many misses. */
function keyOf(def: AttackDef, by: Combatant, on: Combatant): string {
  const traits = (side: Combatant, defends: boolean): number[] =>
    side.traits.filter(([, it]) => isDefensive(it) === defends).map(([, it]) => serialOf(it));
  return JSON.stringify([
    serialOf(def),
    Object.values({ ...by, traits: traits(by, false) }),
    Object.values({ ...on, traits: traits(on, true), strength: 0 }),
  ]);
}

/** The chance of a hit and of each change in health, as fractions, by walking every roll. */
export function exactOdds(def: AttackDef, by: Combatant, on: Combatant): ExactOdds {
  return exact.get(keyOf(def, by, on), () => {
    let [hit, undodged] = [NEVER, NEVER];
    const changes = new Map<number, Fraction>();
    everyBranch(
      (dice) => rollAttack(def, by, on, dice),
      (outcome, times, outOf) => {
        if (outcome.attack?.hit) hit = plus(hit, times, outOf);
        if (lands(outcome)) undodged = plus(undodged, times, outOf);
        const { change } = healthEffects(outcome);
        changes.set(change, plus(changes.get(change) ?? NEVER, times, outOf));
      },
    );
    const sorted = [...changes].sort(([a], [b]) => a - b);
    const health = Object.fromEntries(
      sorted.map(([change, chance]) => [change, fractionText(chance)]),
    );
    const [all, landing] = [fractionText(hit), fractionText(undodged)];
    return { hit: all, ...(landing !== all && { undodged: landing }), health };
  });
}

/** The same walk in floating point, for whole fights. */
export function healthOutcomes(def: AttackDef, by: Combatant, on: Combatant): HealthOutcome[] {
  return outcomes.get(keyOf(def, by, on), () => {
    const found = new Map<number, HealthOutcome>();
    everyBranch(
      (dice) => healthEffects(rollAttack(def, by, on, dice)),
      ({ change, regain }, times, outOf) => {
        const key = regain * MORE_THAN_ANY_CHANGE + change;
        const outcome = found.get(key);
        if (outcome) outcome.probability += times / outOf;
        else found.set(key, { change, regain, probability: times / outOf });
      },
    );
    return [...found.values()];
  });
}
