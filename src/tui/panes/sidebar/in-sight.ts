/** The list of what is in sight. What is pressing comes first, and scenery has the rows left over. */
import type { EntityView } from '../../../engine/view';
import { type Span, wrapSpans } from '../../../presenter/text';
import {
  capitalised,
  changeLines,
  changesOf,
  directionTo,
  type FoeReport,
  foeReports,
  itemEffects,
  kindDescription,
  kindName,
  mergeAlike,
  nearestFirst,
  patchesInSight,
  pickupFacts,
  soundsText,
  sprayName,
  statusesOf,
  statusName,
  stepsTo,
} from '../../../presenter/words';
import { footingOf } from '../../../presenter/words/risk';
import { rememberedFoes, takesTurns } from '../../../run/forecast';
import { hazardsAt, isCatching } from '../../../run/forecast/hazards';
import { riskOf } from '../../../run/forecast/risk';
import { torchAway } from '../../../run/forecast/torch';
import { glyphOf, paragraph, type Row, type Scene, span } from '../../kit/rows';
import type { Size } from '../../kit/widgets/elements';
import { deathSign, markSign, safeSign } from '../map/danger-signs';
import type { Picture } from '../picture';
import { factRows } from './card-rows';
import { foeRows, INDENT, keyLines, placedRows, withDeathWarning } from './foe-rows';

export interface Listing {
  rows: Row[];
  /** How many foes had to be left out. */
  more: number;
  /** The foes that can wait for rows until the inventory has its own. */
  idle: FoeReport[];
}

/** "@ you: burning for 2 turns". With `kills`, no foe accounts for the risk of death, so this does. */
function playerRows(scene: Scene, width: number, kills: boolean): Row[] {
  const { run, theme } = scene;
  const { player, ending } = run.view;
  const ground = hazardsAt(run, player, 'staying').filter(({ source }) => source === 'ground');
  const states = [
    ...(isCatching(run, player) ? [span('about to catch fire', theme.bad)] : []),
    ...ground.map(({ cause }) => span(`in ${kindName(run.content, cause)}`, theme.bad)),
    ...statusesOf(run.content, player).map((it) => span(statusName(it), theme.hue(it.hue ?? ''))),
    ...(player.mist ? [span(`in ${sprayName(run.content)} mist`, theme.good)] : []),
  ];
  if (ending || states.length === 0) return [];
  const told = states.map(({ text, style }, index) => span(`${index ? ',' : ''} ${text}`, style));
  const line = [span('@', theme.player), span(' you:', theme.bright), ...told];
  const rows = wrapSpans(line, width, INDENT).map((left) => ({ left }));
  return kills ? withDeathWarning(scene, rows, width) : rows;
}

/** What the signs on the map mean, for as long as it has any. */
function signRows(scene: Scene, width: number): Row[] {
  const { run, theme } = scene;
  const { isFight, safe, deadly } = footingOf(run);
  const meanings: [Span, string][] = [];
  if (run.view.marks?.length) meanings.push([markSign(scene), 'aimed at']);
  if (deadly.length > 0) meanings.push([deathSign(scene), 'deadly']);
  if (safe.length > 0)
    meanings.unshift([safeSign(scene), meanings.length > 1 ? 'safe' : 'safe square']);
  const key = meanings.flatMap(([sign, text], index) => [
    span(index > 0 ? '  ' : '', theme.dim),
    sign,
    span(` ${text}`, theme.dim),
  ]);
  const nowhere = isFight && safe.length === 0 ? 'No square in reach is safe' : '';
  return [...paragraph(nowhere, theme.warning, width), ...(key.length > 0 ? [{ left: key }] : [])];
}

function thingName({ run, theme }: Scene, thing: EntityView, count = 1): Span[] {
  const { kind, elite, leadsTo, lit } = thing;
  const name = leadsTo ? `stairs to ${leadsTo.floor}` : kindName(run.content, kind, elite);
  const words = `${name}${count > 1 ? ` ×${count}` : ''}${lit ? ', burning' : ''}`;
  return [glyphOf(run.content, theme, kind, elite), span(` ${words}`, theme.text)];
}

/** A thing on the player's square, and what taking or using it would do. */
function underfootRows(scene: Scene, thing: EntityView, width: number): Row[] {
  const { run, theme } = scene;
  const { content } = run;
  const about = itemEffects(content, thing.kind).length ? '' : kindDescription(content, thing.kind);
  return [
    ...placedRows(scene, thingName(scene, thing), thing, width),
    ...changeLines(content, thing.leadsTo).flatMap((it) =>
      paragraph(it, theme.info, width, INDENT),
    ),
    ...pickupFacts(run, thing).flatMap((fact) => factRows(theme, fact, width, INDENT)),
    ...paragraph(thing.leadsTo ? '' : about, theme.dim, width, INDENT),
  ];
}

