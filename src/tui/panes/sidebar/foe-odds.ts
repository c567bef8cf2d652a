/** A foe's odds, in the few columns of a sidebar. */
import { directionsFor, neighbour, samePoint } from '../../../core/grid';
import type { Content } from '../../../engine/defs/content';
import type { AttackOdds, EntityView } from '../../../engine/view';
import { type Span, spansWidth } from '../../../presenter/text';
import {
  attackLabel,
  attackWords,
  counted,
  type Engagement,
  fightWords,
  isWounding,
  lethalText,
  payOf,
  signed,
} from '../../../presenter/words';
import { hurtsToTouch, isThreatened } from '../../../run/forecast';
import { type Row, type Scene, spaced, span } from '../../kit/rows';
import type { Style } from '../../kit/terminal/style';
import type { Theme } from '../../kit/theme/theme';
import type { Forecast } from './fight-forecasts';

const MOST_IN_A_ROW = 2;

export const oddsText = (content: Content, odds: AttackOdds): string =>
  `${attackLabel(odds.attack)} ${attackWords(content, odds).shortChance}`;

export function winSpan(theme: Theme, forecast: Forecast | undefined): Span[] {
  const fight = fightWords(forecast);
  return fight ? [span(fight.short, theme[fight.tone])] : [];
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
    const figures = attacks.map((odds) => span(oddsText(run.content, odds), style));
    const together = [label, ...spaced(figures.slice(0, MOST_IN_A_ROW))];
    const hasRoom = spansWidth(together) <= width;
    const fitsOneRow = !attacks.some(wounds) && attacks.length <= MOST_IN_A_ROW && hasRoom;
    if (fitsOneRow || (!inFull && attacks.length > 1)) {
      return attacks.length > 0 ? [{ left: hasRoom ? together : together.slice(0, 2) }] : [];
    }
    return attacks.map((odds, index) => ({
      left: [
        index > 0 ? span(' '.repeat(7), theme.dim) : label,
        span(oddsText(run.content, odds), style),
      ],
      right: [span(attackWords(run.content, odds).shortDamage, theme.text)],
    }));
  };
  const lethal = lethalText(run, theirs);
  return [
    ...side('you', ours, theme.good),
    ...(spikes ? [{ left: [span(`       each hit costs you ${spikes}`, theme.bad)] }] : []),
    ...side('it', theirs, theme.bad),
    ...(lethal ? [{ left: [span(`  ${lethal}`, theme.bad)] }] : []),
  ];
}
