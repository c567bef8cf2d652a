/** The route map: each floor that the run may pass through, and what is known of it beforehand. */
import { type Content, kindsOnFloor } from '../../engine/defs/content';
import { relicsOf } from '../../engine/relics';
import type { Destination } from '../../engine/view';
import type { KnownRun } from '../../run/run';
import { floorsOf } from './compendium';
import { kindDescription } from './figures';
import { kindName, theKind } from './names';
import { capitalised, sentences } from './phrases';
import { changesOf, destinationName, foeWithRelic } from './ways-down';

export interface RouteStop extends Destination {
  depth: number;
  /** `behind` is also the other floor of the player's depth. */
  standing: 'behind' | 'here' | 'ahead';
  boss?: string;
  hasCampBelow: boolean;
}

/** By depth, from the first. */
export function routeStops(run: KnownRun): RouteStop[][] {
  const { content, view } = run;
  const { number = 0, name, camp } = view.floor ?? {};
  return (run.route() ?? []).map((ways, index) =>
    ways.map((way): RouteStop => {
      const depth = index + 1;
      const floor = floorsOf(content).find((it) => it.depth === depth && it.name === way.floor);
      const kinds = floor ? kindsOnFloor(content.campaign, floor) : [];
      const isHere = depth === number && way.floor === name && !camp;
      return {
        ...way,
        depth,
        standing: depth > number ? 'ahead' : isHere ? 'here' : 'behind',
        boss: kinds.find((kind) => content.creatures[kind]?.boss),
        hasCampBelow: floor?.camp === true,
      };
    }),
  );
}

/** For the named foes, twists and rewards of a floor: a name, and what it means. */
export function stopNotes(content: Content, stop: RouteStop): [name: string, text: string][] {
  const { twist, reward } = changesOf(content, stop);
  const kinds = stop.foe ? [stop.foe, ...relicsOf(content, stop.foe)] : [];
  return [
    ...[twist, reward].flatMap((it): [string, string][] => (it ? [[it.name, it.description]] : [])),
    ...kinds.map((kind): [string, string] => [
      kindName(content, kind),
      kindDescription(content, kind),
    ]),
  ].map(([name = '', text = '']) => [capitalised(name), text]);
}

/** A line for each depth that is left, for plain mode. */
export function routeLines(run: KnownRun): string[] {
  const { content } = run;
  const told = (stop: RouteStop): string =>
    [
      destinationName(content, { ...stop, foe: undefined }),
      stop.foe && `where ${foeWithRelic(content, stop.foe)}`,
      stop.boss && `ruled by ${theKind(content, stop.boss)}`,
    ]
      .filter(Boolean)
      .join(', ');
  return routeStops(run).flatMap((stops) => {
    const left = stops.filter(({ standing }) => standing !== 'behind');
    const [first] = left;
    if (!first) return [];
    const heading = `floor ${first.depth}${first.standing === 'here' ? ', where you are' : ''}`;
    const camp = left.some((it) => it.hasCampBelow) ? 'a camp lies below' : '';
    return sentences(`${heading}: ${left.map(told).join('; or ')}`, camp);
  });
}
