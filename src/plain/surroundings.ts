/** What plain mode tells between moves: the player's figures, what is near, offers and the risk. */
import { directionsFor, neighbour } from '../core/grid';
import type { Choice, View } from '../engine/view';
import {
  articleText,
  capitalised,
  capstoneText,
  changeLines,
  changesOf,
  counted,
  DIRECTION_NAMES,
  heldAbilities,
  kindName,
  listOf,
  offerArticle,
  offerRows,
  sentences,
  statusesOf,
  statusName,
  torchParts,
  unseenMarks,
  whereIs,
} from '../presenter/words';
import { riskText, safestFirst } from '../presenter/words/risk';
import { isMarked, isThreatened, perilAt } from '../run/forecast';
import { hazardsAt, isCatching } from '../run/forecast/hazards';
import { actionsOf } from '../run/forecast/perks';
import { riskOf, risksWithinReach } from '../run/forecast/risk';
import type { KnownRun } from '../run/run';
import { notableThings, thingsKnown, thingText } from './things';

const MOST_SURVEYED = 30;

/** The figures that change from move to move. */
function figuresText(run: KnownRun): string {
  const { view, content } = run;
  const { player, bout, floor, phase, phaseEndsIn, foesLeft, streak, turnsLeft } = view;
  const actions = actionsOf(content, player);
  const parts = [
    bout && `bout ${bout.number} of ${bout.of}`,
    streak !== undefined && `streak ${streak}`,
    turnsLeft !== undefined && `${counted(turnsLeft, 'command')} left`,
    floor && (floor.camp ? 'camp' : `floor ${floor.number} of ${floor.of}`),
    !floor?.camp && changesOf(content, floor).twist?.name,
    player.health !== undefined && `Health ${player.health} of ${player.maxHealth}`,
    player.resolve !== undefined && `Resolve ${player.resolve} of ${player.maxResolve}`,
    player.gold !== undefined && `Gold ${player.gold}`,
    actions > 1 && `${counted(view.actionsLeft, 'action')} left`,
    player.mist && 'mist up',
    ...torchParts(run),
    ...statusesOf(content, player).map(statusName),
    ...heldAbilities(run).map(({ def, readyIn }) => readyIn > 0 && `${def.name} in ${readyIn}`),
    foesLeft !== undefined && `${counted(foesLeft, 'foe')} left`,
    phaseEndsIn !== undefined && `${phase}, ${phase === 'day' ? 'dusk' : 'dawn'} in ${phaseEndsIn}`,
  ];
  return sentences(parts.filter(Boolean).join(', '));
}

function soundsText({ sounds = [] }: View): string {
  const heard = [...new Set(sounds.map(({ sound }) => sound))].map((name) => {
    const ways = sounds
      .filter(({ sound }) => sound === name)
      .map(({ dir }) => DIRECTION_NAMES[dir]);
    return `${name} to the ${listOf(ways)}`;
  });
  return heard.length > 0 ? `you hear ${heard.join('; ')}` : '';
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
  const foes = [...view.entities, ...(view.sensed ?? [])];
  const threats = foes.filter((foe) => isThreatened(run, view.player, [foe])).length;

  return sentences(
    isCatching(run, view.player)
      ? 'Your square is about to catch fire!'
      : isMarked(view, view.player)
        ? 'An attack is marked on your square!'
        : '',
    ...told,
    ...unseenMarks(run).map(
      ({ at, name }) =>
        `something unseen has marked its ${name}, ${whereIs(view.map, view.player, at)}`,
    ),
    ...(view.sensed ?? []).map(
      (foe) =>
        `you sense the ${kindName(content, foe.kind)} in the dark, ${whereIs(view.map, view.player, foe)}`,
    ),
    soundsText(view),
    threats > 0 ? `${counted(threats, 'foe')} could reach you here` : '',
  );
}

function offerText(run: KnownRun, choice: Choice): string {
  const { content, view } = run;
  const ahead =
    choice.type === 'boon' && capstoneText(content, view.player.boons ?? [], choice.kind);
  return sentences(articleText(offerArticle(run, choice)), ahead || '');
}

function choiceLines(run: KnownRun): string[] {
  const lines = offerRows(run).flatMap(({ choice, index }, at) =>
    index === undefined ? [] : `${at + 1}. ${offerText(run, choice)}`,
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
  const told = detail === 'full' ? things.slice(0, MOST_SURVEYED) : notableThings(run, things);
  const lines = told.map((thing) => thingText(run, thing));
  if (!run.facts.hasMap) return [figuresText(run), ...lines];
  const untold =
    (detail === 'full' ? things.length : Math.min(things.length, MOST_SURVEYED)) - told.length;
  return [
    figuresText(run),
    detail === 'full' ? placeText(run) : '',
    ...(detail === 'full' ? changeLines(run.content, run.view.floor) : []),
    things.every(({ remembered }) => remembered) ? 'Nothing is in sight.' : '',
    ...lines,
    untold > 0
      ? detail === 'brief'
        ? `Type survey for ${counted(untold, lines.length > 0 ? 'more thing' : 'known thing')}.`
        : `And ${untold} more, further off.`
      : '',
    waysText(run),
  ].filter(Boolean);
}

const MOST_NAMED = 6;

/** Nothing where there is no risk. */
export function riskLine(run: KnownRun): string {
  const risk = riskOf(run);
  const scope = run.facts.showsIntents ? '' : ', from what is in sight';
  return risk.harm > 0 ? `If the turn ends here: ${riskText(risk)}${scope}.` : '';
}

/** Every square within reach, the safest first, with those of equal risk on one line. */
export function squareLines(run: KnownRun): string[] {
  const { map, player } = run.view;
  const groups = new Map<string, string[]>();
  const squares = risksWithinReach(run);
  if (squares.every(({ risk }) => risk.harm === 0))
    return ['Nothing that you can see could harm you this turn, on any square within reach.'];
  for (const { to, risk } of squares.toSorted((a, b) => safestFirst(a.risk, b.risk)))
    groups.set(riskText(risk), [...(groups.get(riskText(risk)) ?? []), whereIs(map, player, to)]);
  const lines = [...groups].map(([risk, places]) => {
    const more = places.length > MOST_NAMED ? `; and ${places.length - MOST_NAMED} more` : '';
    return `${capitalised(risk)}: ${places.slice(0, MOST_NAMED).join('; ')}${more}.`;
  });
  return ['If you end the turn on each square, safest first:', ...lines];
}
