import { cellOf, distance } from '../../core/grid';
import type { EntityView } from '../../engine/view';
import type { SeenView } from './seen-view';

/** A foe further off than this is not kept in mind. */
const NEAR_ENOUGH = 10;

export interface Sighting {
  foe: EntityView;
  turn: number;
}

/** What the player recalls of this board beyond its map. Made from views alone. Plain JSON. */
export interface Memory {
  /** The cell that they stand on. */
  at: number;
  /** For each cell that they have stepped off, the turn on which they last did. */
  trodden: Record<number, number>;
  /** Each foe that takes turns and was seen in the last two turns, as it was last seen. */
  sightings: Sighting[];
}

/** The sightings of foes that are no longer in sight. */
export function lostFoes(memory: Memory | undefined, { entities }: SeenView): Sighting[] {
  return memory?.sightings.filter(({ foe }) => !entities.some(({ id }) => id === foe.id)) ?? [];
}

/** Takes `memory` over, and begins afresh on a new board. */
export function memorise(memory: Memory | undefined, view: SeenView): Memory {
  const { map, player, entities, events, turn } = view;
  const at = cellOf(map, player);
  const kept = events.some(({ type }) => type === 'floor' || type === 'camp') ? undefined : memory;
  const trodden = kept?.trodden ?? {};
  if (kept && kept.at !== at) trodden[kept.at] = turn;
  const sightings = lostFoes(kept, view).filter(
    (it) =>
      turn - it.turn <= 2 &&
      !events.some((event) => event.type === 'fell' && event.who.id === it.foe.id),
  );
  for (const foe of entities) {
    if (foe.stunned !== undefined && distance(map, foe, player) <= NEAR_ENOUGH)
      sightings.push({ foe, turn });
  }
  return { at, trodden, sightings };
}
