import type { World } from '../../engine/world';
import { alarm } from '../../systems/perception/stealth';

/**
 * Wakes every group of which one member has noticed the player or been hurt. It runs between
 * turns, so that the player always acts before those who were woken do.
 */
export function wakeGroups(world: World): void {
  const members = world.entities
    .having('behaviour')
    .filter(({ behaviour }) => behaviour.group !== undefined);
  const disturbed = members
    .filter(({ behaviour, stats }) => behaviour.lastSeen ?? stats?.health !== stats?.maxHealth)
    .map(({ behaviour }) => behaviour.group);
  for (const member of members) {
    if (!disturbed.includes(member.behaviour.group)) continue;
    delete member.behaviour.group;
    delete member.behaviour.waiting;
    alarm(member, world.player.position);
  }
}
