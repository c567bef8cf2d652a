import type { EntityView, View } from '../../engine/view';
import { takesTurns } from '../forecast';
import type { KnownRun } from '../run';

const byBoard = new WeakMap<View['map'], Map<number, EntityView>>();

/**
 * Notes the foes in sight, and returns those that earlier calls noted and that may still be where
 * they were. Without them, exploring would turn from one foe to another and back for ever.
 */
export function foesMet({ view, map, chronicle }: KnownRun): EntityView[] {
  const met = byBoard.get(view.map) ?? new Map<number, EntityView>();
  byBoard.set(view.map, met);
  for (const { events } of chronicle.entries)
    for (const event of events) if (event.type === 'fell') met.delete(event.who.id);
  for (const [id, { x, y }] of met) if (map.inSight(x, y)) met.delete(id);
  const inSight = view.entities.filter(takesTurns);
  for (const { id } of inSight) met.delete(id);
  const earlier = [...met.values()];
  for (const foe of inSight) met.set(foe.id, foe);
  return earlier;
}
