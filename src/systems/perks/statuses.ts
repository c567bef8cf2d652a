/** Gives, lifts and ends the statuses that the content defines. */
import { cellOf } from '../../core/grid';
import type { Placed } from '../../engine/components';
import { perkOf } from '../../engine/perks';
import { clearStatus, hasStatus, setStatus, turnsUntil } from '../../engine/status';
import { subject } from '../../engine/subject';
import { World } from '../../engine/world';
import { updateSight } from '../perception/sight';

function report(world: World, who: Placed, status: string, on: boolean): void {
  const def = world.content.statuses?.[status];
  if (def?.glow ?? def?.torchRadius ?? def?.dousedRadius ?? def?.senses) updateSight(world);
  world.emit({ type: 'status', who: subject(world, who), status, on }, who.position);
}

/** A second dose renews a status, and does not add to it. */
export function afflict(world: World, target: Placed, status: string, turns?: number): void {
  if (perkOf(world, target, 'immune')?.includes(status)) return;
  const left = turnsUntil(world, target.statuses?.[status]);
  setStatus(world, target, status, turns && Math.max(turns, left));
  if (left === 0) report(world, target, status, true);
}

export function cure(world: World, target: Placed, status: string): void {
  if (target.statuses?.[status] === undefined) return;
  clearStatus(world, target, status);
  report(world, target, status, false);
}

/** Ends those that have run out, or have lost the ground that they need. */
export function endStatuses(world: World, creature: Placed): void {
  for (const status of Object.keys(creature.statuses ?? {}).sort()) {
    const def = world.content.statuses?.[status];
    if (!def) continue;
    const underfoot = world.level.ground.at(cellOf(world.grid, creature.position))?.kind;
    const hasGround = def.needs === undefined || def.needs === underfoot;
    if (!hasGround || !hasStatus(world, creature, status)) cure(world, creature, status);
  }
}
