/** The risk of the turn in words. */
import { isDangerous } from '../../run/forecast';
import { hasTurnRisk, type Risk, riskOf, risksWithinReach } from '../../run/forecast/risk';
import { MOST_STEPS, waysWithinReach } from '../../run/forecast/ways';
import type { KnownRun } from '../../run/run';
import { listOf } from './names';
import { percent } from './odds';
import { directionTo } from './places';

export { footingOf } from '../../run/forecast/footing';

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

/** Where the player may be able to go further than was looked, it says how far that was. */
export const nowhereSafe = (run: KnownRun): string =>
  waysWithinReach(run).some(({ steps }) => steps.length === MOST_STEPS)
    ? `Nowhere in ${MOST_STEPS} steps is safe`
    : 'Nowhere in reach is safe';

/** For sorting: the chance of death comes first. */
export const safestFirst = (a: Risk, b: Risk): number => a.death - b.death || a.harm - b.harm;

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
  const squares = risksWithinReach(run).slice(1);
  const worst = squares.map(({ risk }) => risk).sort((a, b) => safestFirst(b, a))[0];
  const risk = worst ?? { harm: 0, death: 0 };
  const steps = squares.filter((it) => safestFirst(it.risk, risk) === 0);
  const ways = steps.map(({ to }) => directionTo(run, to));
  const lead = steps.length === squares.length ? 'Any step' : `Step ${listOf(ways, 'or')}`;
  return { lead, risk, scope };
}
