/** The risk of a turn. It has no rules of its own: see `turn-tree.ts`. */
import type { Action } from '../../engine/actions';
import type { View } from '../../engine/view';
import { gameById } from '../../games/catalogue';
import type { KnownRun } from '../run';
import { sampledBounds } from './sampled-bounds';
import { hazardsAt } from './hazards';
import { Reach } from './reach';
import { takesTurns } from './things';
import { Sandbox, sandboxOf, type Snapshot } from './sandbox';
import {
  fold,
  type Outcome,
  type TreeRequest,
  type TurnTree,
  turnTree,
  type Unexplored,
} from './turn-tree';
import { type Way, waysWithinReach } from './ways';

/** The chances of losing any Health or Resolve, and of losing the run, before acting again. */
export interface Risk {
  harm: number;
  death: number;
  /** There was too much to work out, and the chance of death is an upper bound, or both are. */
  bound?: 'death' | 'both';
}

export interface SquareRisk extends Way {
  risk: Risk;
}

/** In runs of one creature's turn. No answer takes more, and this many take about 0.1 s. */
export const FULL_BUDGET = 1600;

const NO_RISK: Risk = Object.freeze({ harm: 0, death: 0 });

/** An upper bound on a chance, and whether what was left unexplored makes no difference to it. */
interface Chance {
  most: number;
  isExact: boolean;
}

const closerOf = (a: Chance, b: Chance): Chance => (b.isExact || b.most < a.most ? b : a);

function chanceIn(
  tree: TurnTree,
  happens: (outcome: Outcome) => boolean,
  mayHappen: (point: Unexplored) => boolean,
): Chance {
  const chance = (ifUnexplored: typeof mayHappen): number =>
    fold(tree, 'mean', (it, after) =>
      happens(it) ? 1 : it.unexplored ? Number(ifUnexplored(it.unexplored)) : after,
    );
  const most = chance(mayHappen);
  return { most, isExact: tree.isComplete || most === chance(() => false) };
}

/** The risk, and the fullest tree that was grown for it. */
function workOut(request: TreeRequest): { risk: Risk; tree: TurnTree } {
  const { budget, sandbox } = request;
  // A game that does not note its threats keeps half of the budget for trials.
  const forTrials = sandbox.rulebook.endTurn ? 0 : budget.left / 2;
  budget.left -= forTrials;
  const harmIn = (tree: TurnTree): Chance =>
    chanceIn(
      tree,
      (it) => it.isHarmed,
      () => true,
    );
  const deathIn = (tree: TurnTree): Chance =>
    chanceIn(
      tree,
      (it) => it.isLost,
      (it) => it.limit.mayKill(it),
    );
  // A tree that stops at the first harm is small, and often settles both chances. Intents need the
  // whole tree, so for them it is only the second try.
  const harmOnly: TreeRequest = { ...request, goal: 'harm' };
  const isWhole = request.goal === 'everything';
  let tree = turnTree(isWhole ? request : harmOnly);
  let [harm, death] = [harmIn(tree), deathIn(tree)];
  if (isWhole && !harm.isExact) {
    budget.left += FULL_BUDGET / 4;
    harm = closerOf(harm, harmIn(turnTree(harmOnly)));
  } else if (!isWhole && !death.isExact) {
    tree = turnTree(request);
    death = closerOf(death, deathIn(tree));
  }
  budget.left += forTrials;
  if (forTrials > 0 && !(harm.isExact && death.isExact)) {
    const sampled = sampledBounds(request);
    if (!harm.isExact) harm.most = Math.min(harm.most, sampled.harm);
    if (!death.isExact) death.most = Math.min(death.most, sampled.death);
  }
  const risk: Risk = { harm: harm.most, death: Math.min(harm.most, death.most) };
  if (!harm.isExact || !death.isExact) risk.bound = harm.isExact ? 'death' : 'both';
  return { risk, tree };
}

/** The risk of playing `plan` from any state of a sandbox, and then waiting out the turn. */
export function riskIn(
  sandbox: Sandbox,
  start: Snapshot,
  plan: readonly Action[] = [],
  budget = { left: FULL_BUDGET },
): Risk {
  return workOut({ sandbox, start, plan, budget, goal: 'death' }).risk;
}

