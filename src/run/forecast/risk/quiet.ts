/** Quick checks, by the view alone, that spare most turns any work. */
import { distance, neighbour, type Point } from '../../../core/grid';
import type { Action } from '../../../engine/actions';
import type { TriggerDef } from '../../../engine/defs/perks';
import type { KnownRun } from '../../run';
import { hazardsAt } from '../hazards';
import { perksOf } from '../perks';
import { openSquaresNear, Reach } from '../reach';
import { takesTurns } from '../things';

const HURTING = ['damage', 'scorch', 'scare', 'wound', 'kill', 'stun'];

function hurtsBearer({ cost, to, around, effects }: TriggerDef): boolean {
  const isOnSelf = to !== 'other' && around === undefined;
  return (
    Boolean(cost?.health ?? cost?.resolve) ||
    (isOnSelf && effects.some((it) => HURTING.includes(it.do)))
  );
}

/** As when they are on fire. */
function bearsHarm({ content, view }: KnownRun): boolean {
  return perksOf(content, view.player, 'triggers').some(({ value }) => value.some(hurtsBearer));
}

/** Whether anything but a creature could hurt the player, were they moved this far. */
export function hasHazardWithin(run: KnownRun, radius: number): boolean {
  const squares = openSquaresNear(run, run.view.player, radius);
  return bearsHarm(run) || squares.some((it) => hazardsAt(run, it).length > 0);
}

/** Whether nothing known could hurt a player who took these plain steps, or none, and waited. */
export function isQuiet(run: KnownRun, plan: readonly Action[]): boolean {
  const { view, map } = run;
  let square: Point | undefined = view.player;
  for (const action of plan) {
    if (action.type === 'wait') continue;
    square = action.type === 'move' ? neighbour(view.map, square, action.dir) : undefined;
    if (!square || map.tile(square.x, square.y)?.blocksWalking || hazardsAt(run, square).length > 0)
      return false;
    const at = square;
    if (view.entities.some((it) => it.foe && distance(view.map, it, at) === 0)) return false;
  }
  const end = square;
  // One that is stunned or afraid has no reach, but what it is near may yet set something off.
  const isNear = (foe: (typeof view.entities)[number]): boolean =>
    takesTurns(foe) && distance(view.map, foe, end) <= Math.max(1, new Reach(run, foe).radius) + 1;
  return (
    !bearsHarm(run) &&
    hazardsAt(run, end, 'staying').length === 0 &&
    !view.entities.some(isNear) &&
    !hazardsAt(run, view.player).some(({ source }) => source === 'ground')
  );
}
