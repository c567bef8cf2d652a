import { emitMinorEvent } from '../engine/subject';
import type { World } from '../engine/world';
import { updateSight } from './perception/sight';
import { endStatuses } from './perks/statuses';

/** Ends what lasts only so many turns: bait, a vanishing, a status. */
export function expire(world: World): void {
  const { player, progress } = world;
  if (player.statuses?.hidden === progress.turn) emitMinorEvent(world, 'reappeared', player);
  for (const creature of world.entities.having('statuses', 'position'))
    endStatuses(world, creature);
  for (const thing of world.entities.having('expires')) {
    if (thing.expires > progress.turn) continue;
    world.destroy(thing);
    if (thing.light) updateSight(world);
  }
}
