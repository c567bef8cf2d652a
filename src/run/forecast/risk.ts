/** The risk of a turn. It has no rules of its own: see `turn-tree.ts`. */
import { BranchingDice } from '../../core/branches';
import type { Action, ActionOf } from '../../engine/actions';
import { gameById } from '../../games/catalogue';
import type { KnownRun } from '../run';
import { chanceOfLosing } from './blows';
import { sampledBounds } from './sampled-bounds';
import { onceForEachView, takesTurns } from './things';
import { Sandbox, sandboxOf, type Snapshot } from './sandbox';
import {
  fold,
  type Outcome,
  playDanger,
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
const FULL_BUDGET = 1600;

const NO_RISK: Risk = Object.freeze({ harm: 0, death: 0 });

/** An upper bound on a chance, and whether what was left unexplored makes no difference to it. */
interface Chance {
  most: number;
  isExact: boolean;
}

const closerOf = (a: Chance, b: Chance): Chance => (b.isExact || b.most < a.most ? b : a);

const mayKill = (point: Unexplored): boolean => point.limit.mayKill(point);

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
  const deathIn = (tree: TurnTree): Chance => chanceIn(tree, (it) => it.isLost, mayKill);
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

/** What comes of ending the turn here: the real rules, on a copy of the real minds and ground. */
export const forecastHere = onceForEachView((run: KnownRun): TurnForecast => {
  const sandbox = new Sandbox(run.copyWorld('whole'), gameById(run.setup.game));
  const goal = run.facts.showsIntents ? 'everything' : 'death';
  const budget = { left: FULL_BUDGET };
  return { sandbox, ...workOut({ sandbox, start: sandbox.start, plan: [], budget, goal }) };
});

/** With no foe about, one play mostly shows that the turn rolls no dice and does no harm. */
const isCalm = onceForEachView((run: KnownRun): boolean => {
  if (run.view.entities.some(takesTurns) || run.view.sensed?.length) return false;
  const [world, dice] = [run.copyWorld('whole'), new BranchingDice()];
  world.dice.combat = world.dice.behaviour = dice;
  const { isHarmed } = playDanger(world, gameById(run.setup.game), []);
  return !isHarmed && dice.outOf === 1 && !world.endedTurn?.actors.length;
});

/** The risk of playing these actions and then waiting out the turn, by what the player knows. */
export function riskOf(
  run: KnownRun,
  plan: readonly Action[] = [],
  budget = { left: FULL_BUDGET },
): Risk {
  if (!hasTurnRisk(run)) return NO_RISK;
  if (plan.every(({ type }) => type === 'wait'))
    return isCalm(run) ? NO_RISK : forecastHere(run).risk;
  const sandbox = sandboxOf(run);
  return riskIn(sandbox, sandbox.start, plan, budget);
}

/**
 * At most the chance that an action fells the player before they act again. A second wind does not
 * count, since it is not to be spent unasked.
 */
export function fellingRisk(run: KnownRun, action: Action): number {
  if (run.facts.fightsAreExchanges) return action.type === 'attack' ? answerRisk(run, action) : 0;
  if (!hasTurnRisk(run)) return 0;
  const sandbox = sandboxOf(run);
  const budget = { left: FULL_BUDGET / 4 };
  const tree = turnTree({ sandbox, start: sandbox.start, plan: [action], budget, goal: 'death' });
  return chanceIn(tree, (it) => it.isFelled, mayKill).most;
}

/** In an exchange the target answers with one blow, unless it is sure to fall first. */
function answerRisk(run: KnownRun, { target = 0 }: ActionOf<'attack'>): number {
  const { health = Infinity } = run.view.player;
  const answers = run.odds(target, false)?.threats.filter(({ inReach }) => inReach) ?? [];
  const risk = Math.max(0, ...answers.map((it) => chanceOfLosing(it.health, health)));
  const { lose, tie = 0 } = (risk > 0 && run.odds(target)) || {};
  return lose === 0 && tie === 0 ? 0 : risk;
}

/** The risk of ending the turn on each square within reach, nearest first. They share one budget. */
export const risksWithinReach = onceForEachView((run: KnownRun): readonly SquareRisk[] => {
  const ways = waysWithinReach(run);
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
});
