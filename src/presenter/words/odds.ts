/** Odds in words: a chance, an attack, a whole fight, and which of them matter now. */
import { probabilityOf } from '../../core/dice';
import type { Action } from '../../engine/actions';
import { type Content, entry } from '../../engine/defs/content';
import type { AttackOdds, Distribution, EntityView, Odds } from '../../engine/view';
import { spikesOf } from '../../run/forecast/blows';
import { furtherHarm } from '../../run/forecast/preview';
import type { KnownRun } from '../../run/run';
import { attackName, counted, listOf, rangeText, theKind } from './names';
import { sentences } from './phrases';
import { stepsTo } from './places';

/** A number from 0 to 1, or a chance as it is written: "2/3", "60%", "1". */
export type AnyChance = number | string;

export function chanceValue(chance: AnyChance): number {
  return typeof chance === 'number' ? chance : probabilityOf(chance);
}

/** The chance of an attack as a player means it: a blow that is dodged has not hit. */
export const hitChance = ({ hit, undodged }: AttackOdds): string => undodged ?? hit;

/** "67%". Only the impossible is "0%" and only the certain "100%"; near them it is "<1%", ">99%". */
export function percent(chance: AnyChance, decimals = 0): string {
  const value = chanceValue(chance);
  if (value <= 0) return '0%';
  if (value >= 1) return '100%';
  // An exact half rounds towards 50, so that a chance and its opposite add up to 100.
  const shown = (value * 100 + Math.sign(0.5 - value) * 1e-9).toFixed(decimals);
  const least = 10 ** -decimals;
  if (Number(shown) === 0) return `<${least.toFixed(decimals)}%`;
  return Number(shown) === 100 ? `>${(100 - least).toFixed(decimals)}%` : `${shown}%`;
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
    return outcomes
      .map(({ damage, chance }) => named(damage) + (chance < 1 ? ` ${percent(chance)}` : ''))
      .join(', ');
  }
  const mean = outcomes.reduce((sum, { damage, chance }) => sum + damage * chance, 0);
  return `${outcomes.at(-1)?.damage} to ${outcomes[0]?.damage} damage, ${mean.toFixed(1)} on average`;
}

export { chanceOfLosing } from '../../run/forecast/blows';

/** Whether it is the sort of attack that works on health, even if this one can do no harm. */
function isWounding(content: Content, { attack, health }: AttackOdds): boolean {
  const isWound = content.attacks[attack]?.effects.some(
    (effect) => effect.do === 'wound' || effect.do === 'scorch',
  );
  return isWound || Object.keys(health).some((change) => change !== '0');
}

/** One attack's odds. The short form is for narrow columns. */
export interface AttackWords {
  name: string;
  /** "80%"; or "0%, then 80%" for a wet flier, who may try again in the same turn. */
  chance: string;
  shortChance: string;
  /** The chance of each amount, misses included. Empty for an attack that does not wound. */
  damage: string;
  /** How far away its target may be: "1 to 3". */
  range: string;
}

export function attackWords(content: Content, odds: AttackOdds): AttackWords {
  const chances = [hitChance(odds), odds.afterwards].flatMap((it) => (it ? percent(it) : []));
  const wounds = isWounding(content, odds);
  return {
    name: attackName(content, odds.attack),
    chance: chances.join(', then '),
    shortChance: chances.join('→'),
    damage: wounds ? distributionText(odds.health) : '',
    range: rangeText(entry(content.attacks, odds.attack)?.range ?? [0, 0]),
  };
}

/** "win 62%, tie 4%, lose 34%", without a tie that cannot happen. */
export function fightOddsText({ win = 0, tie = 0, lose = 0, unfinished }: Partial<Odds>): string {
  if (win + tie + lose === 0) return unfinished ? 'time runs out first' : 'this fight cannot end';
  const late = unfinished && unfinished >= 0.005 ? `, out of time ${percent(unfinished)}` : '';
  return `win ${percent(win)}, ${tie > 0 ? `tie ${percent(tie)}, ` : ''}lose ${percent(lose)}${late}`;
}

/** "expect to lose 21 health in 14 attacks"; nothing where the game does not say, or there is no end. */
function fightCostText({ cost, exchanges = 0, endless }: Partial<Odds>): string {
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

/** The odds of fighting one foe to the end. */
export interface FightWords {
  outcomes: string;
  cost: string;
  /** "62% to win", for a narrow column. */
  short: string;
  tone: 'good' | 'warning' | 'bad' | 'dim';
}

/** Undefined in a game that has no odds for a whole fight. */
export function fightWords(odds: Partial<Odds> = {}): FightWords | undefined {
  const { win, endless, unfinished } = odds;
  if (win === undefined) return undefined;
  const noResult = unfinished === 1 ? 'no time' : endless && 'no end';
  return {
    outcomes: fightOddsText(odds),
    cost: fightCostText(odds),
    short: noResult || `${percent(win)} to win`,
    tone: noResult ? 'dim' : win >= 0.8 ? 'good' : win >= 0.5 ? 'warning' : 'bad',
  };
}

/** "3-5", or nothing for a foe that is safe to hit. */
export function spikesText(run: KnownRun, foe: EntityView): string {
  const { min = 0, max } = spikesOf(run, foe) ?? {};
  return max === undefined ? '' : rangeText([min, max], '-');
}

/** A foe's odds. Those of the whole fight are as of the hour when the player could get there. */
export function oddsOnArrival(run: KnownRun, foe: EntityView): Odds | undefined {
  const odds = run.odds(foe.id, false);
  return odds && { ...odds, ...run.fightOdds(foe.id, stepsTo(run, foe)) };
}

/** The gold that a foe pays in Quest, where that is its defence (rule Q6): "20", or "10 or 25" by the hour. */
export function payOf(run: KnownRun, foe: EntityView): string | undefined {
  const { rules, creatures } = run.content;
  const now = rules.bounty && run.figures(foe.id)?.defence;
  if (now === undefined) return undefined;
  const { fighting, nightFighting = fighting } = creatures[foe.kind] ?? {};
  const rise = (nightFighting?.defence ?? 0) - (fighting?.defence ?? 0);
  const byDay = run.view.phase === 'day' ? now : now - rise;
  return rise === 0 ? `${now}` : `${byDay} or ${byDay + rise}`;
}

/** The whole fight, where a game has its odds. */
export function fightSummary(run: KnownRun, foe: EntityView): string {
  const fight = run.facts.fightsAreExchanges ? fightWords(oddsOnArrival(run, foe)) : undefined;
  const pay = fight && payOf(run, foe);
  return fight ? sentences(fight.outcomes, fight.cost, pay ? `it pays ${pay} gold` : '') : '';
}

/** "7 more and perhaps 14 to the rat". `target` is the foe that the attack is aimed at. */
export function furtherHarmText(run: KnownRun, action: Action, target?: EntityView): string {
  const parts = furtherHarm(run, action).map(({ foe, amount, needsStrongBlow }) => {
    const who = foe.id === target?.id ? 'more' : `to ${theKind(run.content, foe.kind)}`;
    return `${needsStrongBlow ? 'perhaps ' : ''}${amount} ${who}`;
  });
  return listOf([...new Set(parts)]);
}
