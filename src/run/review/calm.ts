/** Finds the stretches of a recorded run that need not be played again, as nothing befell the player. */
import type { GameEvent } from '../../engine/events';
import type { RunState } from '../run';

/** A turn that ends in something is played from its start, which is no more actions back than this. */
const LEAD = 8;

function befalls(event: GameEvent, playerId: number): boolean {
  if (event.type === 'attack') return event.on === playerId;
  const isChange = event.type === 'health' || event.type === 'resolve';
  return event.type === 'ended' || (isChange && event.change < 0 && event.who.id === playerId);
}

/** For each snapshot, by its chronicle: from which action on all was calm until just after it. */
export function calmBefore(snapshots: ReadonlyMap<number, () => RunState>): Map<number, number> {
  const isCalm: boolean[] = [];
  for (const [at, state] of snapshots) {
    const { chronicle, progress } = state();
    // A chronicle keeps only its latest entries, and none for an action with no events.
    for (let action = chronicle.entries[0]?.action ?? at; action <= at; action++)
      isCalm[action] ??= true;
    for (const { action, events } of chronicle.entries)
      if (events.some((event) => befalls(event, progress.playerId))) isCalm[action] = false;
  }
  const stretches = new Map<number, number>();
  for (const at of snapshots.keys()) {
    let from = at + LEAD;
    while (from > 0 && isCalm[from]) from--;
    if (from < at) stretches.set(at, from);
  }
  return stretches;
}
