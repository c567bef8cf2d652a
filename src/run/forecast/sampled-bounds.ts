/**
 * For the classics alone. Bug Hunt's bugs choose every step by dice, so two of them near the player
 * make far too many branches, and counting the unexplored ones as fatal would say nothing.
 */
import { SeededDice } from '../../core/seeded-dice';
import { withHunters } from './sandbox';
import { playDanger, type TreeRequest } from './turn-tree';

/** The true chance lies above a bound less often than this. */
const DOUBT = 1 / 10_000;

/** Chernoff's upper bound on a chance that came up this often, rounded up to a whole per cent. */
function upperBound(times: number, trials: number): number {
  const frequency = times / trials;
  const surprise = (p: number, q: number): number => (p > 0 ? p * Math.log(p / q) : 0);
  for (let percent = Math.floor(frequency * 100) + 1; percent < 100; percent++) {
    const bound = percent / 100;
    const divergence = surprise(frequency, bound) + surprise(1 - frequency, 1 - bound);
    if (Math.exp(-trials * divergence) <= DOUBT) return bound;
  }
  return 1;
}

/** Plays the turn while the budget lasts, always with the same dice. A disguised foe is a hunter. */
export function sampledBounds(request: TreeRequest): { harm: number; death: number } {
  const { sandbox, start, plan, budget } = request;
  const dice = new SeededDice('trials');
  let [trials, harms, deaths] = [0, 0, 0];
  for (; budget.left > 0; trials++) {
    const world = withHunters(sandbox.restore(start, dice));
    const { isHarmed, isLost } = playDanger(world, sandbox.rulebook, plan);
    harms += Number(isHarmed);
    deaths += Number(isLost);
    budget.left -= 1 + (world.entities.count('behaviour') + world.events.length) / 6;
  }
  return { harm: upperBound(harms, trials), death: upperBound(deaths, trials) };
}
