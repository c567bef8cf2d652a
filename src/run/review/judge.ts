/** Judges one decision by what the player knew when they made it, never by what came of it. */
import type { Action } from '../../engine/actions';
import { hazardsAt } from '../forecast/hazards';
import { type Risk, riskOf } from '../forecast/risk';
import type { Budget } from '../forecast/turn-tree';
import type { KnownRun } from '../run';
import { plansFor, spelledOut, supplyIn } from './plans';
import { squaresSteppedOn } from './steps';
import { bestOf, type Plan, vigourOf, weigh, type Weighed } from './trials';
import type { Turn } from './turns';

export interface Judgement {
  risk: Risk;
  /** The chance of death: the risk's, or where that is only a bound, the trials'. */
  danger: number;
  /** What was played, if nothing was clearly better. */
  better: Plan;
  riskIfBetter: Risk;
  /** By how much it was a mistake, or 0. Any needless risk of death outweighs a needless wound. */
  blame: number;
  /** Where the player's life was at stake: an item or an ability that would have helped. */
  supply?: { action: Action; risk: Risk };
}

/** The most work for one risk, past which it is a bound. */
const RISK_WORK = 1000;
const TRIALS = { fatal: 32, other: 10 };
/** A wound is bad luck if it took this share of the player, and this many times what was expected. */
const UNLUCKY = { share: 0.25, times: 2.5 };
/** A mistake adds this much to the chance of death, or to those of harm and its expected cost. */
export const NEEDLESS = { death: 0.1, harm: 0.2, loss: 0.05 };
/** A smaller chance of death than this is not worth a search for something safer. */
const LEAST_DANGER = 0.02;

const isSafer = (other: Risk, played: Risk): boolean => other.death <= (played.death * 2) / 3;

/** Staying alive comes first, and then being hurt least and hurting most. */
const peril = ({ death, loss, dealt }: Weighed): number => 10 * death + loss - dealt / 4;

function riskWithin(run: KnownRun, plan: Plan, budget: Budget): Risk {
  const own = { left: RISK_WORK };
  const risk = riskOf(run, plan, own);
  budget.left -= RISK_WORK - own.left;
  return risk;
}

function judgeDanger(
  run: KnownRun,
  asPlayed: Judgement,
  isFatal: boolean,
  budget: Budget,
): Judgement {
  const { risk, danger } = asPlayed;
  const plans = plansFor(run);
  const safest = (usesSupply: boolean): { plan: Plan; risk: Risk } | undefined => {
    const some = plans.filter((plan) => Boolean(supplyIn(run, plan)) === usesSupply);
    const best = bestOf(run, some, peril, budget);
    return best && { plan: spelledOut(run, best.plan), risk: riskWithin(run, best.plan, budget) };
  };
  const free = safest(false);
  const paid = isFatal || free?.risk.death !== 0 ? safest(true) : undefined;
  const action = paid && isSafer(paid.risk, risk) && supplyIn(run, paid.plan);
  const supply = paid && action ? { supply: { action, risk: paid.risk } } : {};
  const best = paid && (!free || paid.risk.death + LEAST_DANGER < free.risk.death) ? paid : free;
  if (!best || !isSafer(best.risk, risk)) return { ...asPlayed, ...supply };
  const needless = danger - best.risk.death;
  const blame = needless >= NEEDLESS.death ? 1 + needless : 0;
  return { ...asPlayed, ...supply, better: best.plan, riskIfBetter: best.risk, blame };
}

/**
 * Running away is nearly always safer for a turn, and wins nothing. So a wound is needless only if
 * another play used nothing up and did as much to the foes, or kept clear of a hazard in plain view.
 */
function spareWound(run: KnownRun, played: Weighed, budget: Budget): Weighed | undefined {
  if (played.loss < NEEDLESS.loss || played.harm < NEEDLESS.harm) return undefined;
  const squares = squaresSteppedOn(run, played.plan);
  const wasHeedless =
    squares.some((it) => hazardsAt(run, it, 'entering').length > 0) ||
    hazardsAt(run, squares.at(-1) ?? run.view.player, 'staying').length > 0;
  const wanted = wasHeedless && played.harm >= 1 / 2 ? 0 : played.dealt * 0.8;
  const isAllBlows = squares.length === 0 && played.plan.every(({ type }) => type !== 'wait');
  if (wanted > 0 && isAllBlows) return undefined;
  const shortfall = ({ dealt }: Weighed): number => Math.max(0, wanted - dealt);
  const plans = plansFor(run).filter(
    (plan) => !supplyIn(run, plan) && (wanted <= 0 || plan.some(({ type }) => type === 'attack')),
  );
  const best = bestOf(run, plans, (it) => peril(it) + shortfall(it), budget);
  const isClear = best && played.loss - best.loss >= Math.max(NEEDLESS.loss, played.loss / 2);
  return isClear && shortfall(best) === 0 ? best : undefined;
}

/** Nothing, for a turn that was neither a mistake, nor the last, nor unlucky. */
export function judge(
  run: KnownRun,
  plan: Plan,
  { isFatal, lost }: Turn,
  budget: Budget,
): Judgement | undefined {
  const played = weigh(run, plan, isFatal ? TRIALS.fatal : TRIALS.other, budget);
  const share = vigourOf({ ...run.view.player, ...lost });
  const mayBeDeadly = isFatal || played.death >= NEEDLESS.death / 2;
  const spared = !isFatal && share >= NEEDLESS.loss ? spareWound(run, played, budget) : undefined;
  const isUnlucky = share >= Math.max(UNLUCKY.share, UNLUCKY.times * played.loss);
  if (!mayBeDeadly && !spared && !isUnlucky) return undefined;

  const risk = riskWithin(run, plan, budget);
  // A bound is no ground for blame, unless the trials bear it out.
  const danger = risk.bound ? played.death : risk.death;
  const asPlayed = { risk, danger, better: plan, riskIfBetter: risk, blame: 0 };
  if (danger >= (isFatal ? LEAST_DANGER : NEEDLESS.death)) {
    const judged = judgeDanger(run, asPlayed, isFatal, budget);
    if (isFatal || judged.blame > 0) return judged;
  }
  const riskIfBetter = spared && riskWithin(run, spared.plan, budget);
  if (
    spared &&
    riskIfBetter &&
    risk.harm - riskIfBetter.harm >= NEEDLESS.harm &&
    spared.death <= played.death
  ) {
    const blame = Math.min(1, played.loss - spared.loss);
    return { risk, danger, better: spelledOut(run, spared.plan), riskIfBetter, blame };
  }
  return isFatal || isUnlucky ? asPlayed : undefined;
}
