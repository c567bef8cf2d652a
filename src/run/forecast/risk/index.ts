/**
 * The risk of a turn. The game's own rules are run on a world made of what the player knows, under
 * dice that walk every branch, so whatever the rules can do is counted with no code of its own.
 */
import { BranchingDice } from '../../../core/branches';
import type { Action } from '../../../engine/actions';
import type { View } from '../../../engine/view';
import type { World } from '../../../engine/world';
import { gameById } from '../../../games/catalogue';
import type { KnownRun } from '../../run';
import { takesTurns } from '../things';
import { imagine, kindsBehind } from './imagine';
import { creaturesOf, FURTHEST_THROWN, matters, mayBeThrown, worstTurn } from './limits';
import { hasHazardWithin, isQuiet } from './quiet';
import { isHarmed, isLost } from './rest-of-turn';
import { type Position, Sandbox } from './sandbox';
import { tally, upperBound } from './trials';
import { chanceAlone, chanceOf, type Question, type Work } from './walk';

export type { Work };

/** The chances of losing any Health or Resolve, and of losing the run, before acting again. */
export interface Risk {
  harm: number;
  death: number;
  /** There was too much to work out, and the chance of death is an upper bound, or both are. */
  bound?: 'death' | 'both';
}

/** Work is counted and never timed, so that a position always gets the same answer. */
export interface Effort {
  /** The branches that may be walked for each of the two chances. */
  branches: number;
  /** The trials that give a bound in their place. */
  trials: number;
}

const NO_RISK: Risk = Object.freeze({ harm: 0, death: 0 });
/** For many squares at once, or where a prompt waits for the answer. */
export const LIGHT_EFFORT: Effort = { branches: 1200, trials: 200 };
const FULL_EFFORT: Effort = { branches: 6000, trials: 700 };

const sandboxes = new WeakMap<View, Sandbox>();

/** The position as the player knows it, and a plan for the rest of the turn. */
export function supposing(run: KnownRun, plan: readonly Action[], budget = 0): Question {
  let sandbox = sandboxes.get(run.view);
  if (!sandbox) sandboxes.set(run.view, (sandbox = new Sandbox(imagine(run))));
  const rulebook = gameById(run.setup.game);
  return { sandbox, rulebook, start: sandbox.start, plan, budget, hasHappened: isHarmed };
}

/** Takes each disguised foe for whichever kind would be likeliest to do harm. */
function* unmasked(run: KnownRun, question: Question): Work<Position> {
  const { sandbox } = question;
  let worst = { start: question.start, chance: -1 };
  for (const { id, kind: seeming } of run.view.entities.filter(takesTurns)) {
    const kinds = kindsBehind(run, seeming);
    const { start: before } = worst;
    worst.chance = -1;
    for (const kind of kinds.length > 1 ? kinds : []) {
      const world = sandbox.setUp(before, new BranchingDice());
      const foe = creaturesOf(world).find((it) => it.id === id);
      if (!foe || !matters(world, id, 1)) break;
      world.entities.set(foe, 'kind', kind);
      const start = sandbox.keep();
      const chance = yield* chanceAlone({ ...question, start }, id);
      if (chance > worst.chance) worst = { start, chance };
    }
  }
  return worst.start;
}

/** Whether all that the creatures have left to do is too little to end the run. */
function survival(run: KnownRun, { sandbox, start, plan }: Question): Question['isRuledOut'] {
  // Another action may leave a hazard, or change a foe.
  if (plan.some(({ type }) => type !== 'move' && type !== 'wait' && type !== 'attack'))
    return undefined;
  const first = sandbox.setUp(start, new BranchingDice());
  const drift = plan.length + (mayBeThrown(first) ? 2 * FURTHEST_THROWN : 0);
  if (hasHazardWithin(run, drift)) return undefined;
  const tolls = new Map(creaturesOf(first).map((it) => [it.id, worstTurn(first, it)]));
  return (world: World, after, rounds) => {
    let { health = Infinity, resolve = Infinity } = world.player.stats ?? {};
    for (const { id } of world.entities.having('behaviour')) {
      const [toll, turns] = [tolls.get(id), rounds + Number(id > after)];
      if (!toll) return false;
      if (turns === 0) continue;
      health -= turns * toll.health;
      resolve -= turns * toll.resolve;
    }
    return health > 0 && resolve > 0;
  };
}

/** Sums of shares are a little off, and a certainty must not be. */
const tidy = (chance: number): number => Math.min(1, Number(chance.toPrecision(12)));

/** The risk, if it takes no work to tell, as it does not with no foe or hazard near. */
export function riskAtOnce(run: KnownRun, plan: readonly Action[]): Risk | undefined {
  const { view, facts } = run;
  const isNone = !facts.hasMap || view.ending || view.choices.length > 0 || isQuiet(run, plan);
  return isNone ? NO_RISK : undefined;
}

/** The risk of playing these actions and then waiting out the turn. */
export function* workOutRisk(
  run: KnownRun,
  plan: readonly Action[] = [],
  { branches, trials }: Effort = FULL_EFFORT,
): Work<Risk> {
  if (riskAtOnce(run, plan)) return NO_RISK;
  const question = supposing(run, plan, branches);
  question.start = yield* unmasked(run, question);
  const harm = yield* chanceOf(question);
  if (harm.chance === 0) return NO_RISK;
  const isRuledOut = survival(run, question);
  const death = yield* chanceOf({ ...question, hasHappened: isLost, isRuledOut });
  if (harm.exact && death.exact) return { harm: tidy(harm.chance), death: tidy(death.chance) };

  const seen = yield* tally(question, trials);
  const most = (answer: typeof harm, frequency: number): number =>
    tidy(answer.exact ? answer.chance : Math.min(answer.chance, upperBound(frequency, trials)));
  const mostHarm = most(harm, seen.harm);
  return {
    harm: mostHarm,
    death: Math.min(mostHarm, most(death, seen.death)),
    bound: harm.exact ? 'death' : 'both',
  };
}

/** Does all of a piece of work at once. */
export function finish<T>(work: Work<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

export function riskOf(run: KnownRun, plan?: readonly Action[], effort?: Effort): Risk {
  return finish(workOutRisk(run, plan, effort));
}
