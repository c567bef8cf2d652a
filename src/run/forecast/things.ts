/** What the player knows to be on a square, and what sort of thing it is. */
import { cellOf, type Point } from '../../core/grid';
import type { EffectDef } from '../../engine/defs/combat';
import { type Content, entry, kindDef } from '../../engine/defs/content';
import type { MaterialDef } from '../../engine/defs/ground';
import { kindToSwap } from '../../engine/slots';
import type { EntityView, PlayerView, View } from '../../engine/view';
import type { KnownRun } from '../run';
import { lostFoes, type Sighting } from '../state/memory';

/** All that a forecast of reach and hazard may go by. */
export type Known = Pick<KnownRun, 'content' | 'view' | 'map'>;

/** Remembers what `work` gives for as long as the run's view is the same. */
export function onceForEachView<R extends Known, T>(work: (run: R) => T): (run: R) => T {
  const results = new WeakMap<View, T>();
  return (run) => {
    if (!results.has(run.view)) results.set(run.view, work(run));
    return results.get(run.view) as T;
  };
}

// An effect that is not listed is taken to be harmful.
const HARMLESS_EFFECTS: readonly EffectDef['do'][] = ['win', 'gold'];

export function hurtsToTouch(content: Content, kind: string): boolean {
  const effects = kindDef(content, kind)?.contact;
  return effects?.some((effect) => !HARMLESS_EFFECTS.includes(effect.do)) ?? false;
}

/** Only a creature that takes turns is shown as stunned or not, whatever it is disguised as. */
export function takesTurns(thing: EntityView): boolean {
  return thing.foe === true && thing.stunned !== undefined;
}

export function roams(content: Content, thing: EntityView): boolean {
  return takesTurns(thing) && !entry(content.creatures, thing.kind)?.rooted;
}

/** A feature that does nothing when touched or used, such as a lamp. */
export function isScenery(content: Content, kind: string): boolean {
  const feature = entry(content.features, kind);
  return feature !== undefined && !feature.use && !feature.contact;
}

export function isDangerous(content: Content, thing: EntityView): boolean {
  return takesTurns(thing) || hurtsToTouch(content, thing.kind);
}

const NOTHING: readonly never[] = [];
const indexes = new WeakMap<readonly Point[], Map<number, Point[]>>();

/** Those of a view's list that are on a square. A search asks of every square, hence the index. */
export function onSquare<T extends Point>(
  { map }: View,
  list: readonly T[] | undefined,
  square: Point,
): readonly T[] {
  if (!list?.length) return NOTHING;
  let index = indexes.get(list);
  if (!index) {
    indexes.set(list, (index = new Map<number, Point[]>()));
    for (const it of list) index.set(cellOf(map, it), [...(index.get(cellOf(map, it)) ?? []), it]);
  }
  return (index.get(cellOf(map, square)) as T[] | undefined) ?? NOTHING;
}

/** What is known to be on a square, in sight or remembered. */
export function thingsAt({ view, map }: Known, square: Point): readonly EntityView[] {
  return map.inSight(square.x, square.y)
    ? onSquare(view, view.entities, square)
    : map.rememberedAt(square);
}

export const knownThings = onceForEachView(({ view, map }: Known): readonly EntityView[] => [
  ...view.entities,
  ...map.remembered(),
]);

/** The foes that left sight in the last two turns and are not sensed, each as it was last seen. */
export function rememberedFoes({ chronicle, view }: KnownRun): Sighting[] {
  return lostFoes(chronicle.memory, view).filter(
    ({ foe }) => !view.sensed?.some(({ id }) => id === foe.id),
  );
}

export function materialAt({ content, map }: Known, { x, y }: Point): MaterialDef | undefined {
  return entry(content.materials, map.material(x, y) ?? '');
}

/** The kind of carried item that taking this would put down, or that must be dropped first. */
export function itemInSameSlot(
  content: Content,
  player: PlayerView,
  kind: string,
): string | undefined {
  const hasLimits = content.rules.slots !== undefined || player.weight !== undefined;
  return hasLimits ? kindToSwap(content, player.inventory, kind) : undefined;
}
