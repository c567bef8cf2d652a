/** The list of what is in sight: what is underfoot, then foes, then scenery, each by nearness. */
import { distance } from '../../../core/grid';
import type { ActionType } from '../../../engine/actions';
import type { EntityView } from '../../../engine/view';
import { type Span, spansWidth, wrapSpans } from '../../../presenter/text';
import {
  changeLines,
  changesOf,
  engagementWith,
  itemEffects,
  itemEffectsBriefly,
  kindDescription,
  kindName,
  patchesInSight,
  pickupFacts,
  statusesOf,
  statusLabel,
  stepsTo,
  unseenMarks,
  whereBriefly,
} from '../../../presenter/words';
import { takesTurns } from '../../../run/forecast';
import { attacksOnPlayer } from '../../../run/forecast/reach';
import { torchAway } from '../../../run/forecast/torch';
import type { KnownRun } from '../../../run/run';
import { glyphOf, paragraph, type Row, type Scene, spaced, span } from '../../kit/rows';
import { factRows } from './card-rows';
import type { FightForecasts } from './fight-forecasts';
import { costSpan, engagementRows, oddsText, riskySteps, stakeRows, winSpan } from './foe-odds';

/** The nearest of some things that are alike. */
interface Group {
  entity: EntityView;
  count: number;
  /** It is underfoot, or takes turns, and so is listed first and by itself. */
  isApart: boolean;
}

/** Further than anything on a board. */
const FAR = 1e6;

/** The ways to show one thing, from the fullest to a single row. */
type Entry = Row[][];

/** Things that never move are counted together. Each creature that acts has its own entry. */
function groupsInSight({ run }: Scene): Group[] {
  const lying = torchAway(run);
  const ranked = run.view.entities.map((entity) => {
    const steps = stepsTo(run, entity);
    const isApart = steps === 0 || takesTurns(entity);
    const tier = isApart ? 0 : entity.foe ? 1 : entity.leadsTo || entity === lying ? 2 : 3;
    return { entity, isApart, rank: tier * FAR + steps };
  });
  const groups = new Map<string | number, Group>();
  for (const { entity, isApart } of ranked.sort((a, b) => a.rank - b.rank)) {
    const key =
      isApart || entity.leadsTo ? entity.id : `${entity.kind} ${entity.health} ${entity.carrying}`;
    const group = groups.get(key);
    if (group) group.count++;
    else groups.set(key, { entity, count: 1, isApart });
  }
  // Ground gives way to every thing, unless it is underfoot.
  const patches = patchesInSight(run).map((entity) => ({
    entity,
    count: entity.count,
    isApart: stepsTo(run, entity) === 0,
  }));
  const things = [...groups.values()];
  const [apart, rest] = [(it: Group) => it.isApart, (it: Group) => !it.isApart];
  return [
    ...things.filter(apart),
    ...patches.filter(apart),
    ...things.filter(rest),
    ...patches.filter(rest),
  ];
}

/** ", stunned, burning 2" */
function stateSpans({ run, theme }: Scene, entity: EntityView): Span[] {
  const flags = [entity.announced && 'aiming', entity.carrying && 'armed', entity.lit && 'burning'];
  return [
    ...statusesOf(run.content, entity).map((it) =>
      span(`, ${statusLabel(it)}`, theme.hue(it.hue ?? '')),
    ),
    ...flags.flatMap((flag) => (flag ? span(`, ${flag}`, theme.text) : [])),
  ];
}

/** "b 2 NE  bug 3/4". The place comes first, so that a step changes few cells. */
function nameSpans({ run, theme }: Scene, entity: EntityView, count: number): Span[] {
  const { kind, health, maxHealth, elite, leadsTo } = entity;
  const figures = [
    health !== undefined &&
      (health !== maxHealth || takesTurns(entity)) &&
      ` ${health}/${maxHealth}`,
    count > 1 && ` ×${count}`,
  ];
  const name = leadsTo ? `to ${leadsTo.floor}` : kindName(run.content, kind, elite);
  return [
    glyphOf(run.content, theme, kind, elite),
    span(` ${whereBriefly(run, entity).padEnd(4)} `, theme.dim),
    span(name + figures.filter(Boolean).join(''), elite?.length ? theme.bright : theme.text),
  ];
}

export function heading(scene: Scene, entity: EntityView, count = 1): Span[] {
  return [...nameSpans(scene, entity, count), ...stateSpans(scene, entity)];
}

/** A heading that is too long for its row goes on in the next. */
function headingRows(left: Span[], right: Span[], width: number): Row[] {
  const room = width - (right.length > 0 ? spansWidth(right) + 1 : 0);
  if (spansWidth(left) <= room) return [{ left, right }];
  return wrapSpans(left, room, 2).map((line, index) => ({
    left: line,
    right: index === 0 ? right : [],
  }));
}

const isTarget = ({ view }: KnownRun, { id }: EntityView, only?: ActionType): boolean =>
  view.legal.some((it) => 'target' in it && it.target === id && it.type === (only ?? it.type));

