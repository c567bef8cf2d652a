import { NEAR } from '../../core/field-of-view';
import { cellOf, distance } from '../../core/grid';
import type { EntityView } from '../../engine/view';
import type { SeenView } from './seen-view';

/** A foe further off than this is not kept in mind. */
const NEAR_ENOUGH = 10;

/** The turns for which a foe that has left sight stays on the map. */
const SHOWN_FOR = 2;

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
  /** Each foe that takes turns and may still be where it was last seen, as it was then. */
  sightings: Sighting[];
}

/** The sightings of foes that are no longer in sight. */
export function foesMet(memory: Memory | undefined, { entities }: SeenView): Sighting[] {
  return memory?.sightings.filter(({ foe }) => !entities.some(({ id }) => id === foe.id)) ?? [];
}

/** The sightings of foes that have only just left sight. */
export const lostFoes = (memory: Memory | undefined, view: SeenView): Sighting[] =>
  foesMet(memory, view).filter(({ turn }) => view.turn - turn <= SHOWN_FOR);

/** Takes `memory` over, and begins afresh on a new board. */
export function memorise(memory: Memory | undefined, view: SeenView): Memory {
  const { map, player, entities, events, turn } = view;
  const at = cellOf(map, player);
  const kept = events.some(({ type }) => type === 'floor' || type === 'camp') ? undefined : memory;
  const trodden = kept?.trodden ?? {};
  if (kept && kept.at !== at) trodden[kept.at] = turn;
  const gone = events.flatMap((it) =>
    it.type === 'fell' || (it.type === 'deed' && it.deed === 'routed') ? it.who.id : [],
  );
  // On a dungeon's floor foes stay put, so one is kept in mind until its square is seen close up.
  const sightings = foesMet(kept, view).filter(
    (it) =>
      (turn - it.turn <= SHOWN_FOR || (view.floor && distance(map, it.foe, player) > NEAR)) &&
      !gone.includes(it.foe.id),
  );
  for (const foe of entities) {
    if (foe.stunned !== undefined && distance(map, foe, player) <= NEAR_ENOUGH)
      sightings.push({ foe, turn });
  }
  return { at, trodden, sightings };
}
