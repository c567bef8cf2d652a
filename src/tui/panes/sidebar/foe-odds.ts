/** A foe's odds, in the few columns of a sidebar. */
import { directionsFor, distance, neighbour, samePoint } from '../../../core/grid';
import type { Content } from '../../../engine/defs/content';
import type { AttackOdds, Distribution, EntityView, Odds } from '../../../engine/view';
import {
  attacksOnPlayer,
  hurtsToTouch,
  isThreatened,
  lethality,
  takesTurns,
} from '../../../run/forecast';
import { spikesOf } from '../../../run/forecast/spikes';
import type { KnownRun } from '../../../run/run';
import type { Style } from '../../kit/terminal/style';
import { type Span, spansWidth } from '../../../presenter/text';
import type { Theme } from '../../kit/theme/theme';
import {
  attackLabel,
  chanceValue,
  counted,
  hitChance,
  hitText,
  kindName,
  percent,
  signed,
  stepsTo,
} from '../../../presenter/words';
import { heldAbilities } from '../../../presenter/words/powers';
import type { Forecast } from './fight-forecasts';
import { type Row, type Scene, spaced, span } from '../../kit/rows';

const MOST_IN_A_ROW = 2;

/** The attacks that the player can make on a foe now, and that it can make by its next turn's end. */
export interface Engagement {
  ours: AttackOdds[];
  theirs: AttackOdds[];
  /** What a hit on it from here costs. */
  spikes?: string;
}

/** "3-5", or nothing for a foe that is safe to hit. */
export function spikesText(run: KnownRun, foe: EntityView): string {
  const { min, max } = spikesOf(run, foe) ?? {};
  return max === undefined ? '' : min === max ? `${max}` : `${min}-${max}`;
}

export function engagementWith(run: KnownRun, foe: EntityView): Engagement {
  const { attacks = [], threats = [] } = run.odds(foe.id, false) ?? {};
  const coming = attacksOnPlayer(run, foe);
  const { content, view } = run;
  // A throw's odds are told as it is aimed, or every foe would have another row.
  const untold = [
    ...heldAbilities(run).map(({ def, readyIn }) => readyIn > 0 && def.attack),
    ...view.player.inventory.map(({ kind }) => content.items[kind]?.thrown),
  ];
  const isOpen = ({ attack, inReach }: AttackOdds): boolean =>
    inReach &&
    !untold.includes(attack) &&
    (!content.attacks[attack]?.mist ||
      run.refusal({ type: 'spray', target: foe.id }) === undefined);
  return {
    ours: attacks.filter(isOpen),
    theirs: threats.filter((odds) =>
      takesTurns(foe) ? coming.includes(odds.attack) : odds.inReach,
    ),
    spikes: distance(view.map, view.player, foe) === 1 ? spikesText(run, foe) : '',
  };
}

/** A foe's odds. Those of the whole fight are as of the hour when the player could get there. */
export function oddsOnArrival(run: KnownRun, foe: EntityView): Odds | undefined {
  const odds = run.odds(foe.id, false);
  return odds && { ...odds, ...run.fightOdds(foe.id, stepsTo(run, foe)) };
}

/** Q6: the gold that it pays, in a game where that is its defence: "20", or "10 or 25" by the hour. */
export function payOf(run: KnownRun, foe: EntityView): string | undefined {
  const { rules, creatures } = run.content;
  const now = rules.bounty && run.figures(foe.id)?.defence;
  if (now === undefined) return undefined;
  const { fighting, nightFighting = fighting } = creatures[foe.kind] ?? {};
  const rise = (nightFighting?.defence ?? 0) - (fighting?.defence ?? 0);
  const byDay = run.view.phase === 'day' ? now : now - rise;
  return rise === 0 ? `${now}` : `${byDay} or ${byDay + rise}`;
}

/** The chance that an attack takes at least this much health. */
export function chanceOfLosing(distribution: Distribution, health: number): number {
  const outcomes = Object.entries(distribution);
  const enough = outcomes.filter(([change]) => -Number(change) >= health);
  // A sum of floating-point shares can fall just short of a certainty.
  if (enough.length === outcomes.length) return 1;
  return enough.reduce((sum, [, chance]) => sum + chanceValue(chance), 0);
}

/** Whether it is the sort of attack that works on health, even if this one can do no harm. */
export function isWounding(content: Content, { attack, health }: AttackOdds): boolean {
  const isWound = content.attacks[attack]?.effects.some(
    (effect) => effect.do === 'wound' || effect.do === 'scorch',
  );
  return isWound || Object.keys(health).some((change) => change !== '0');
}

