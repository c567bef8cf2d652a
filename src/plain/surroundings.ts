/** What plain mode tells between moves: the player's figures, what is near, offers and the risk. */
import { directionsFor, neighbour, type Point } from '../core/grid';
import type { EntityView } from '../engine/view';
import {
  articleText,
  capitalised,
  changeLines,
  changesOf,
  counted,
  DIRECTION_NAMES,
  type FoeReport,
  foeReports,
  hasActions,
  heldAbilities,
  keyEffects,
  kindName,
  listOf,
  offerArticle,
  offerRows,
  sentences,
  soundsText,
  statusesOf,
  statusName,
  theKind,
  torchParts,
  whereIs,
} from '../presenter/words';
import { footingOf, nowhereSafe, riskLineOf, riskText, safestFirst } from '../presenter/words/risk';
import { isMarked, perilAt, rememberedFoes, takesTurns } from '../run/forecast';
import { hazardsAt, isCatching } from '../run/forecast/hazards';
import { isLit } from '../run/forecast/reach';
import { risksWithinReach, type SquareRisk } from '../run/forecast/risk';
import type { KnownRun } from '../run/run';
import { notableThings, type Thing, thingsKnown, thingText } from './things';

const MOST_SURVEYED = 30;
const MOST_FOES = 8;

/** The figures that change from move to move. */
function figuresText(run: KnownRun): string {
  const { view, content } = run;
  const { player, bout, floor, phase, phaseEndsIn, foesLeft, streak, turnsLeft } = view;
  const parts = [
    bout && `bout ${bout.number} of ${bout.of}`,
    streak !== undefined && `streak ${streak}`,
    turnsLeft !== undefined && `${counted(turnsLeft, 'command')} left`,
    floor && (floor.camp ? 'camp' : `floor ${floor.number} of ${floor.of}`),
    !floor?.camp && changesOf(content, floor).twist?.name,
    player.health !== undefined && `Health ${player.health} of ${player.maxHealth}`,
    player.resolve !== undefined && `Resolve ${player.resolve} of ${player.maxResolve}`,
    player.gold !== undefined && `Gold ${player.gold}`,
    hasActions(run) && `${counted(view.actionsLeft, 'action')} left`,
    floor && !isLit(run, player) && 'in darkness',
    player.mist && 'mist up',
    ...torchParts(run),
    ...statusesOf(content, player).map(statusName),
    ...heldAbilities(run).map(({ def, readyIn }) => readyIn > 0 && `${def.name} in ${readyIn}`),
    foesLeft !== undefined && `${counted(foesLeft, 'foe')} left`,
    phaseEndsIn !== undefined && `${phase}, ${phase === 'day' ? 'dusk' : 'dawn'} in ${phaseEndsIn}`,
  ];
  return sentences(parts.filter(Boolean).join(', '));
}

/** "Blocked: north and east (house). Unsafe: west (trap)." */
function waysText(run: KnownRun): string {
  const { view, content, map } = run;
  const ways = {
    blocked: new Map<string, string[]>(),
    unsafe: new Map<string, string[]>(),
    kick: new Map<string, string[]>(),
  };
  for (const direction of directionsFor(content.rules.directions)) {
    const note = (list: Map<string, string[]>, why: string): unknown =>
      list.set(why, [...(list.get(why) ?? []), DIRECTION_NAMES[direction]]);
    const to = neighbour(view.map, view.player, direction);
    const tile = to && map.tile(to.x, to.y);
    const peril = to && perilAt(run, to);
    const [harm] = to ? hazardsAt(run, to) : [];
    if (tile?.kicked) note(ways.kick, tile.name);
    else if (!to || tile?.blocksWalking) note(ways.blocked, tile?.name ?? 'edge');
    else if (peril) note(ways.unsafe, kindName(content, peril.kind));
    else if (isMarked(view, to))
      note(ways.unsafe, isCatching(run, to) ? 'about to catch fire' : 'marked');
    else if (harm) note(ways.unsafe, kindName(content, harm.cause));
  }
  const told = Object.entries(ways).map(([heading, list]) => {
    const groups = [...list].map(([why, directions]) => `${listOf(directions)} (${why})`);
    return groups.length > 0 ? `${heading}: ${groups.join('; ')}` : '';
  });
  return sentences(...told);
}

/** Every foe that is seen or sensed and takes turns, the gravest first, and what the keys would do. */
function threatLines(run: KnownRun, reports: readonly FoeReport[], things: Thing[]): string[] {
  const { content, view } = run;
  const thingOf = (foe: EntityView): Thing | undefined => things.find((it) => it.view === foe);
  const keys = keyEffects(run).map(({ means, foe, text }) =>
    sentences(
      `type ${means} for ${theKind(content, foe.kind, foe.elite)}, number ${thingOf(foe)?.number}: ${text}`,
    ),
  );
  return [
    ...reports.map((it) => thingText(run, thingOf(it.foe) ?? { view: it.foe }, it)),
    ...keys,
    isCatching(run, view.player) ? 'Your square is about to catch fire!' : '',
  ];
}

