import { required } from '../../core/required';
import type { ActionOf } from '../../engine/actions';
import type { Command } from '../../engine/rulebook';
import type { Choice } from '../../engine/view';
import type { World } from '../../engine/world';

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
