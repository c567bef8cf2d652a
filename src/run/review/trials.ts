/** Plays the rest of a turn many times over, with dice that are the same whenever it is asked. */
import { SeededDice } from '../../core/seeded-dice';
import type { Action } from '../../engine/actions';
import { finishTurn } from '../../engine/step';
import type { World } from '../../engine/world';
import { sandboxOf } from '../forecast/sandbox';
import { harmIn, playPlan } from '../forecast/turn-tree';
import type { KnownRun } from '../run';

/** It yields after each piece of work, so that whoever drives it can stop for a key. */
export type Work<T> = Generator<void, T, void>;

/** Does all of a piece of work at once. */
export function finish<T>(work: Work<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Means over the trials. */
export interface Tally {
  harm: number;
  death: number;
  /** The shares of the player's full Health and of their full Resolve that are lost, summed. */
  loss: number;
  /** The foes felled, with a wound counting as its share of one. */
  dealt: number;
}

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

export function* tally(run: KnownRun, plan: readonly Action[], trials: number): Work<Tally> {
  const sandbox = sandboxOf(run);
  const { start, rulebook } = sandbox;
  const dice = new SeededDice('trials');
  const sums = { harm: 0, death: 0, loss: 0, dealt: 0 };
  for (let trial = 0; trial < trials; trial++) {
    const world = sandbox.restore(start, dice);
    const [vigour, foes] = [vigourOf(world.player.stats), foesLeft(world)];
    playPlan(world, rulebook, plan);
    finishTurn(world, rulebook);
    sums.harm += Number(harmIn(world).isHarmed);
    sums.death += Number(harmIn(world).isLost);
    sums.loss += vigour - vigourOf(world.player.stats);
    sums.dealt += foes - foesLeft(world);
    yield;
  }
  const { harm, death, loss, dealt } = sums;
  return { harm: harm / trials, death: death / trials, loss: loss / trials, dealt: dealt / trials };
}
