/** The other ways in which a turn could have been played. */
import type { Dice } from '../../core/dice';
import { distance, samePoint } from '../../core/grid';
import type { Action } from '../../engine/actions';
import { isStairs } from '../../engine/defs/content';
import { thingsAt } from '../forecast';
import { sandboxOf } from '../forecast/sandbox';
import { playPlan } from '../forecast/turn-tree';
import { waysWithinReach } from '../forecast/ways';
import type { KnownRun } from '../run';
import { foesOf } from './steps';
import type { Plan } from './trials';

const ALL_MISSES: Dice = { chance: () => false, between: (min) => min };
const MOST_FOES = 3;

/** The action that uses something up, or starts a wait for it to come back. */
export function supplyIn({ view }: KnownRun, plan: Plan): Action | undefined {
  const hasCharges = view.player.inventory.some(({ charges }) => charges !== undefined);
  return plan.find(
    ({ type }) =>
      type === 'use' || type === 'throw' || type === 'ability' || (type === 'spray' && hasCharges),
  );
}

/** As it would be played: cut off where the turn ends, or made up with waits. */
export function spelledOut(run: KnownRun, plan: Plan): Action[] {
  const sandbox = sandboxOf(run);
  return playPlan(sandbox.restore(sandbox.start, ALL_MISSES), sandbox.rulebook, plan);
}

/** Every walk, and the likelier mixtures of steps, blows and supplies. */
export function plansFor(run: KnownRun): Plan[] {
  const { view, content } = run;
  const gap = (it: { x: number; y: number }): number => distance(view.map, it, view.player);
  const foes = foesOf(run)
    .sort((a, b) => gap(a) - gap(b))
    .slice(0, MOST_FOES);
  const ways = waysWithinReach(run);
  const steps = ways.filter((way) => way.steps.length === 1);
  const isAimedNear = (action: Action): boolean =>
    action.type === 'throw'
      ? foes.some((foe) => samePoint(foe, action))
      : !('target' in action) || foes.some(({ id }) => id === action.target);
  const deeds = view.legal.filter(
    (it) =>
      ['attack', 'spray', 'use', 'ability', 'throw', 'torch'].includes(it.type) && isAimedNear(it),
  );
  const blows = deeds.filter(({ type }) => type === 'attack');
  const over = (action: Action, times: number): Action[] =>
    Array<Action>(Math.max(0, times)).fill(action);
  const rest = view.actionsLeft - 1;
  const plans: Plan[] = ways.flatMap((way) =>
    way.steps.length > 0 || run.knows('wait') ? [way.steps] : [],
  );
  const isSealed = view.entities.some(({ kind }) => content.creatures[kind]?.boss);
  for (const { to, steps: way } of isSealed ? [] : ways) {
    const isWayDown = thingsAt(run, to).some(({ kind }) => isStairs(content, kind));
    if (isWayDown && way.length <= rest) plans.push([...way, { type: 'interact' }]);
  }
  // The square that is furthest from the foes stands for all the ways out.
  const room = ({ to }: (typeof ways)[number]): number =>
    foes.reduce((sum, foe) => sum + distance(view.map, foe, to), 0);
  const retreat = ways.toSorted((a, b) => room(b) - room(a))[0]?.steps ?? [];
  for (const deed of deeds) {
    plans.push([deed], [deed, ...retreat], ...blows.map((blow) => [deed, ...over(blow, rest + 2)]));
    if (deed.type === 'spray') plans.push([deed, deed], [deed, { type: 'spray' }]);
  }
  for (const { to, steps: step } of rest > 0 ? steps : []) {
    plans.push(...blows.map((blow) => [...over(blow, rest), ...step]));
    for (const { id } of run.knows('attack')
      ? foes.filter((it) => distance(view.map, it, to) <= 1)
      : [])
      plans.push([...step, ...over({ type: 'attack', target: id }, rest)]);
  }
  return [...new Map(plans.map((plan) => [JSON.stringify(plan), plan])).values()];
}
