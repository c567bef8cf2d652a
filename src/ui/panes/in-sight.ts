/** The list of what is in sight: what is underfoot, then foes, then scenery, each by nearness. */
import { distance } from '../../core/grid';
import type { EntityView } from '../../engine/view';
import { takesTurns } from '../../run/forecast';
import { type Span, spansWidth } from '../terminal/text';
import {
  changesOnTaking,
  changeText,
  itemEffects,
  itemEffectsBriefly,
  kindDescription,
  kindName,
  stepsTo,
  whereBriefly,
} from '../words';
import type { FightForecasts } from './fight-forecasts';
import {
  costSpan,
  engagementRows,
  engagementWith,
  oddsText,
  riskySteps,
  stakeRows,
  winSpan,
} from './foe-odds';
import { glyphOf, paragraph, type Row, type Scene, spaced, span } from './rows';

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
  const ranked = run.view.entities.map((entity) => {
    const steps = stepsTo(run, entity);
    const isApart = steps === 0 || takesTurns(entity);
    const tier = isApart ? 0 : entity.foe ? 1 : 2;
    return { entity, isApart, rank: tier * FAR + steps };
  });
  const groups = new Map<string | number, Group>();
  for (const { entity, isApart } of ranked.sort((a, b) => a.rank - b.rank)) {
    const key = isApart ? entity.id : `${entity.kind} ${entity.health} ${entity.carrying}`;
    const group = groups.get(key);
    if (group) group.count++;
    else groups.set(key, { entity, count: 1, isApart });
  }
  return [...groups.values()];
}

/** "b 2 NE  bug, stunned". The place comes first, so that a step changes few cells. */
export function heading({ run, theme }: Scene, entity: EntityView, count = 1): Span[] {
  const { kind, health, maxHealth, stunned, grounded, carrying, unaware, afraid, announced } =
    entity;
  const state = [
    health !== undefined &&
      (health !== maxHealth || takesTurns(entity)) &&
      ` ${health}/${maxHealth}`,
    count > 1 && ` ×${count}`,
    stunned
      ? ', stunned'
      : announced
        ? ', aiming'
        : afraid
          ? ', afraid'
          : unaware
            ? ', unaware'
            : grounded && ', wet',
    carrying && ', armed',
  ];
  return [
    glyphOf(run.content, theme, kind),
    span(` ${whereBriefly(run, entity).padEnd(4)} `, theme.dim),
    span(kindName(run.content, kind) + state.filter(Boolean).join(''), theme.text),
  ];
}

function foeEntry(
  scene: Scene,
  { entity, count }: Group,
  forecasts: FightForecasts,
  width: number,
): Entry {
  const { run, theme } = scene;
  const left = heading(scene, entity, count);
  const isFar =
    !takesTurns(entity) &&
    !run.view.legal.some((action) => action.type === 'attack' && action.target === entity.id);
  const engagement = isFar ? { ours: [], theirs: [] } : engagementWith(run, entity);
  const { ours, theirs } = engagement;
  const forecast =
    entity.health === undefined
      ? undefined
      : forecasts[ours.length > 0 ? 'now' : 'soon'](run, entity);
  const row = { left, right: [...winSpan(theme, forecast), ...riskySteps(scene, entity)] };
  if (ours.length + theirs.length === 0)
    return [[{ left, right: [...row.right, ...costSpan(scene, forecast)] }]];
  const stakes = stakeRows(scene, entity, forecast);
  const first = [
    ...ours.slice(0, 1).map((odds) => span(oddsText(odds), theme.good)),
    ...theirs.slice(0, 1).map((odds) => span(oddsText(odds), theme.bad)),
  ];
  // In one row the name goes first, and then the player's own chance.
  const place = left.slice(0, 2);
  const right = spansWidth([...place, ...spaced(first)]) < width ? spaced(first) : first.slice(-1);
  const brief = { left: right.length > 1 ? place : left, right };
  return [
    [row, ...engagementRows(scene, engagement, true), ...stakes],
    [row, ...engagementRows(scene, engagement, false), ...stakes],
    [brief],
  ];
}

/** What taking an item would change, and, for the one underfoot, why it cannot be taken. */
export function takingRows({ run, theme }: Scene, item: EntityView, width: number): Row[] {
  if (!run.knows('pickup') || !run.content.items[item.kind]) return [];
  const { player, map, ending } = run.view;
  const changes = changesOnTaking(run.content, player, item.kind);
  // No-break spaces keep each change on one row.
  const text = changes.map((change) => changeText(change, '→').replaceAll(' ', '\xa0'));
  const isHere = !ending && distance(map, player, item) === 0;
  const refusal = isHere ? run.refusal({ type: 'pickup' }) : undefined;
  return [
    ...paragraph(refusal ?? '', theme.warning, width, 2),
    ...paragraph(text.join(', '), theme.info, width, 2),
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
  if (distance(run.view.map, run.view.player, entity) > 0) return [[brief]];
  const about = paragraph(
    effects.length > 0 ? '' : kindDescription(run.content, entity.kind),
    theme.dim,
    width,
    2,
  );
  return [[{ left }, ...takingRows(scene, entity, width), ...about], [brief]];
}

function soundEntries({ run, theme }: Scene): Entry[] {
  return (run.view.sounds ?? []).map(({ sound, dir }) => {
    const place = span(`   ${dir.toUpperCase().padEnd(3)}`, theme.dim);
    return [[{ left: [span('?', theme.warning), place, span(sound, theme.warning)] }]];
  });
}

/** Rows for a pane of this size, and how many entries had to be left out. */
export function inSightRows(
  scene: Scene,
  forecasts: FightForecasts,
  { width, height }: { width: number; height: number },
): { rows: Row[]; more: number } {
  const groups = groupsInSight(scene);
  const sounds = soundEntries(scene);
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
  const rows: Row[] = entries.length > 0 ? [] : [{ left: [span('nothing', scene.theme.dim)] }];
  let shown = 0;
  for (const [index, forms] of entries.entries()) {
    if (rows.length >= height) break;
    // Every later foe that moves or has odds to tell keeps a row.
    const owed = entries.filter(
      ([full = []], later) =>
        later > index && (full.length > 1 || (later < pressing && listed[later]?.isApart)),
    ).length;
    const fitting = forms.find((form) => rows.length + form.length + owed <= height);
    rows.push(
      ...(fitting ?? (index + owed === 0 ? forms.at(-2) : undefined) ?? forms.at(-1) ?? []),
    );
    shown++;
  }
  return { rows, more: groups.length + sounds.length - shown };
}
