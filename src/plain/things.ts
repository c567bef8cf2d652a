/** What is around the player, a sentence for each thing. */
import { samePoint } from '../core/grid';
import type { EntityView } from '../engine/view';
import {
  aKind,
  bodyLines,
  counted,
  destinationName,
  fightSummary,
  type FoeReport,
  foeStates,
  kindName,
  listOf,
  markTexts,
  oddsFacts,
  type Patch,
  patchesInSight,
  pickupFacts,
  sentences,
  stepsTo,
  thingArticle,
  whereIs,
} from '../presenter/words';
import { hurtsToTouch, isScenery } from '../run/forecast';
import { hazardsAt } from '../run/forecast/hazards';
import type { KnownRun } from '../run/run';
import type { Named } from './prompter';

export interface Thing extends Named {
  /** Its place in the list, by which the player can name it. */
  number: number;
  view: EntityView;
  remembered: boolean;
}

/** A foe that is only sensed cannot be named in a command, and so has no number. */
type Told = Partial<Thing> & Pick<Thing, 'view'>;

const NEAREST = 4;

const isGround = (thing: EntityView): thing is Patch => 'count' in thing;

/** Everything in sight or remembered, nearest first. */
export function thingsKnown(run: KnownRun): Thing[] {
  const { view, map, content } = run;
  const inSight = [...view.entities, ...patchesInSight(run)];
  return [...inSight, ...map.remembered()]
    .map((thing, index) => ({
      thing,
      remembered: index >= inSight.length,
      steps: stepsTo(run, thing),
    }))
    .sort(
      (a, b) =>
        a.steps - b.steps ||
        Number(isGround(a.thing)) - Number(isGround(b.thing)) ||
        a.thing.id - b.thing.id,
    )
    .map(({ thing, remembered }, index) => {
      const { kind, elite, leadsTo } = thing;
      const names = [...new Set([kindName(content, kind, elite), kindName(content, kind)])];
      if (leadsTo) names.push(leadsTo.floor.toLowerCase());
      return { number: index + 1, names, view: thing, remembered };
    });
}

/** What is worth hearing at every move, after the foes: the nearest few things, and the goal. */
export function notableThings(run: KnownRun, things: readonly Thing[]): Thing[] {
  const { content } = run;
  const goals = Object.keys(content.features)
    .filter((kind) => !isScenery(content, kind) && !hurtsToTouch(content, kind))
    .flatMap((kind) => things.find((it) => it.view.kind === kind) ?? []);
  const forks = things.filter((it) => it.view.leadsTo);
  const ground = things.filter(
    (it) => isGround(it.view) && (stepsTo(run, it.view) <= 1 || hazardsAt(run, it.view).length > 0),
  );
  const nearest = things
    .filter((it) => !it.remembered && !isGround(it.view) && !isScenery(content, it.view.kind))
    .slice(0, NEAREST);
  const noted = new Set([...nearest, ...goals, ...forks, ...ground]);
  return [...noted].sort((a, b) => a.number - b.number);
}

/** "2. A bug, 1 north and 2 east, stunned." */
function thingHeading(run: KnownRun, { number, view: thing, remembered }: Told): string {
  const { content, view } = run;
  const carried = listOf(thing.carrying?.map((kind) => aKind(content, kind)) ?? []);
  const facts = [
    aKind(content, thing.kind, thing.elite),
    run.facts.hasMap && whereIs(view.map, view.player, thing),
    isGround(thing) && thing.count > 1 && `and ${counted(thing.count - 1, 'more square')}`,
    remembered && 'out of sight',
    thing.health !== undefined && `health ${thing.health}`,
    ...foeStates(run, thing),
    thing.lit && 'burning',
    thing.leadsTo && `to the ${destinationName(content, thing.leadsTo)}`,
    carried && `with ${carried}`,
  ];
  return `${run.facts.hasMap && number ? `${number}. ` : ''}${sentences(facts.filter(Boolean).join(', '))}`;
}

/** A thing in one line: its heading, a foe's intent or odds, and what an item underfoot would change. */
export function thingText(run: KnownRun, thing: Told, report?: FoeReport): string {
  const { view } = thing;
  const taking = samePoint(view, run.view.player) ? pickupFacts(run, view).at(-1) : undefined;
  return sentences(
    thingHeading(run, thing),
    report?.intent ?? '',
    report?.kills ? 'It can kill you!' : '',
    view.foe ? fightSummary(run, view) : '',
    taking?.sentence ?? '',
  );
}

/** All there is to know of a thing, with every chance. */
export function examination(run: KnownRun, thing: Thing): string[] {
  const { view } = thing;
  const article = thingArticle(run, view);
  article.facts.push(...oddsFacts(run, view));
  return [thingHeading(run, thing), ...markTexts(run, view), ...bodyLines(article)];
}
