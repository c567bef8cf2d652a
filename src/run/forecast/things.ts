/** What is dangerous, judged from views and the public rules data alone. */
import { distance, type Point, samePoint, taxiDistance } from '../../core/grid';
import { type Content, entry, kindDef } from '../../engine/defs/content';
import type { EntityView, View } from '../../engine/view';
import type { KnownRun } from '../run';
import type { Stop } from '../auto/autopilot';

// An effect that is not listed is taken to be harmful.
const HARMLESS_EFFECTS: readonly string[] = ['win', 'gold'];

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

/** Whether an announced attack will land on the square. */
export function isMarked({ marks = [] }: View, square: Point): boolean {
  return marks.some((mark) => samePoint(mark, square));
}

/** A feature that does nothing when touched or used, such as a lamp. */
export function isScenery(content: Content, kind: string): boolean {
  const feature = entry(content.features, kind);
  return feature !== undefined && !feature.use && !feature.contact;
}

export function isDangerous(content: Content, thing: EntityView): boolean {
  return takesTurns(thing) || hurtsToTouch(content, thing.kind);
}

/** Whether a foe could harm someone on the square in its next turn, were nothing in its way. */
export function couldReach(content: Content, view: View, foe: EntityView, square: Point): boolean {
  if (!takesTurns(foe) || foe.stunned) return false;
  const { actions = 1, attacks = [] } = entry(content.creatures, foe.kind) ?? {};
  const steps = (content.rules.directions === 4 ? taxiDistance : distance)(view.map, foe, square);
  if (steps <= actions && hurtsToTouch(content, foe.kind)) return true;
  const gap = distance(view.map, foe, square) - (roams(content, foe) ? actions - 1 : 0);
  return attacks.some((name) => gap <= (entry(content.attacks, name)?.range[1] ?? 0));
}

/** What is known to be on a square, in sight or remembered. */
export function thingsAt({ view, map }: KnownRun, square: Point): readonly EntityView[] {
  return map.inSight(square.x, square.y)
    ? view.entities.filter((thing) => samePoint(thing, square))
    : map.rememberedAt(square);
}

/** Something known whose touch would, or could, meet the player if they stepped on the square. */
export function perilAt(run: KnownRun, square: Point): EntityView | undefined {
  const { content, view } = run;
  const hurts = ({ kind }: EntityView): boolean => hurtsToTouch(content, kind);
  return (
    thingsAt(run, square).find(hurts) ??
    view.entities.find((foe) => hurts(foe) && couldReach(content, view, foe, square))
  );
}

function harmBetween(before: View, after: View): Stop | undefined {
  const { id } = after.player;
  const isLower = (figure: 'health' | 'resolve'): boolean =>
    (after.player[figure] ?? 0) < (before.player[figure] ?? 0);
  if (isLower('health') || isLower('resolve')) return { stop: 'hurt' };
  const wasAttacked = after.events.some(
    (event) =>
      (event.type === 'attack' && (event.on === id || event.mist)) ||
      (event.type === 'lost-turn' && event.who.id === id) ||
      event.type === 'fizzled',
  );
  return wasAttacked ? { stop: 'attacked' } : undefined;
}

/**
 * Whether, from one view to the next, the player was hurt or attacked, or a danger came into sight
 * or within reach. Keys pressed before then were pressed without knowing of it.
 */
export function alarmBetween(
  { content, view: after }: Pick<KnownRun, 'content' | 'view'>,
  before: View,
): Stop | undefined {
  if (before === after) return undefined;
  const harm = harmBetween(before, after);
  if (harm) return harm;
  if (after.events.some(({ type }) => type === 'announced')) return { stop: 'attacked' };
  const earlier = new Map(before.entities.map((thing) => [thing.id, thing]));
  for (const thing of after.entities) {
    if (!isDangerous(content, thing)) continue;
    const was = earlier.get(thing.id);
    if (!was) return { stop: thing.foe ? 'foe' : 'found', kind: thing.kind };
    const hasClosedIn =
      couldReach(content, after, thing, after.player) &&
      !couldReach(content, before, was, before.player);
    if (hasClosedIn) return { stop: 'danger', kind: thing.kind };
  }
  return undefined;
}
