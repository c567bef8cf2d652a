/** Q11: against the clock. A turn is a command (Q3). */
import type { World } from '../../engine/world';

/** Infinity where there is no limit. */
export const turnsLeft = ({ options, progress }: World): number =>
  options.limit ? Number(options.limit) - progress.turn : Infinity;

export function endWhenTimeIsUp(world: World): void {
  if (turnsLeft(world) <= 0) world.end({ status: 'quit', how: 'exit', by: 'clock' });
}
