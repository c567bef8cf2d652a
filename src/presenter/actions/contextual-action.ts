import { neighbour, type Point, samePoint } from '../../core/grid';
import type { Action } from '../../engine/actions';
import { thingsAt } from '../../run/forecast';
import { torchAway } from '../../run/forecast/torch';
import type { KnownRun } from '../../run/run';

/** Walking into a foe means attacking it, even where the ground under it cannot be walked on. */
export function actionMeant(run: KnownRun, action: Action): Action {
  if (action.type !== 'move' || run.refusal(action) === undefined) return action;
  const to = neighbour(run.view.map, run.view.player, action.dir);
  const foe = to && thingsAt(run, to).find((thing) => thing.foe);
  const attack = foe && ({ type: 'attack', target: foe.id } as const);
  return attack && run.refusal(attack) === undefined ? attack : action;
}

/** What the torch's key means now: an action, or the square to fetch it from. */
export function torchWish(run: KnownRun): Action | Point {
  const lying = torchAway(run);
  if (!lying) return { type: 'torch' };
  return samePoint(lying, run.view.player) ? { type: 'pickup' } : lying;
}

export const isUsableHere = (run: KnownRun): boolean =>
  thingsAt(run, run.view.player).some(({ kind }) => run.content.features[kind]?.use);
