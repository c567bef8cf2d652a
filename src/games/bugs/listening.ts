/** B12: after a while in the dark, the player hears the nearest bug. It affects only the view. */
import { bearing, distance } from '../../core/grid';
import type { Placed } from '../../engine/components';
import type { View } from '../../engine/view';
import type { World } from '../../engine/world';
import { isDark } from '../../systems/clock';

const bugsOf = (world: World): readonly Placed[] => world.entities.having('foe', 'position');

export function noteBugsInSight(world: World): void {
  if (!world.content.rules.nearestHeard) return;
  if (!isDark(world) || bugsOf(world).some(({ position }) => world.inSight(position)))
    world.progress.foeSeenAt = world.progress.turn;
}

export function nearestBugHeard(world: World): Pick<View, 'sounds'> {
  const { nearestHeard } = world.content.rules;
  const { turn, foeSeenAt = 0 } = world.progress;
  if (!nearestHeard || world.isOver || turn - foeSeenAt < nearestHeard.after) return {};
  const from = world.player.position;
  const gap = ({ position }: Placed): number => distance(world.grid, from, position);
  const nearest = bugsOf(world).reduce((best, bug) => (gap(bug) < gap(best) ? bug : best));
  return {
    sounds: [{ sound: nearestHeard.sound, dir: bearing(world.grid, from, nearest.position) }],
  };
}