const MOST_NAMED = 6;

function placesText(
  { view: { map, player } }: KnownRun,
  squares: readonly { to: Point }[],
): string {
  const places = squares.slice(0, MOST_NAMED).map(({ to }) => whereIs(map, player, to));
  const more = squares.length - places.length;
  return places.join('; ') + (more > 0 ? `; and ${more} more` : '');
}

/** The risk line while anything could hurt, and then the nearest squares that are safe or deadly. */
function riskLines(run: KnownRun): string[] {
  const line = riskLineOf(run);
  const { isFight, safe, deadly } = footingOf(run);
  if (!line || !(isFight || line.risk.harm > 0 || deadly.length > 0)) return [];
  const refuge = safe.length > 0 ? `Safe: ${placesText(run, safe)}.` : `${nowhereSafe(run)}.`;
  return [
    `${line.lead}: ${riskText(line.risk)}${line.scope}.`,
    isFight && line.risk.harm > 0 ? refuge : '',
    deadly.length > 0 && run.knows('wait') ? `May kill: ${placesText(run, deadly)}.` : '',
  ];
}

function unseenText(run: KnownRun): string {
  const { content, view } = run;
  const lost = rememberedFoes(run).map(
    ({ foe }) =>
      `${theKind(content, foe.kind, foe.elite)} was last seen ${whereIs(view.map, view.player, foe)}`,
  );
  return sentences(...lost, soundsText(run));
}

function choiceLines(run: KnownRun): string[] {
  const lines = offerRows(run).flatMap(({ choice, index }, at) =>
    index === undefined ? [] : `${at + 1}. ${articleText(offerArticle(run, choice))}`,
  );
  return lines.length > 0 ? ['Choose by number:', ...lines] : [];
}

function placeText({ view: { map, player, dark } }: KnownRun): string {
  return sentences(
    `you are at column ${player.x + 1} of ${map.width}, row ${player.y + 1} of ${map.height}`,
    map.wraps ? 'the edges wrap' : '',
    dark ? 'it is dark' : '',
  );
}

/** Where the player stands: `brief` after every move, and `full` when they ask. */
export function surroundings(run: KnownRun, detail: 'brief' | 'full'): string[] {
  if (run.view.choices.length > 0) return [figuresText(run), ...choiceLines(run)];
  const things = thingsKnown(run);
  if (!run.facts.hasMap) return [figuresText(run), ...things.map((it) => thingText(run, it))];
  const reports = foeReports(run)
    .filter(({ foe, hit }) => takesTurns(foe) || hit > 0)
    .slice(0, detail === 'full' ? MOST_SURVEYED : MOST_FOES);
  const isTold = (thing: Thing): boolean => reports.some(({ foe }) => foe === thing.view);
  const listed = detail === 'full' ? things.slice(0, MOST_SURVEYED) : notableThings(run, things);
  const others = listed.filter((it) => !isTold(it));
  const told = others.length + things.filter(isTold).length;
  const untold =
    (detail === 'full' ? things.length : Math.min(things.length, MOST_SURVEYED)) - told;
  return [
    figuresText(run),
    detail === 'full' ? placeText(run) : '',
    ...(detail === 'full' ? changeLines(run.content, run.view.floor) : []),
    things.every(({ remembered }) => remembered) ? 'Nothing is in sight.' : '',
    ...threatLines(run, reports, things),
    ...riskLines(run),
    unseenText(run),
    ...others.map((it) => thingText(run, it)),
    untold > 0
      ? detail === 'brief'
        ? `Type survey for ${counted(untold, told > 0 ? 'more thing' : 'known thing')}.`
        : `And ${untold} more, further off.`
      : '',
    waysText(run),
  ].filter(Boolean);
}

/** Every square within reach, the safest first, with those of equal risk on one line. */
export function squareLines(run: KnownRun): string[] {
  const groups = new Map<string, SquareRisk[]>();
  const squares = risksWithinReach(run);
  if (squares.every(({ risk }) => risk.harm === 0))
    return ['Nothing that you can see could harm you this turn, on any square within reach.'];
  for (const square of squares.toSorted((a, b) => safestFirst(a.risk, b.risk)))
    groups.set(riskText(square.risk), [...(groups.get(riskText(square.risk)) ?? []), square]);
  const lines = [...groups].map(
    ([risk, alike]) => `${capitalised(risk)}: ${placesText(run, alike)}.`,
  );
  return ['If you end the turn on each square, safest first:', ...lines];
}
