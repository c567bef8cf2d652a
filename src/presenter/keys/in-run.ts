import type { ActionType } from '../../engine/actions';
import type { Content } from '../../engine/defs/content';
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
  ability2: 'ability',
  ability3: 'ability',
  ability4: 'ability',
  ability5: 'ability',
  torch: 'torch',
  throw: 'throw',
  interact: 'interact',
};

/** What the game's content must have besides. */
const HAS: Partial<Record<Command, (content: Content) => unknown>> = {
  ability2: ({ abilities }) => abilities,
  ability3: ({ abilities }) => abilities,
  ability4: ({ abilities }) => abilities,
  ability5: ({ abilities }) => abilities,
  throw: ({ items }) => Object.values(items).some(({ thrown }) => thrown),
  keepAttacking: ({ campaign }) => campaign,
  setDown: ({ rules }) => rules.fuel,
};

/** The commands that do something in this run's game. */
export function commandsOf(run: KnownRun): Command[] {
  const layout = run.facts.keyLayout;
  return COMMAND_NAMES.filter((command) => {
    const needed = NEEDS[command];
    const diagonal = directionOf(command)?.length === 2;
    if (HAS[command] && !HAS[command](run.content)) return false;
    if (diagonal && run.content.rules.directions === 4) return false;
    return COMMANDS[command].keys[layout] !== undefined && (!needed || run.knows(needed));
  });
}
