/** The rest of a turn in an imagined world, played by the game's own rules. */
import type { Action } from '../../../engine/actions';
import type { Rulebook } from '../../../engine/rulebook';
import { hasStatus } from '../../../engine/status';
import { nextTurn, perform, refusalOf, runSystems } from '../../../engine/step';
import type { World } from '../../../engine/world';

const WAIT: Action = { type: 'wait' };
/** Waiting can earn actions, though never this many. */
const MOST_WAITS = 24;

/**
 * Plays these actions, leaving out any that the dice have made impossible, and waits out the turn.
 * Returns all that was played.
 */
export function playPlan(world: World, rulebook: Rulebook, plan: readonly Action[]): Action[] {
  const played: Action[] = [];
  const play = (action: Action): boolean => {
    if (world.progress.actionsLeft <= 0 || refusalOf(world, rulebook, action)) return false;
    perform(world, rulebook, action);
    return played.push(action) < plan.length + MOST_WAITS;
  };
  plan.forEach(play);
  while (play(WAIT));
  return played;
}

/** Whether the player would lose the next turn, were it to begin now. */
export const losesNextTurn = (world: World): boolean => hasStatus(world, world.player, 'stunned');

/** Plays on until the player could act again. */
export function playToNextAction(world: World, rulebook: Rulebook): void {
  for (;;) {
    runSystems(world, rulebook.afterTurn);
    if (world.isOver || !losesNextTurn(world)) return;
    nextTurn(world, rulebook);
  }
}

export const isLost = (world: World): boolean => world.progress.ending?.status === 'lost';

/** Whether the player has lost any Health or Resolve since this world was set up. */
export function isHarmed(world: World): boolean {
  const { playerId } = world.progress;
  return (
    isLost(world) ||
    world.events.some(
      (it) =>
        (it.type === 'health' || it.type === 'resolve') && it.change < 0 && it.who.id === playerId,
    )
  );
}
