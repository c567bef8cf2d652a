/** The squares on which the player could end this turn. */
import { BranchingDice } from '../../core/branches';
import { cellOf, directionsFor, neighbour, type Point } from '../../core/grid';
import type { Action } from '../../engine/actions';
import type { TriggerDef } from '../../engine/defs/perks';
import { perform } from '../../engine/step';
import type { KnownRun } from '../run';
import { hazardsAt } from './hazards';
import { playerHas, playerPerk } from './perks';
import { sandboxOf } from './sandbox';
import { onceForEachView, thingsAt } from './things';

export interface Way {
  to: Point;
  /** None for the player's own square. */
  steps: Action[];
}

/** The longest way that is looked at, however many actions are left. */
export const MOST_STEPS = 3;

const freesSteps = ({ on, effects }: TriggerDef): boolean =>
  ['walk', 'step', 'approach'].includes(on) && effects.some((it) => it.do === 'hurry');

/** The actions left at the end of a way. In a fight, steps that a perk may make free are played. */
function actionsAfter(run: KnownRun, { steps }: Way): number {
  const { entities, sensed = [], marks = [], actionsLeft } = run.view;
  const isCalm = sensed.length + marks.length === 0 && !entities.some(({ foe }) => foe);
  if (!steps[0] || isCalm || !playerPerk(run, 'triggers')?.some(freesSteps))
    return actionsLeft - steps.length;
  const sandbox = sandboxOf(run);
  const world = sandbox.restore(sandbox.start, new BranchingDice());
  for (const step of steps) perform(world, sandbox.rulebook, step);
  return world.progress.actionsLeft;
}

/** Nearest first. Each goes round what is known to hurt, if that can be done. */
export const waysWithinReach = onceForEachView((run: KnownRun): readonly Way[] => {
  const { view, map, content } = run;
  const reach = playerHas(run, 'held') ? 0 : MOST_STEPS;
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
  const stepOn = (way: Way): void => {
    for (const dir of directions) {
      const to = neighbour(view.map, way.to, dir);
      if (!to || ways.has(cellOf(view.map, to))) continue;
      const tile = map.tile(to.x, to.y);
      if (!tile || tile.blocksWalking || isTaken(to)) continue;
      ways.set(cellOf(view.map, to), { to, steps: [...way.steps, { type: 'move', dir }] });
    }
  };
  const tried = new Set<Way>();
  for (const isThroughHarm of [false, true]) {
    for (let length = 0; length < reach; length++) {
      // The ways that leave the most actions go on first, since they may get further.
      const ends = [...ways.values()]
        .filter(
          (it) => it.steps.length === length && !tried.has(it) && (isThroughHarm || !hurts(it)),
        )
        .map((way) => ({ way, left: actionsAfter(run, way) }))
        .sort((a, b) => b.left - a.left);
      for (const { way, left } of ends) {
        tried.add(way);
        if (left > 0) stepOn(way);
      }
    }
  }
  return [...ways.values()];
});
