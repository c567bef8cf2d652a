/**
 * For the classics alone. Bug Hunt's bugs choose every step by dice, so two of them near the player
 * make far too many branches, and counting the unexplored ones as fatal would say nothing.
 */
import { SeededDice } from '../../core/seeded-dice';
import { allBehaviours } from '../../engine/defs/behaviour';
import { finishTurn } from '../../engine/step';
import { possibleKinds } from '../view/copy-world';
import { harmIn, playPlan, type TreeRequest } from './turn-tree';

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
  const { sandbox, plan, budget } = request;
  const dice = new SeededDice('trials');
  const before = sandbox.restore(request.start, dice);
  const creatures = before.entities.having('behaviour');
  const hunts = (kind: string): boolean =>
    allBehaviours(before.content.creatures[kind] ?? {}).some((it) => it.do === 'hunt');
  for (const it of creatures)
    before.entities.set(it, 'kind', possibleKinds(before, it).find(hunts) ?? it.kind);
  const start = sandbox.snapshot();
  let [trials, harms, deaths] = [0, 0, 0];
  for (; budget.left > 0; trials++) {
    const world = sandbox.restore(start, dice);
    playPlan(world, sandbox.rulebook, plan);
    finishTurn(world, sandbox.rulebook);
    const { isHarmed, isLost } = harmIn(world);
    harms += Number(isHarmed);
    deaths += Number(isLost);
    budget.left -= 1 + (creatures.length + world.events.length) / 6;
  }
  return { harm: upperBound(harms, trials), death: upperBound(deaths, trials) };
}