/** "33% for 10", "50% for 1-5"; or "9-13 dmg" if every hit does harm. */
function harmText(odds: AttackOdds): string {
  const { health } = odds;
  const damages = Object.keys(health).flatMap((change) => (+change < 0 ? [-change] : []));
  if (damages.length === 0) return 'no harm';
  const [least, most] = [Math.min(...damages), Math.max(...damages)];
  const [chance, amount] = [
    percent(chanceOfLosing(health, 1)),
    `${least < most ? `${least}-` : ''}${most}`,
  ];
  return chance === percent(hitChance(odds)) ? `${amount} dmg` : `${chance} for ${amount}`;
}

export const oddsText = (odds: AttackOdds): string =>
  `${attackLabel(odds.attack)} ${hitText(odds, '→')}`;

export function winSpan(theme: Theme, forecast: Forecast | undefined): Span[] {
  const { win, endless, unfinished } = forecast ?? {};
  if (win === undefined) return [];
  if (unfinished === 1) return [span('no time', theme.dim)];
  if (endless) return [span('no end', theme.dim)];
  return [
    span(`win ${percent(win)}`, win >= 0.8 ? theme.good : win >= 0.5 ? theme.warning : theme.bad),
  ];
}

/** "-21hp": the health that the whole fight is expected to take. */
export function costSpan({ run, theme }: Scene, forecast: Forecast | undefined): Span[] {
  const { cost, win } = forecast ?? {};
  if (cost === undefined || !win) return [];
  const share = cost / (run.view.player.health ?? 1);
  const style = share < 0.1 ? theme.good : share < 0.4 ? theme.warning : theme.bad;
  return [span(` ${signed(0 - Math.round(cost))}hp`.padStart(6), style)];
}

/** "~17 attacks, $20  -13hp": what the whole fight should take, and what it pays. */
export function stakeRows(scene: Scene, foe: EntityView, forecast: Forecast | undefined): Row[] {
  const right = costSpan(scene, forecast);
  if (right.length === 0) return [];
  const pay = payOf(scene.run, foe);
  const attacks = counted(Math.round(forecast?.exchanges ?? 0), 'attack');
  return [{ left: [span(`  ~${attacks}${pay ? `, $${pay}` : ''}`, scene.theme.dim)], right }];
}

/** "risks N E": the steps that would end where a foe could touch the player. */
export function riskySteps({ run, theme }: Scene, foe: EntityView): Span[] {
  if (!foe.foe || !hurtsToTouch(run.content, foe.kind)) return [];
  const risky = directionsFor(run.content.rules.directions).filter((direction) => {
    const to = neighbour(run.map.grid, run.view.player, direction);
    return to && (samePoint(to, foe) || isThreatened(run, to, [foe]));
  });
  return risky.length > 0 ? [span(`don't go ${risky.join(', ').toUpperCase()}`, theme.bad)] : [];
}

/** A row for each side, or `inFull` for each wounding attack, and a warning if one could be fatal. */
export function engagementRows(
  { run, theme }: Scene,
  { ours, theirs, spikes }: Engagement,
  inFull: boolean,
  width = Infinity,
): Row[] {
  const wounds = (odds: AttackOdds): boolean => isWounding(run.content, odds);
  const side = (who: string, attacks: AttackOdds[], style: Style): Row[] => {
    const label = span(`  ${who}`.padEnd(7), theme.dim);
    const figures = attacks.map((odds) => span(oddsText(odds), style));
    const together = [label, ...spaced(figures.slice(0, MOST_IN_A_ROW))];
    const hasRoom = spansWidth(together) <= width;
    const fitsOneRow = !attacks.some(wounds) && attacks.length <= MOST_IN_A_ROW && hasRoom;
    if (fitsOneRow || (!inFull && attacks.length > 1)) {
      return attacks.length > 0 ? [{ left: hasRoom ? together : together.slice(0, 2) }] : [];
    }
    return attacks.map((odds, index) => ({
      left: [index > 0 ? span(' '.repeat(7), theme.dim) : label, span(oddsText(odds), style)],
      right: [span(wounds(odds) ? harmText(odds) : '', theme.text)],
    }));
  };
  return [
    ...side('you', ours, theme.good),
    ...(spikes ? [{ left: [span(`       each hit costs you ${spikes}`, theme.bad)] }] : []),
    ...side('it', theirs, theme.bad),
    ...lethalText(run, theirs).map((text) => ({ left: [span(`  ${text}`, theme.bad)] })),
  ];
}

/** The warning, if one of these attacks could end the run or spend a second wind. */
function lethalText(run: KnownRun, theirs: AttackOdds[]): string[] {
  const [worst] = theirs.map((odds) => lethality(run, odds)).sort((a, b) => b.chance - a.chance);
  if (!worst?.chance || run.view.ending) return [];
  const chance = percent(worst.chance);
  if (worst.savedBy) return [`${chance} to lose ${kindName(run.content, worst.savedBy)}`];
  return [`its next blow ${worst.routs ? 'routs' : 'kills'} you ${chance}`];
}
