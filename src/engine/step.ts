import type { Action } from './actions';
import type { Command, Rulebook, System } from './rulebook';
import { hasStatus } from './status';
import { beginTurn } from './turn';
import type { World } from './world';

function commandFor(rulebook: Rulebook, action: Action): Command | undefined {
  return rulebook.commands[action.type] as Command | undefined;
}

function whyUnknown(
  world: World,
  command: Command | undefined,
  action: Action,
): string | undefined {
  if (world.isOver) return 'The run is over.';
  return command ? command.unknown?.(world, action) : `This game has no "${action.type}" action.`;
}

/** Why the rules would refuse the action. Asking changes nothing. */
export function refusalOf(world: World, rulebook: Rulebook, action: Action): string | undefined {
  const command = commandFor(rulebook, action);
  return whyUnknown(world, command, action) ?? command?.refusal?.(world, action);
}

export function legalActions(world: World, rulebook: Rulebook): Action[] {
  const legal: Action[] = [];
  if (world.isOver) return legal;
  for (const command of Object.values(rulebook.commands) as Command[]) {
    for (const action of command.candidates(world)) {
      if (command.refusal?.(world, action) === undefined) legal.push(action);
    }
  }
  return legal;
}

export function runSystems(world: World, systems: readonly System[]): void {
  for (const system of systems) if (!world.isOver) system(world);
}

function spendAction(world: World): void {
  const { progress } = world;
  progress.actionsLeft = hasStatus(world, world.player, 'stunned') ? 0 : progress.actionsLeft - 1;
}

/** The player's part of a step: the action and its cost, but not the end of the turn. */
export function perform(world: World, rulebook: Rulebook, action: Action): void {
  const command = commandFor(rulebook, action);
  const reason = refusalOf(world, rulebook, action);
  if (reason !== undefined) {
    world.emit({ type: 'refused', reason });
    const isCommand = whyUnknown(world, command, action) === undefined;
    if (isCommand && rulebook.refusalsTakeTime) spendAction(world);
  } else if (command) {
    if (!command.free) runSystems(world, rulebook.beforeAction ?? []);
    command.perform(world, action);
    runSystems(world, rulebook.afterAction);
    if (!command.free) spendAction(world);
  }
}

/** Moves the clock on and begins the player's turn, which they may lose. */
export function nextTurn(world: World, rulebook: Rulebook): void {
  world.progress.turn++;
  runSystems(world, rulebook.newTurn ?? []);
  world.progress.actionsLeft = beginTurn(world, world.player);
}

/** Whether the player would lose the next turn, were it to begin now. */
export const losesNextTurn = (world: World): boolean => hasStatus(world, world.player, 'stunned');

/** Plays all that follows the player's turn, until they can act again or the run is over. */
export function finishTurn(world: World, rulebook: Rulebook): void {
  runSystems(world, rulebook.endTurn ?? []);
  do {
    runSystems(world, rulebook.afterTurn);
    if (!losesNextTurn(world)) runSystems(world, rulebook.afterDanger ?? []);
    if (!world.isOver) nextTurn(world, rulebook);
  } while (world.progress.actionsLeft <= 0 && !world.isOver);
  world.endedTurn = undefined;
}

/** Plays one action and, if it was the turn's last, the rest of the turn. */
export function step(world: World, rulebook: Rulebook, action: Action): void {
  perform(world, rulebook, action);
  if (world.progress.actionsLeft <= 0 && !world.isOver) finishTurn(world, rulebook);
}
