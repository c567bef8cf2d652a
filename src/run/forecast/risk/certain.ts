import { BranchingDice } from '../../../core/branches';
import type { Action } from '../../../engine/actions';
import { perform } from '../../../engine/step';
import type { KnownRun } from '../../run';
import { supposing } from '.';
import { isLost, playPlan, playToNextAction } from './rest-of-turn';

/** A key waits for the answer. Where the dice can fall more ways than this, nothing is certain. */
const MOST_BRANCHES = 400;

/**
 * Whether an action ends the run however the dice fall, before the player can act again. With none,
 * they wait out the turn. Marks land, but no foe does more, since none can be counted on to.
 */
export function isCertainDeath(run: KnownRun, action?: Action): boolean {
  const { sandbox, start, rulebook } = supposing(run, []);
  const dice = new BranchingDice();
  for (let branch = 0; branch < MOST_BRANCHES; branch++) {
    const world = sandbox.setUp(start, dice);
    for (const it of world.entities.having('behaviour'))
      if (!it.behaviour.announced) world.entities.unset(it, 'behaviour');
    if (action) perform(world, rulebook, action);
    else playPlan(world, rulebook, []);
    if (!action || world.progress.actionsLeft <= 0) playToNextAction(world, rulebook);
    if (dice.times > 0 && !isLost(world)) return false;
    if (!dice.next()) return true;
  }
  return false;
}
