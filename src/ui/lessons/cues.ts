/** What a lesson watches for. It goes by the player's view alone. */
import { distance } from '../../core/grid';
import { isRecord } from '../../core/is-record';
import type { GameEvent } from '../../engine/events';
import type { View } from '../../engine/view';
import { isMarked } from '../../run/forecast';

/** It holds when all that it names does. An object stands for any that has those fields. */
export interface Cue {
  event?: object;
  /** How many such events there must be. */
  times?: number;
  view?: object;
  /** Something in sight, and if `gap` is given, exactly that many squares off. */
  sees?: object;
  gap?: number;
  /** A material in sight. */
  ground?: string;
  /** A marked square: the player's own, or any in sight. */
  marked?: 'here' | 'anywhere';
}

function fits(pattern: unknown, value: unknown): boolean {
  if (!isRecord(pattern)) return pattern === value;
  return isRecord(value) && Object.entries(pattern).every(([key, part]) => fits(part, value[key]));
}

export function holds(cue: Cue, view: View, events: readonly GameEvent[]): boolean {
  const { event, times = 1, sees, gap, ground, marked } = cue;
  const gaps = view.entities
    .filter((thing) => fits(sees, thing))
    .map((thing) => distance(view.map, view.player, thing));
  return (
    (!event || events.filter((it) => fits(event, it)).length >= times) &&
    (!sees || gaps.some((it) => it === (gap ?? it))) &&
    (!ground || (view.ground ?? []).some(({ kind }) => kind === ground)) &&
    (!marked || (marked === 'here' ? isMarked(view, view.player) : Boolean(view.marks?.length))) &&
    fits(cue.view ?? {}, view)
  );
}