export const hasTurnRisk = ({ facts, view }: KnownRun): boolean =>
  facts.hasMap && !view.ending && view.choices.length === 0;

export interface TurnForecast {
  risk: Risk;
  tree: TurnTree;
  sandbox: Sandbox;
}

const forecasts = new WeakMap<View, TurnForecast>();

/** What comes of ending the turn here: the real rules, on a copy of the real minds and ground. */
export function forecastHere(run: KnownRun): TurnForecast {
  let forecast = forecasts.get(run.view);
  if (forecast) return forecast;
  const sandbox = new Sandbox(run.copyWorld('whole'), gameById(run.setup.game));
  const goal = run.facts.showsIntents ? 'everything' : 'death';
  const budget = { left: FULL_BUDGET };
  forecast = { sandbox, ...workOut({ sandbox, start: sandbox.start, plan: [], budget, goal }) };
  forecasts.set(run.view, forecast);
  return forecast;
}

/** The risk of playing these actions and then waiting out the turn, by what the player knows. */
export function riskOf(
  run: KnownRun,
  plan: readonly Action[] = [],
  budget = { left: FULL_BUDGET },
): Risk {
  if (!hasTurnRisk(run)) return NO_RISK;
  if (plan.every(({ type }) => type === 'wait')) return forecastHere(run).risk;
  const sandbox = sandboxOf(run);
  return riskIn(sandbox, sandbox.start, plan, budget);
}

const squareRisks = new WeakMap<View, SquareRisk[]>();

/** The ways come nearest first, and share one budget. */
function risksOfWays(run: KnownRun, ways: readonly Way[]): SquareRisk[] {
  let left = FULL_BUDGET;
  // The furthest squares are mostly the quickest, and what they leave goes to the nearer ones.
  const squares = ways.toReversed().map((way, index) => {
    const share = Math.min(left, (3 * left) / (ways.length - index + 2));
    const budget = { left: share };
    const risk = riskOf(run, way.steps, budget);
    left -= share - budget.left;
    return { ...way, risk };
  });
  return squares.reverse();
}

/** The risk of ending the turn on each square within reach, nearest first. */
export function risksWithinReach(run: KnownRun): readonly SquareRisk[] {
  let squares = squareRisks.get(run.view);
  if (!squares) squareRisks.set(run.view, (squares = risksOfWays(run, waysWithinReach(run))));
  return squares;
}

/** Enough work to settle most squares, or to bound death at 0. */
const GLANCE_BUDGET = 12;

const roughRisks = new WeakMap<View, SquareRisk[]>();

/**
 * For every frame: right about which squares may be called safe and which are deadly, but with
 * chances that may be loose bounds. More work goes only where it could change either answer.
 */
export function roughRisksWithinReach(run: KnownRun): readonly SquareRisk[] {
  let squares = roughRisks.get(run.view);
  if (squares) return squares;
  const foes = [...run.view.entities, ...(run.view.sensed ?? [])];
  const reaches = foes.filter(takesTurns).map((foe) => new Reach(run, foe));
  const doubtful: SquareRisk[] = [];
  squares = waysWithinReach(run).map((way) => {
    const isClear = !reaches.some((it) => it.threatens(way.to)) && !hazardsAt(run, way.to).length;
    if (way.steps.length === 0) return { ...way, risk: riskOf(run) };
    // In the classics a foe's reach is all that it can do.
    if (isClear && !run.facts.showsIntents) return { ...way, risk: NO_RISK };
    const square = { ...way, risk: riskOf(run, way.steps, { left: GLANCE_BUDGET }) };
    const { bound, death } = square.risk;
    if ((bound && death > 0) || (bound === 'both' && isClear)) doubtful.push(square);
    return square;
  });
  risksOfWays(run, doubtful).forEach(({ risk }, index) => {
    (doubtful[index] as SquareRisk).risk = risk;
  });
  roughRisks.set(run.view, squares);
  return squares;
}
