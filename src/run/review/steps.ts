import { type Direction, neighbour, type Point, samePoint } from '../../core/grid';
import type { Action } from '../../engine/actions';
import type { EntityView } from '../../engine/view';
import type { KnownRun } from '../run';

/** The foes that are seen or sensed. */
export const foesOf = ({ view }: KnownRun): EntityView[] => [
  ...view.entities.filter(({ foe }) => foe),
  ...(view.sensed ?? []),
];

/** Where a move leads, or the foe that it attacks. */
export function stepOf(
  run: KnownRun,
  from: Point,
  dir: Direction,
): { to?: Point; foe?: EntityView } {
  const to = neighbour(run.view.map, from, dir);
  const foe = to && foesOf(run).find((it) => samePoint(it, to));
  return foe && run.knows('attack') && !run.content.rules.sharedSquares ? { foe } : { to };
}

/** The squares that a plan steps on, if nothing stops it. */
export function squaresSteppedOn(run: KnownRun, plan: readonly Action[]): Point[] {
  const squares: Point[] = [];
  for (const action of plan) {
    const to =
      action.type === 'move' && stepOf(run, squares.at(-1) ?? run.view.player, action.dir).to;
    if (to) squares.push(to);
  }
  return squares;
}
