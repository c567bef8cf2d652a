/** Plays the rest of a turn many times over, with dice that are the same whenever it is asked. */
import { SeededDice } from '../../../core/seeded-dice';
import type { World } from '../../../engine/world';
import { isHarmed, isLost, playPlan, playToNextAction } from './rest-of-turn';
import type { Question, Work } from './walk';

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

export function* tally(
  { sandbox, rulebook, start, plan }: Pick<Question, 'sandbox' | 'rulebook' | 'start' | 'plan'>,
  trials: number,
): Work<Tally> {
  const dice = new SeededDice('trials');
  const sums = { harm: 0, death: 0, loss: 0, dealt: 0 };
  for (let trial = 0; trial < trials; trial++) {
    const world = sandbox.setUp(start, dice);
    const [vigour, foes] = [vigourOf(world.player.stats), foesLeft(world)];
    playPlan(world, rulebook, plan);
    playToNextAction(world, rulebook);
    sums.harm += Number(isHarmed(world));
    sums.death += Number(isLost(world));
    sums.loss += vigour - vigourOf(world.player.stats);
    sums.dealt += foes - foesLeft(world);
    yield;
  }
  const { harm, death, loss, dealt } = sums;
  return { harm: harm / trials, death: death / trials, loss: loss / trials, dealt: dealt / trials };
}

/** How seldom the true chance lies above the bound. */
const DOUBT = 1 / 1000;

/** Chernoff's upper bound on a chance that came up this often, rounded up to a whole per cent. */
export function upperBound(frequency: number, trials: number): number {
  const surprise = (p: number, q: number): number => (p > 0 ? p * Math.log(p / q) : 0);
  for (let percent = Math.floor(frequency * 100) + 1; percent < 100; percent++) {
    const bound = percent / 100;
    const divergence = surprise(frequency, bound) + surprise(1 - frequency, 1 - bound);
    if (Math.exp(-trials * divergence) <= DOUBT) return bound;
  }
  return 1;
}
