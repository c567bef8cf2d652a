import { neighbour } from '../../../core/grid';
import type { Action } from '../../../engine/actions';
import { isDim, roamersBehind } from '../../../run/auto/sounds';
import { bestTarget } from '../../../run/auto/targets';
import { hazardsAt, isFatalStep, perilAt, takesTurns, thingsAt } from '../../../run/forecast';
import { fellingRisk } from '../../../run/forecast/risk';
import type { KnownRun } from '../../../run/run';

/** A foe's turn seldom takes more Resolve than this, or more than half of the player's Health. */
const LAST_RESOLVE = 2;

/** Something is heard that poor light would not show in time, and one turn of it could be the end. */
function mayBeFelledUnseen(run: KnownRun): boolean {
  const { sounds = [], player } = run.view;
  const { fuel, health = 0, maxHealth = 0, resolve = Infinity } = player;
  if (fuel === undefined || (resolve > LAST_RESOLVE && 2 * health > maxHealth)) return false;
  return isDim(run) && sounds.some(({ sound }) => roamersBehind(run, sound).length > 0);
}

/** Whether, for all that the player knows, an action could end the run or tread on something bad. */
export function isRisky(run: KnownRun, action: Action): boolean {
  const { view } = run;
  const ahead = action.type === 'move' ? neighbour(view.map, view.player, action.dir) : undefined;
  const bumped = ahead && thingsAt(run, ahead).find(takesTurns);
  if (ahead && run.map.tile(ahead.x, ahead.y)?.kicked) return true;

  if (mayBeFelledUnseen(run)) return true;
  const isStep = ahead && !bumped && run.refusal(action) === undefined;
  const square = isStep ? ahead : view.player;
  if (hazardsAt(run, square, 'staying').length > 0 || isFatalStep(run, action)) return true;
  if (perilAt(run, square) ?? (ahead && perilAt(run, ahead))) return true;
  if (action.type === 'attack')
    return fellingRisk(run, { ...action, target: action.target ?? bestTarget(run)?.id }) > 0;
  const hasFoes = view.entities.some(takesTurns) || Boolean(view.sensed?.length);
  return hasFoes && fellingRisk(run, action) > 0;
}
