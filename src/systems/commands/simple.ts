import type { Action, ActionOf } from '../../engine/actions';
import type { Command, Commands } from '../../engine/rulebook';
import { forfeitGold } from '../inventory';
import { updateSight } from '../perception/sight';
import { fireTriggers } from '../perks/triggers';
import { required } from '../../core/required';
import type { Choice } from '../../engine/view';
import type { World } from '../../engine/world';

/** A command that takes no argument. */
export function simpleCommand<A extends Action>(
  action: A,
  perform: (world: World) => void,
  refusal?: (world: World) => string | undefined,
): Command<A> {
  const candidates = [Object.freeze(action)];
  return { candidates: () => candidates, perform, refusal };
}

export const wait = simpleCommand({ type: 'wait' }, (world) => {
  world.emit({ type: 'waited' });
  fireTriggers(world, 'wait', world.player);
});

const night: Command<ActionOf<'night'>> = {
  free: true,
  candidates: () => [],
  unknown: (world) => (world.content.options.night ? undefined : 'This game has no night mode.'),
  perform(world, { on }) {
    if (world.progress.nightMode === on) return;
    world.progress.nightMode = on;
    updateSight(world);
    world.emit({ type: 'night-mode', on });
  },
};

const resign: Command<ActionOf<'resign'>> = {
  free: true,
  candidates: () => [],
  perform(world) {
    forfeitGold(world);
    world.end({ status: 'quit', how: 'resigned' });
  },
};

/** What every game accepts beside its own commands. */
export const COMMON_COMMANDS: Commands = { night, resign };

/** Picks one of the choices on offer. Choosing takes no time. */
export function chooseCommand(
  take: (world: World, choice: Choice) => void,
  refusal?: (world: World, choice: Choice) => string | undefined,
): Command<ActionOf<'choose'>> {
  return {
    free: true,
    candidates: (world) => world.progress.choices.map((_, index) => ({ type: 'choose', index })),
    refusal(world, { index }) {
      const { choices } = world.progress;
      const choice = choices[index];
      if (choice) return refusal?.(world, choice);
      return choices.length === 0
        ? 'There is nothing to choose.'
        : `The choices run from 0 to ${choices.length - 1}.`;
    },
    perform: (world, { index }) => take(world, required(world.progress.choices[index], 'choice')),
  };
}
