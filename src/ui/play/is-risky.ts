import { neighbour } from '../../core/grid';
import type { Action } from '../../engine/actions';
import { bestTarget } from '../../run/auto/targets';
import {
  exchangeRisk,
  hazardsAt,
  isFatalStep,
  perilAt,
  takesTurns,
  thingsAt,
} from '../../run/forecast';
import type { KnownRun } from '../../run/run';

/** Whether, for all that the player knows, an action could end the run or tread on something bad. */
export function isRisky(run: KnownRun, action: Action): boolean {
  const { view } = run;
  const ahead = action.type === 'move' ? neighbour(view.map, view.player, action.dir) : undefined;
  const bumped = ahead && thingsAt(run, ahead).find(takesTurns);
  if (ahead && run.map.tile(ahead.x, ahead.y)?.kicked) return true;

  const isStep = ahead && !bumped && run.refusal(action) === undefined;
  const square = isStep ? ahead : view.player;
  if (hazardsAt(run, square, 'staying').length > 0 || isFatalStep(run, action)) return true;
  if (perilAt(run, square) ?? (ahead && perilAt(run, ahead))) return true;
  const aimedAt = action.type === 'attack' ? (action.target ?? bestTarget(run)?.id) : bumped?.id;
  // Only a lone foe can be counted on to fall before it strikes back.
  const isAlone = !view.entities.some((it) => it.id !== aimedAt && takesTurns(it));
  const target = view.entities.find((it) => it.id === aimedAt && (isAlone || !takesTurns(it)));
  return exchangeRisk(run, target, square) > 0;
}