function foeEntry(
  scene: Scene,
  { entity, count }: Group,
  forecasts: FightForecasts,
  width: number,
): Entry {
  const { run, theme } = scene;
  const left = heading(scene, entity, count);
  const isFar = takesTurns(entity)
    ? !isTarget(run, entity) && attacksOnPlayer(run, entity).length === 0
    : !isTarget(run, entity, 'attack');
  const engagement = isFar ? { ours: [], theirs: [] } : engagementWith(run, entity);
  const { ours, theirs } = engagement;
  const forecast =
    entity.health === undefined
      ? undefined
      : forecasts[ours.length > 0 ? 'now' : 'soon'](run, entity);
  const row = { left, right: [...winSpan(theme, forecast), ...riskySteps(scene, entity)] };
  const hasLists = run.content.statuses !== undefined;
  if (ours.length + theirs.length === 0) {
    const right = [...row.right, ...costSpan(scene, forecast)];
    return [...(hasLists ? [headingRows(left, right, width)] : []), [{ left, right }]];
  }
  const whole = hasLists ? headingRows(left, row.right, width) : [row];
  const stakes = stakeRows(scene, entity, forecast);
  const first = [
    ...ours.slice(0, 1).map((odds) => span(oddsText(run.content, odds), theme.good)),
    ...theirs.slice(0, 1).map((odds) => span(oddsText(run.content, odds), theme.bad)),
  ];
  // In one row the name goes first, and then the player's own chance.
  const place = left.slice(0, 2);
  const right = spansWidth([...place, ...spaced(first)]) < width ? spaced(first) : first.slice(-1);
  // The player's chance alone is not worth a cut name.
  const isCrowded = theirs.length === 0 && spansWidth([...left, ...right]) >= width;
  const hasRoomForName = right.length <= 1 || spansWidth([...left, ...right]) < width;
  const brief = { left: hasRoomForName ? left : place, right: isCrowded ? [] : right };
  return [
    [...whole, ...engagementRows(scene, engagement, true, width), ...stakes],
    [...whole, ...engagementRows(scene, engagement, false, width), ...stakes],
    [row, ...engagementRows(scene, engagement, false, width), ...stakes],
    [brief],
  ];
}

function thingEntry(scene: Scene, { entity, count }: Group, width: number): Entry {
  const { run, theme } = scene;
  const left = heading(scene, entity, count);
  const effects = itemEffects(run.content, entity.kind);
  // Every modifier or none: half of an item's figures would mislead.
  const fitting = [effects.join(', '), itemEffectsBriefly(run.content, entity.kind)].find(
    (text) => spansWidth(left) + text.length < width,
  );
  const brief = { left, right: [span(fitting ?? '', theme.info)] };
  const isHere = distance(run.view.map, run.view.player, entity) === 0;
  if (entity.leadsTo) {
    const { twist, reward } = changesOf(run.content, entity.leadsTo);
    const told = (texts: string[]): Row[] => [
      { left },
      ...texts.flatMap((text) => paragraph(text, theme.info, width, 2)),
    ];
    const names = told([[twist?.name, reward?.name].filter(Boolean).join('; ')]);
    return [...(isHere ? [told(changeLines(run.content, entity.leadsTo))] : []), names, [brief]];
  }
  if (!isHere) return [...(entity.statuses?.length ? [headingRows(left, [], width)] : []), [brief]];
  const about = paragraph(
    effects.length > 0 ? '' : kindDescription(run.content, entity.kind),
    theme.dim,
    width,
    2,
  );
  const taking = pickupFacts(run, entity).flatMap((fact) => factRows(theme, fact, width, 2));
  return [[{ left }, ...taking, ...about], [brief]];
}

/** The signs of what is not in sight: its marks, and its sounds. */
function signEntries({ run, theme }: Scene): Entry[] {
  const marks = unseenMarks(run).map(({ at, name }): Entry => {
    const place = span(` ${whereBriefly(run, at).padEnd(4)} `, theme.dim);
    return [[{ left: [span('!', theme.bad), place, span(`unseen: ${name}`, theme.bad)] }]];
  });
  const sounds = (run.view.sounds ?? []).map(({ sound, dir }): Entry => {
    const place = span(`   ${dir.toUpperCase().padEnd(3)}`, theme.dim);
    return [[{ left: [span('?', theme.warning), place, span(sound, theme.warning)] }]];
  });
  return [...marks, ...sounds];
}

/** Rows for a pane of this size, and how many entries had to be left out. */
export function inSightRows(
  scene: Scene,
  forecasts: FightForecasts,
  { width, height }: { width: number; height: number },
): { rows: Row[]; more: number } {
  const groups = groupsInSight(scene);
  const sounds = signEntries(scene);
  const farGround = patchesInSight(scene.run).filter((it) => stepsTo(scene.run, it) > 0).length;
  // Even what is underfoot gives way, where there are more foes on the move than rows.
  const foes = groups.filter((group) => takesTurns(group.entity));
  const listed = foes.length >= height ? foes : groups;
  const entries = listed
    .slice(0, height)
    .map((group) =>
      group.entity.foe ? foeEntry(scene, group, forecasts, width) : thingEntry(scene, group, width),
    );
  // What is heard matters more than what lies about.
  const pressing = listed.filter((group) => group.isApart || group.entity.foe).length;
  entries.splice(pressing, 0, ...sounds);
  const heard = new Set(sounds);
  const rows: Row[] = entries.length > 0 ? [] : [{ left: [span('nothing', scene.theme.dim)] }];
  let shown = 0;
  for (const [index, forms] of entries.entries()) {
    if (rows.length >= height) break;
    // Every later foe that moves or has odds to tell keeps a row, and the ground spares one for a sound.
    const isGround = index < pressing && (listed[index]?.entity.id ?? 0) < 0;
    const owed = entries.filter(
      (entry, later) =>
        later > index &&
        ((entry[0]?.length ?? 0) > 1 ||
          (isGround && heard.has(entry)) ||
          (later < pressing && listed[later]?.isApart)),
    ).length;
    const fitting = forms.find((form) => rows.length + form.length + owed <= height);
    rows.push(
      ...(fitting ?? (index + owed === 0 ? forms.at(-2) : undefined) ?? forms.at(-1) ?? []),
    );
    shown++;
  }
  return { rows, more: Math.max(0, groups.length - farGround + sounds.length - shown) };
}
