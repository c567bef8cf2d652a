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
const MORE_THAN_ANY_CHANGE = 1 << 26;
const exact = new BoundedCache<Map<AttackDef, ExactOdds>>(CACHED);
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

/** A number that stands for a piece of content in cache keys. */
function serialOf(def: object): number {
  let serial = serials.get(def);
  if (!serial) serials.set(def, (serial = ++lastSerial));
  return serial;
}

/** A cache key. It leaves out what cannot matter, such as the defender's strength, for more hits. */
function keyOfSide(side: Combatant, defends: boolean): string {
  const { fighting, mist, traits, onHit, strength, mostHarm, ...figures } = side;
  let key = `${Object.values(figures).join()} ${defends && mostHarm}`;
  if (fighting) {
    const { attack, attackChance, defence, defenceChance, response } = fighting;
    key += ` ${attack} ${attackChance} ${defence} ${defenceChance} ${serialOf(response)}`;
  }
  key += `|${defends ? 0 : strength} ${mist ? serialOf(mist) : 0}`;
  for (const [, trait] of traits) if (isDefensive(trait) === defends) key += ` ${serialOf(trait)}`;
  for (const { trigger } of onHit) key += ` ${serialOf(trigger)}`;
  return key;
}

const keyOf = (by: Combatant, on: Combatant): string =>
  `${keyOfSide(by, false)}/${keyOfSide(on, true)}`;

function walkOdds(def: AttackDef, by: Combatant, on: Combatant): ExactOdds {
  let [hit, undodged] = [NEVER, NEVER];
  const changes = new Map<number, Fraction>();
  everyBranch(
    (dice) => rollAttack(def, by, on, dice),
    (outcome, times, outOf) => {
      if (outcome.attack?.hit) hit = plus(hit, times, outOf);
      if (lands(outcome)) undodged = plus(undodged, times, outOf);
      const change = Math.max(healthEffects(outcome).change, 0 - on.mostHarm);
      changes.set(change, plus(changes.get(change) ?? NEVER, times, outOf));
    },
  );
  const sorted = [...changes].sort(([a], [b]) => a - b);
  const health = Object.fromEntries(
    sorted.map(([change, chance]) => [change, fractionText(chance)]),
  );
  const [all, landing] = [fractionText(hit), fractionText(undodged)];
  return { hit: all, ...(landing !== all && { undodged: landing }), health };
}

/** For any attack between the two: the chance of a hit and of each change in health, as fractions. */
export function oddsBetween(by: Combatant, on: Combatant): (def: AttackDef) => ExactOdds {
  const known = exact.get(keyOf(by, on), () => new Map());
  return (def) => {
    let odds = known.get(def);
    if (!odds) known.set(def, (odds = walkOdds(def, by, on)));
    return odds;
  };
}

export const exactOdds = (def: AttackDef, by: Combatant, on: Combatant): ExactOdds =>
  oddsBetween(by, on)(def);

/** The same walk in floating point, for whole fights. */
export function healthOutcomes(def: AttackDef, by: Combatant, on: Combatant): HealthOutcome[] {
  return outcomes.get(`${serialOf(def)} ${keyOf(by, on)}`, () => {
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
