/** Reads and writes the `statuses` component. */
import type { Entity } from './components';
import { World } from './world';

/** The end turn of a status that lasts until a rule clears it. */
export const UNTIL_CLEARED = 1_000_000_000;

export function turnsUntil(world: World, turn: number | undefined): number {
  return Math.max(0, (turn ?? 0) - world.progress.turn);
}

export function hasStatus(world: World, { statuses }: Entity, status: string): boolean {
  return statuses !== undefined && (statuses[status] ?? 0) > world.progress.turn;
}

/** Sorted by id, so that the result does not depend on the order in which they were given. */
export function statusesOf({ progress }: World, { statuses }: Entity): string[] {
  const found: string[] = [];
  for (const status in statuses)
    if ((statuses[status] as number) > progress.turn) found.push(status);
  return found.length > 1 ? found.sort() : found;
}

export function setStatus(world: World, creature: Entity, status: string, turns?: number): void {
  const until = turns === undefined ? UNTIL_CLEARED : world.progress.turn + turns;
  world.entities.ensure(creature, 'statuses', {})[status] = until;
}

export function clearStatus(world: World, creature: Entity, status: string): void {
  const { statuses } = creature;
  if (statuses?.[status] === undefined) return;
  delete statuses[status];
  if (Object.keys(statuses).length === 0) world.entities.unset(creature, 'statuses');
}