/** Adds each block of rows that fits whole, in order, and stops at the first that does not. */
function fill(rows: Row[], blocks: Iterable<Row[]>, height: number): number {
  let added = 0;
  for (const block of blocks) {
    if (rows.length + block.length > height) break;
    rows.push(...block);
    added++;
  }
  return added;
}

/** The foes that act or can be attacked, the player's own state, and else what is underfoot. */
export function pressingRows(picture: Picture, { width, height }: Size): Listing {
  const { scene } = picture;
  const { run } = scene;
  const keys = keyLines(picture);
  const all = foeReports(run);
  const isKeyed = ({ foe }: FoeReport): boolean => keys.has(foe.id);
  const reports = [
    ...all.filter((it) => it.hit > 0 || isKeyed(it)),
    ...mergeAlike(
      run,
      all.filter((it) => it.hit === 0 && !isKeyed(it)),
    ),
  ];
  const isPressing = (it: FoeReport): boolean =>
    run.facts.showsIntents === true || takesTurns(it.foe) || isKeyed(it);
  const foes = reports.filter(isPressing);
  const blocksOf = (isCrowded: boolean): Row[][] =>
    foes
      .slice(0, height)
      .map((it) => foeRows(scene, it, keys.get(it.foe.id) ?? [], width, isCrowded));
  const isUnexplained =
    run.facts.showsIntents === true && riskOf(run).death > 0 && !all.some(({ kills }) => kills);
  const [own, signs] = [playerRows(scene, width, isUnexplained), signRows(scene, width)];
  let blocks = blocksOf(false);
  if (blocks.flat().length + own.length + signs.length > height) blocks = blocksOf(true);

  const rows: Row[] = [];
  const urgent = foes.filter((it) => it.hit > 0 || isKeyed(it)).length;
  let shown = fill(rows, blocks.slice(0, urgent), height);
  const notes: Row[] = [];
  fill(notes, [own, signs], height - rows.length);
  if (shown === urgent) shown += fill(rows, blocks.slice(urgent), height - notes.length);
  rows.push(...notes);
  const underfoot = run.view.entities.filter((it) => !it.foe && stepsTo(run, it) === 0);
  for (const thing of underfoot) {
    const block = underfootRows(scene, thing, width);
    fill(rows, [rows.length + block.length > height ? block.slice(0, 1) : block], height);
  }
  return { rows, more: foes.length - shown, idle: reports.filter((it) => !isPressing(it)) };
}

/** Lazily, since a foe's odds take time and most blocks are never shown. */
function* sceneryBlocks(scene: Scene, idle: FoeReport[], width: number): Generator<Row[]> {
  const { run, theme } = scene;
  const { content, view } = run;
  for (const { foe } of rememberedFoes(run)) {
    const sign = span(`${glyphOf(content, theme, foe.kind).text}?`, theme.recalled);
    const words = ` ${kindName(content, foe.kind, foe.elite)}, last seen ${directionTo(run, foe)}`;
    yield wrapSpans([sign, span(words, theme.dim)], width, INDENT).map((left) => ({ left }));
  }
  yield paragraph(capitalised(soundsText(run)), theme.warning, width);
  for (const report of idle) yield foeRows(scene, report, [], width, false);

  const lying = torchAway(run);
  const isGoal = (it: EntityView): number => Number(Boolean(it.leadsTo) || it === lying);
  const things = nearestFirst(run, view.entities)
    .filter((it) => !it.foe && stepsTo(run, it) > 0)
    .sort((a, b) => isGoal(b) - isGoal(a));
  const keyOf = (it: EntityView): string | number => (it.leadsTo ? it.id : it.kind);
  for (const key of new Set(things.map(keyOf))) {
    const alike = things.filter((it) => keyOf(it) === key);
    const [thing] = alike as [EntityView];
    const { twist, reward } = changesOf(content, thing.leadsTo);
    const foe = thing.leadsTo?.foe;
    const ahead = [twist?.name, reward?.name, foe && kindName(content, foe)]
      .filter(Boolean)
      .join('; ');
    yield placedRows(scene, thingName(scene, thing, alike.length), thing, width);
    yield paragraph(ahead, theme.info, width, INDENT);
  }
  for (const patch of patchesInSight(run))
    yield placedRows(scene, thingName(scene, patch), patch, width);
}

export function withScenery(scene: Scene, pressing: Listing, { width, height }: Size): Listing {
  const rows = [...pressing.rows];
  if (pressing.more === 0) fill(rows, sceneryBlocks(scene, pressing.idle, width), height);
  if (rows.length === 0) rows.push({ left: [span('nothing', scene.theme.dim)] });
  return { ...pressing, rows };
}
