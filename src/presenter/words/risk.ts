import type { Risk } from '../../run/forecast/risk';
import { percent } from './odds';

export type Peril = 'harm' | 'death';

const isBounded = ({ bound }: Risk, peril: Peril): boolean => bound === 'both' || bound === peril;

/** "44%", or for a bound "≤44%", or whatever stands for `atMost`. */
export function chanceOfText(risk: Risk, peril: Peril, atMost = '≤'): string {
  const isSure = !isBounded(risk, peril) || risk[peril] === 0;
  // A bound is rounded up, so that it stays one.
  return isSure ? percent(risk[peril]) : `${atMost}${Math.ceil(risk[peril] * 100 - 1e-9)}%`;
}

/** "harm 44%, death at most 2%" */
export const riskText = (risk: Risk): string =>
  `harm ${chanceOfText(risk, 'harm', 'at most ')}, death ${chanceOfText(risk, 'death', 'at most ')}`;

/** For sorting: the chance of death comes first. */
export const safestFirst = (a: Risk, b: Risk): number => a.death - b.death || a.harm - b.harm;
