/** The risk of the turn in words, and the squares that it makes safe or deadly. */
import { hazardsAt, isDangerous, isInHarm, takesTurns } from '../../run/forecast';
import {
  hasTurnRisk,
  type Risk,
  riskOf,
  risksWithinReach,
  roughRisksWithinReach,
  type SquareRisk,
} from '../../run/forecast/risk';
import { waysWithinReach } from '../../run/forecast/ways';
import type { KnownRun } from '../../run/run';
import { listOf } from './names';
import { percent } from './odds';
import { directionTo } from './places';

/** "44% risk of harm, at most 2% of death", or "safe". */
export function riskText(risk: Risk): string {
  if (risk.harm === 0) return 'safe';
  const [harm, death] = (['harm', 'death'] as const).map((peril) => {
    const isBound = risk[peril] > 0 && (risk.bound === 'both' || risk.bound === peril);
    // A bound is rounded up, so that it stays one.
    return isBound ? `at most ${Math.ceil(risk[peril] * 100 - 1e-9)}%` : percent(risk[peril]);
  });
  // One "at most" serves both figures, so that the line fits 80 columns.
  return `${harm} risk of harm, ${death} of death`.replace(/^(at most .*), at most/, '$1 and');
}

/** For sorting: the chance of death comes first. */
export const safestFirst = (a: Risk, b: Risk): number => a.death - b.death || a.harm - b.harm;

/** The squares on which the turn could end. None are worked out while nothing known could hurt. */
function squaresAtStake(run: KnownRun): readonly SquareRisk[] {
  if (!hasTurnRisk(run)) return [];
  const { entities, sensed = [] } = run.view;
  const mayHurt =
    sensed.length > 0 ||
    entities.some(takesTurns) ||
    isInHarm(run) ||
    waysWithinReach(run).some(({ to }) => hazardsAt(run, to).length > 0);
  if (!mayHurt) return [];
  // With no waiting, the risk line quotes the steps' chances, so they must be exact.
  if (run.knows('wait')) return roughRisksWithinReach(run);
  return risksWithinReach(run).filter(({ steps }) => steps.length > 0);
}

export interface Footing {
  /** Whether a foe, a mark or the player's own state could hurt. A trap off to one side is no fight. */
  isFight: boolean;
  /** Whether the player could be hurt where they stand. */
  isThreatened: boolean;
  /** In a fight, the squares within reach on which nothing known can hurt. */
  safe: SquareRisk[];
  deadly: SquareRisk[];
}

export function footingOf(run: KnownRun): Footing {
  const squares = squaresAtStake(run);
  const { entities, sensed = [], marks = [] } = run.view;
  const harmful = squares.filter(({ risk }) => risk.harm > 0);
  const isThreatened = harmful.some(({ steps }) => steps.length === 0);
  const hasFoes = sensed.length + marks.length > 0 || entities.some(takesTurns);
  const isFight =
    isThreatened ||
    (hasFoes && harmful.some(({ to }) => hazardsAt(run, to).every((it) => it.source === 'mark')));
  return {
    isFight,
    isThreatened,
    safe: isFight ? squares.filter(({ risk }) => risk.harm === 0) : [],
    deadly: squares.filter(({ risk }) => risk.death > 0),
  };
}

/** The risk line: `${lead}: ${riskText(risk)}${scope}`. */
export interface RiskLine {
  lead: string;
  risk: Risk;
  scope: string;
}

/** In a game with no waiting it tells of the worst steps, and is absent while nothing is to fear. */
export function riskLineOf(run: KnownRun): RiskLine | undefined {
  if (!hasTurnRisk(run)) return undefined;
  // Where foes are not sensed, the figures must not pass for the whole risk. The words
  // are few, so that the line fits 80 columns with two bounds.
  const scope = run.facts.showsIntents ? '' : ', from what you see';
  if (run.knows('wait')) return { lead: 'End turn here', risk: riskOf(run), scope };
  if (!run.view.entities.some((it) => isDangerous(run.content, it))) return undefined;
  const squares = squaresAtStake(run);
  const worst = squares.map(({ risk }) => risk).sort((a, b) => safestFirst(b, a))[0];
  const risk = worst ?? { harm: 0, death: 0 };
  const steps = squares.filter((it) => safestFirst(it.risk, risk) === 0);
  const ways = steps.map(({ to }) => directionTo(run, to));
  const lead = steps.length === squares.length ? 'Any step' : `Step ${listOf(ways, 'or')}`;
  return { lead, risk, scope };
}
