import { reportHappening } from '../engine/subject';
import type { World } from '../engine/world';
import { updateSight } from './sight';

/** Ends what lasts only so many turns: flares, flames, a vanishing. */
export function expire(world: World): void {
  const { player, progress } = world;
  if (player.status?.hiddenUntil === progress.turn) reportHappening(world, 'reappeared', player);
  for (const thing of world.entities.having('expires')) {
    if (thing.expires > progress.turn) continue;
    world.destroy(thing);
    if (thing.light) updateSight(world);
  }
}
