/** A foe's odds, in the few columns of a sidebar. */
import { directionsFor, neighbour, samePoint } from '../../../core/grid';
import type { AttackOdds, Distribution, EntityView } from '../../../engine/view';
import { type Span, spansWidth } from '../../../presenter/text';
import {
  attackLabel,
  chanceValue,
  counted,
  hitChance,
  hitText,
  kindName,
  percent,
  signed,
} from '../../../presenter/words';
import { type Engagement, isWounding, payOf } from '../../../presenter/words/foe-odds';
import { hurtsToTouch, isThreatened, lethality } from '../../../run/forecast';
import type { KnownRun } from '../../../run/run';
import { type Row, type Scene, spaced, span } from '../../kit/rows';
import type { Style } from '../../kit/terminal/style';
import type { Theme } from '../../kit/theme/theme';
import type { Forecast } from './fight-forecasts';

const MOST_IN_A_ROW = 2;

/** The chance that an attack takes at least this much health. */
export function chanceOfLosing(distribution: Distribution, health: number): number {
  const outcomes = Object.entries(distribution);
  const enough = outcomes.filter(([change]) => -Number(change) >= health);
  // A sum of floating-point shares can fall just short of a certainty.
  if (enough.length === outcomes.length) return 1;
  return enough.reduce((sum, [, chance]) => sum + chanceValue(chance), 0);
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
