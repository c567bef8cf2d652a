import { probabilityOf } from '../../core/dice';
import type { AttackOdds, Distribution, Odds } from '../../engine/view';
import { counted } from './names';

/** A number from 0 to 1, or a chance as it is written: "2/3", "60%", "1". */
export type AnyChance = number | string;

export function chanceValue(chance: AnyChance): number {
  return typeof chance === 'number' ? chance : probabilityOf(chance);
}

/** The chance of an attack as a player means it: a blow that is dodged has not hit. */
export const hitChance = ({ hit, undodged }: AttackOdds): string => undodged ?? hit;

/** "80%"; or "0%, then 80%" for a wet flier, who may try again in the same turn. */
export function hitText(odds: AttackOdds, then = ', then '): string {
  return percent(hitChance(odds)) + (odds.afterwards ? then + percent(odds.afterwards) : '');
}

/** "67%". Only the impossible is "0%" and only the certain "100%"; near them it is "<1%", ">99%". */
export function percent(chance: AnyChance, decimals = 0): string {
  const value = chanceValue(chance);
  if (value <= 0) return '0%';
  if (value >= 1) return '100%';
  const shown = (value * 100).toFixed(decimals);
  const least = 10 ** -decimals;
  if (Number(shown) === 0) return `<${least.toFixed(decimals)}%`;
  return Number(shown) === 100 ? `>${(100 - least).toFixed(decimals)}%` : `${shown}%`;
}

/** "win 62%, tie 4%, lose 34%", without a tie that cannot happen. */
export function fightOddsText({ win = 0, tie = 0, lose = 0, unfinished }: Partial<Odds>): string {
  if (win + tie + lose === 0) return unfinished ? 'time runs out first' : 'this fight cannot end';
  const late = unfinished && unfinished >= 0.005 ? `, out of time ${percent(unfinished)}` : '';
  return `win ${percent(win)}, ${tie > 0 ? `tie ${percent(tie)}, ` : ''}lose ${percent(lose)}${late}`;
}

/** "expect to lose 21 health in 14 attacks"; nothing where the game does not say, or there is no end. */
export function fightCostText({ cost, exchanges = 0, endless }: Partial<Odds>): string {
  if (cost === undefined || endless || Math.round(exchanges) === 0) return '';
  const lost = Math.round(cost);
  const health =
    lost === 0
      ? cost > 0
        ? 'lose under 1'
        : 'lose no'
      : `${lost > 0 ? 'lose' : 'gain'} ${Math.abs(lost)}`;
  return `expect to ${health} health in ${counted(Math.round(exchanges), 'attack')}`;
}

const MOST_LISTED = 4;

/** "10 damage 33%, no harm 67%", or a range and a mean where there are many outcomes. */
export function distributionText(distribution: Distribution): string {
  const outcomes = Object.entries(distribution)
    .map(([change, chance]) => ({ damage: 0 - Number(change), chance: chanceValue(chance) }))
    .sort((a, b) => b.damage - a.damage);
  if (outcomes.length <= MOST_LISTED) {
    const named = (damage: number): string =>
      damage > 0 ? `${damage} damage` : damage < 0 ? `${-damage} healed` : 'no harm';
    return outcomes.map(({ damage, chance }) => `${named(damage)} ${percent(chance)}`).join(', ');
  }
  const mean = outcomes.reduce((sum, { damage, chance }) => sum + damage * chance, 0);
  return `${outcomes.at(-1)?.damage} to ${outcomes[0]?.damage} damage, ${mean.toFixed(1)} on average`;
}
