import type { EntityView, View } from '../../engine/view';
import { isThreatened } from './reach';
import { isDangerous, type Known } from './things';

/** `kind` is that of the thing in question. */
export type Alarm =
  | { stop: 'hurt' | 'attacked' }
  | { stop: 'foe' | 'found' | 'danger'; kind: string; elite?: string[] };

function harmBetween(before: View, after: View): Alarm | undefined {
  const { id } = after.player;
  const isLower = (figure: 'health' | 'resolve'): boolean =>
    (after.player[figure] ?? 0) < (before.player[figure] ?? 0);
  if (isLower('health') || isLower('resolve')) return { stop: 'hurt' };
  const wasAttacked = after.events.some(
    (event) =>
      (event.type === 'attack' && (event.on === id || event.mist)) ||
      (event.type === 'lost-turn' && event.who.id === id) ||
      event.type === 'fizzled' ||
      event.type === 'announced',
  );
  return wasAttacked ? { stop: 'attacked' } : undefined;
}

/**
 * Whether, since an earlier view, the player was hurt or attacked, or a danger came into sight or
 * within reach. Keys pressed before then were pressed without knowing of it.
 */
export function alarmBetween(
  run: Known,
  before: View,
  isNews: (thing: EntityView) => boolean = () => true,
): Alarm | undefined {
  const { content, map, view } = run;
  if (before === view) return undefined;
  const harm = harmBetween(before, view);
  if (harm) return harm;
  const earlier = new Map(
    [...before.entities, ...(before.sensed ?? [])].map((thing) => [thing.id, thing]),
  );
  for (const thing of [...view.entities, ...(view.sensed ?? [])]) {
    if (!isDangerous(content, thing)) continue;
    const was = earlier.get(thing.id);
    if (!was && isNews(thing))
      return {
        stop: thing.foe ? 'foe' : 'found',
        kind: thing.kind,
        ...(thing.elite?.length && { elite: thing.elite }),
      };
    const hasClosedIn =
      isThreatened(run, view.player, [thing]) &&
      !(was && isThreatened({ content, map, view: before }, before.player, [was]));
    if (hasClosedIn) return { stop: 'danger', kind: thing.kind };
  }
  return undefined;
}
