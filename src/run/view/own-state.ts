import type { Entity } from '../../engine/components';
import type { Progress, World } from '../../engine/world';

/** It all follows from what the player has done and seen, though the view does not spell it out. */
export interface OwnState {
  /** The player, and what they carry. */
  entities: Entity[];
  progress: Progress;
}

/** An allow-list, as the view is. */
export function ownState(world: World): OwnState {
  const { playerId, turn, actionsLeft, nightMode, floor, rations, arrivedAt } = world.progress;
  return structuredClone({
    entities: [world.player, ...world.carriedBy(world.player)],
    progress: {
      playerId,
      turn,
      actionsLeft,
      nightMode,
      floor,
      rations,
      arrivedAt,
      choices: [],
    },
  });
}
