/** The squares on which the player could end this turn. */
import { cellOf, directionsFor, neighbour, type Point } from '../../core/grid';
import type { Action } from '../../engine/actions';
import type { KnownRun } from '../run';
import { hazardsAt } from './hazards';
import { playerHas } from './perks';
import { onceForEachView, thingsAt } from './things';

export interface Way {
  to: Point;
  /** None for the player's own square. */
  steps: Action[];
}

const MOST_STEPS = 3;

/** Nearest first. Each goes round what is known to hurt, if that can be done. */
export const waysWithinReach = onceForEachView((run: KnownRun): readonly Way[] => {
  const { view, map, content } = run;
  const reach = playerHas(run, 'held') ? 0 : Math.min(MOST_STEPS, view.actionsLeft);
  const here: Way = { to: { x: view.player.x, y: view.player.y }, steps: [] };
  const ways = new Map([[cellOf(view.map, here.to), here]]);
  const isTaken = (at: Point): boolean =>
    !content.rules.sharedSquares &&
    thingsAt(run, at).some(
      ({ kind }) => content.creatures[kind] && !content.creatures[kind].contact,
    );
  const hurts = ({ to, steps }: Way): boolean =>
    steps.length > 0 && hazardsAt(run, to, 'entering').length > 0;
  // Straight steps first, so that a way is no more crooked than it must be.
  const directions = directionsFor(content.rules.directions).toSorted(
    (a, b) => a.length - b.length,
  );
  for (const isThroughHarm of [false, true]) {
    for (const way of ways.values()) {
      if (way.steps.length >= reach || (hurts(way) && !isThroughHarm)) continue;
      for (const dir of directions) {
        const to = neighbour(view.map, way.to, dir);
        if (!to || ways.has(cellOf(view.map, to))) continue;
        const tile = map.tile(to.x, to.y);
        if (!tile || tile.blocksWalking || isTaken(to)) continue;
        ways.set(cellOf(view.map, to), { to, steps: [...way.steps, { type: 'move', dir }] });
      }
    }
  }
  return [...ways.values()];
});
