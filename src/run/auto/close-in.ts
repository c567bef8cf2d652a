import { cellOf, distance, neighbour } from '../../core/grid';
import type { Action } from '../../engine/actions';
import { takesTurns } from '../forecast';
import type { KnownRun } from '../run';
import { Caution } from './caution';
import { Router } from './route';

/** Whether there is a foe to close in on. In the older games every step is the player's own. */
export const mayCloseIn = ({ content, view }: KnownRun): boolean =>
  content.materials !== undefined && view.entities.some(takesTurns);

/**
 * One step towards the nearest foe, round marks and ground that hurts. A turn's last step is kept
 * back if it would hand a foe the first blow. Undefined if no way is known.
 */
export function closeIn(run: KnownRun): Action | undefined {
  const { map, player, entities, marks = [], actionsLeft } = run.view;
  const foes = entities.filter(takesTurns);
  const marked = new Set(marks.map((mark) => cellOf(map, mark)));
  const router = new Router(run);
  router.avoids = (cell) => marked.has(cell) && cell !== cellOf(map, player);
  const [nearest] = foes.toSorted((a, b) => distance(map, player, a) - distance(map, player, b));
  const route =
    router.toNearest((square) => foes.some((foe) => distance(map, square, foe) === 1)) ??
    (nearest && router.toOrTowards(nearest));
  const dir = route?.steps.at(-1);
  const to = dir && neighbour(map, player, dir);
  if (!dir || !to) return undefined;
  const caution = new Caution(run);
  const isRash = actionsLeft === 1 && caution.againstStaying(to) && !caution.againstStaying(player);
  return isRash ? { type: 'wait' } : { type: 'move', dir };
}
