/** Plays the rest of a turn many times over, with dice that are the same whenever it is asked. */
import { SeededDice } from '../../core/seeded-dice';
import type { Action } from '../../engine/actions';
import type { World } from '../../engine/world';
import { sandboxOf } from '../forecast/sandbox';
import { type Budget, playDanger } from '../forecast/turn-tree';
import type { KnownRun } from '../run';

export type Plan = readonly Action[];

/** A plan, with its means over the trials. */
export interface Weighed {
  plan: Plan;
  harm: number;
  death: number;
  /** The shares of the player's full Health and of their full Resolve that are lost, summed. */
  loss: number;
  /** The foes felled, with a wound counting as its share of one. */
  dealt: number;
}

/** What a trial takes from a budget, in the units of the risk's. Crowds and fires take more. */
const workOf = ({ entities, events, level }: World): number =>
  4 + 2 * entities.having('behaviour').length + (events.length + level.ground.active.size) / 2;

const share = (part?: number, whole?: number): number =>
  whole ? Math.max(0, part ?? 0) / whole : 0;

export function vigourOf(
  stats: { health?: number; maxHealth?: number; resolve?: number; maxResolve?: number } = {},
): number {
  return share(stats.health, stats.maxHealth) + share(stats.resolve, stats.maxResolve);
}

function foesLeft({ entities }: World): number {
  let left = 0;
  for (const { stats } of entities.having('foe'))
    left += stats?.maxHealth ? share(stats.health, stats.maxHealth) : 1;
  return left;
}

export function weigh(run: KnownRun, plan: Plan, trials: number, budget: Budget): Weighed {
  const sandbox = sandboxOf(run);
  const { start, rulebook } = sandbox;
  const dice = new SeededDice('trials');
  const means = { plan, harm: 0, death: 0, loss: 0, dealt: 0 };
  for (let trial = 0; trial < trials; trial++) {
    const world = sandbox.restore(start, dice);
    const [vigour, foes] = [vigourOf(world.player.stats), foesLeft(world)];
    const { isHarmed, isLost } = playDanger(world, rulebook, plan);
    means.harm += Number(isHarmed) / trials;
    means.death += Number(isLost) / trials;
    means.loss += (vigour - vigourOf(world.player.stats)) / trials;
    means.dealt += (foes - foesLeft(world)) / trials;
    budget.left -= workOf(world);
  }
  return means;
}

/** Each round gives more trials to fewer plans. */
const ROUNDS = [
  { plans: Infinity, trials: 1 },
  { plans: 10, trials: 3 },
  { plans: 3, trials: 8 },
];

/** The plan whose cost is least, by trials. */
export function bestOf(
  run: KnownRun,
  plans: readonly Plan[],
  cost: (weighed: Weighed) => number,
  budget: Budget,
): Weighed | undefined {
  let field: Weighed[] | undefined;
  for (const round of ROUNDS) {
    field = (field?.map(({ plan }) => plan) ?? plans)
      .slice(0, round.plans)
      .map((plan) => weigh(run, plan, round.trials, budget))
      .sort((a, b) => cost(a) - cost(b));
  }
  return field?.[0];
}
