import type { Action, ActionOf } from '../../engine/actions';
import type { Command, Commands } from '../../engine/rulebook';
import type { World } from '../../engine/world';
import { forfeitGold } from '../inventory';
import { updateSight } from '../perception/sight';
import { happen } from '../perks/triggers';

/** A command that takes no argument. */
export function plainCommand<A extends Action>(
  action: A,
  perform: (world: World) => void,
  refusal?: (world: World) => string | undefined,
): Command<A> {
  const candidates = [Object.freeze(action)];
  return { candidates: () => candidates, perform, refusal };
}

export const wait = plainCommand({ type: 'wait' }, (world) => {
  world.emit({ type: 'waited' });
  happen(world, 'wait', world.player);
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
export const OUTSIDE_THE_RULES: Commands = { night, resign };
