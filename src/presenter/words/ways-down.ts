/** Where a flight of stairs leads, and what is different about a floor. */
import { samePoint } from '../../core/grid';
import type { FloorChange } from '../../engine/defs/campaign';
import { type Content, entry, isStairs } from '../../engine/defs/content';
import { relicsOf } from '../../engine/relics';
import type { Destination, EntityView } from '../../engine/view';
import { routeTo } from '../../run/auto/travel';
import { knownThings, thingsAt } from '../../run/forecast/things';
import type { KnownRun } from '../../run/run';
import { listOf, theKind } from './names';
import { capitalised } from './phrases';
import { nearestFirst } from './places';

type Changes = Pick<Destination, 'twist' | 'reward' | 'foe'>;

export function changesOf(
  { campaign }: Content,
  { twist = '', reward = '' }: Changes = {},
): { twist?: FloorChange; reward?: FloorChange } {
  return { twist: entry(campaign?.twists, twist), reward: entry(campaign?.rewards, reward) };
}

/** "Granary, flooded, with oil, guarded by Tom Wick" */
export function destinationName(content: Content, to: Destination): string {
  const { twist, reward } = changesOf(content, to);
  const foe = to.foe && `guarded by ${theKind(content, to.foe)}`;
  return [to.floor, twist?.name, reward && `with ${reward.name}`, foe].filter(Boolean).join(', ');
}

/** "Nan Lightfoot waits to fight you, with the dancing shoes" */
export function foeWithRelic(content: Content, foe: string): string {
  const relics = listOf(relicsOf(content, foe).map((kind) => theKind(content, kind)));
  return `${theKind(content, foe)} waits to fight you${relics && `, with ${relics}`}`;
}

/** "Flooded. Ankle-deep.", "Reward: Two flasks of oil." */
export function changeLines(content: Content, changes: Changes | undefined): string[] {
  const { twist, reward } = changesOf(content, changes);
  return [
    ...(twist ? [`${capitalised(twist.name)}. ${twist.description}`] : []),
    ...(reward ? [`Reward: ${reward.description}`] : []),
    ...(changes?.foe ? [`${capitalised(foeWithRelic(content, changes.foe))}.`] : []),
  ];
}

/** Every flight of stairs that has been seen on this floor, nearest first. */
export function stairsKnown(run: KnownRun): EntityView[] {
  return nearestFirst(
    run,
    knownThings(run).filter(({ kind }) => isStairs(run.content, kind)),
  );
}

/** The ways down, if the player knows of more than one. */
export function forkKnown(run: KnownRun): EntityView[] | undefined {
  const flights = stairsKnown(run);
  return flights[0]?.leadsTo && flights.length > 1 ? flights : undefined;
}

export const isUsableHere = (run: KnownRun): boolean =>
  thingsAt(run, run.view.player).some(({ kind }) => run.content.features[kind]?.use);

/**
 * The flight that was picked at a fork, if the key for the stairs should now go on to it: a way is
 * known, and there is nothing else to use here.
 */
export function flightToResume(run: KnownRun, picked: number | undefined): EntityView | undefined {
  const { view } = run;
  const flight = stairsKnown(run).find(({ id }) => id === picked);
  if (!flight || view.choices.length > 0) return undefined;
  if (samePoint(flight, view.player)) return flight;
  return !isUsableHere(run) && routeTo(run, flight) ? flight : undefined;
}
