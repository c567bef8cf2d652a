import type { ActionType } from '../../engine/actions';
import type { KnownRun } from '../../run/run';
import { type Command, COMMAND_NAMES, COMMANDS, directionOf } from './commands';

/** The type of action that a game must have for the command to be of any use in it. */
const NEEDS: Partial<Record<Command, ActionType>> = {
  attack: 'attack',
  odds: 'attack',
  spray: 'spray',
  wait: 'wait',
  endTurn: 'wait',
  pickup: 'pickup',
  ability: 'ability',
  torch: 'torch',
  interact: 'interact',
};

/** The commands that do something in this run's game. */
export function commandsOf(run: KnownRun): Command[] {
  const layout = run.facts.keyLayout;
  return COMMAND_NAMES.filter((command) => {
    const needed = NEEDS[command];
    const diagonal = directionOf(command)?.length === 2;
    if (diagonal && run.content.rules.directions === 4) return false;
    return COMMANDS[command].keys[layout] !== undefined && (!needed || run.knows(needed));
  });
}
