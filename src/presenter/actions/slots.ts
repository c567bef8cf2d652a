import type { Choice, View } from '../../engine/view';
import type { KnownRun } from '../../run/run';

/** A place in a list of choices. One that is no longer on offer has no `index` in the view's. */
export interface Slot {
  choice: Choice;
  index?: number;
}

const firstOffers = new WeakMap<View['map'], readonly Choice[]>();

/** What stays the same of a choice when its price changes. */
const nameOf = (it: Choice): string =>
  `${it.type} ${'kind' in it ? it.kind : 'on' in it ? it.on : 'health' in it ? it.health : ''}`;

/**
 * The choices as they are listed. At a camp each keeps its place and its number, so that a second
 * press never buys what has slid under the cursor.
 */
export function slotsOf({ view: { choices, floor, map } }: KnownRun): Slot[] {
  const first = (floor?.camp && firstOffers.get(map)) || choices;
  const left = new Set(choices);
  const kept = first.map((it) => (left.delete(it) ? it : undefined));
  const slots = first.map((old, at): Slot => {
    const choice = kept[at] ?? [...left].find((it) => nameOf(it) === nameOf(old));
    if (!choice) return { choice: old };
    left.delete(choice);
    return { choice, index: choices.indexOf(choice) };
  });
  const isWhole = left.size === 0;
  if (floor?.camp) firstOffers.set(map, isWhole ? slots.map((it) => it.choice) : choices);
  return isWhole ? slots : choices.map((choice, index) => ({ choice, index }));
}
