/** The list of what is in sight. What is pressing comes first, and scenery has the rows left over. */
import { samePoint } from '../../../core/grid';
import type { EntityView } from '../../../engine/view';
import { pairOf } from '../../../presenter/glyphs';
import type { Span } from '../../../presenter/text';
import {
  capitalised,
  changeLines,
  destinationName,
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
  statusesOf,
  statusName,
  stepsTo,
} from '../../../presenter/words';
import { footingOf } from '../../../presenter/words/risk';
import { nowhereSafe } from '../../../presenter/words/risk';
import { rememberedFoes, takesTurns } from '../../../run/forecast';
import { hazardsAt, isCatching } from '../../../run/forecast/hazards';
import { isLit } from '../../../run/forecast/reach';
import { riskOf } from '../../../run/forecast/risk';
import { glyphOf, paragraph, type Row, type Scene, span } from '../../kit/rows';
import type { Size } from '../../kit/widgets/elements';
import { makerOf, mapSignSpan, markOnMap } from '../map/danger-signs';
import type { Picture } from '../picture';
import { factRows } from './card-rows';
import { flow } from './flow';
import {
  attackerRow,
  deathWarning,
  foeRows,
  heading,
  INDENT,
  keyLines,
  placedRows,
  wrapped,
} from './foe-rows';

export interface Listing {
  rows: Row[];
  /** How many foes had to be left out. */
  more: number;
  /** The foes that can wait for rows until the inventory has its own. */
  idle: FoeReport[];
}

/** "@ you: burning for 2 turns". */
function playerRows(scene: Scene, width: number): Row[] {
  const { run, theme } = scene;
  const { player, ending } = run.view;
  const ground = hazardsAt(run, player, 'staying').filter(({ source }) => source === 'ground');
  const states = [
    ...(isCatching(run, player) ? [span('about to catch fire', theme.bad)] : []),
    ...ground.map(({ cause }) => span(`in ${kindName(run.content, cause)}`, theme.bad)),
    ...statusesOf(run.content, player).map((it) => span(statusName(it), theme.hue(it.hue ?? ''))),
    ...(run.view.floor && !isLit(run, player) ? [span('in darkness', theme.info)] : []),
    ...(player.mist ? [span('guarded by mist', theme.good)] : []),
  ];
  if (ending || states.length === 0) return [];
  const told = states.map(({ text, style }, index) => span(`${index ? ',' : ''} ${text}`, style));
  const line = [span('@', theme.player), span(' you:', theme.bright), ...told];
  return wrapped(line, width);
}

/** What the signs on the map mean, for as long as it has any. */
function signRows(scene: Scene, width: number): Row[] {
  const { run, theme } = scene;
  const { isFight, safe, deadly } = footingOf(run);
  const maker = makerOf(
    run.view,
    run.view.marks?.findLast(
      (it) =>
        it.by !== undefined && stepsTo(run, it) > 0 && !deadly.some(({ to }) => samePoint(to, it)),
    ),
  );
  const mark = markOnMap(scene, maker);
  const letter = mark.text.slice(1);
  const meanings: [isShown: unknown, sign: Span, text: string][] = [
    [safe.length, mapSignSpan(scene, 'safe'), 'safe'],
    [
      run.view.marks?.length,
      mark,
      maker ? `will be hit${letter && ` by ${letter}`}` : 'will be hit or burn',
    ],
    [deadly.length, mapSignSpan(scene, 'deadly'), 'may kill'],
  ];
  const key = meanings.flatMap(([isShown, sign, text]) =>
    isShown ? [[sign, span(` ${text}`, theme.dim)]] : [],
  );
  const nowhere = isFight && safe.length === 0 ? nowhereSafe(run) : '';
  return [...paragraph(nowhere, theme.warning, width), ...flow(key, span('  ', theme.dim), width)];
}

function thingName({ run, theme }: Scene, { kind, leadsTo, lit }: EntityView): Span[] {
  const name = leadsTo ? `stairs to ${leadsTo.floor}` : kindName(run.content, kind);
  const sign = glyphOf(run.content, theme, kind);
  // A material has both of its columns, as only the second tells shallow water from deep.
  if (run.content.materials?.[kind]) sign.text = pairOf(run.content, kind, theme.glyphs).trim();
  return [sign, span(` ${name}${lit ? ', burning' : ''}`, theme.text)];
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

/** The foes that act or can be attacked, the player's own state, allies and what is underfoot. */
export function pressingRows(picture: Picture, { width, height }: Size): Listing {
  const { scene } = picture;
  const { run } = scene;
  const keys = keyLines(picture);
  const all = foeReports(run);
  const isKeyed = ({ foe }: FoeReport): boolean => keys.has(foe.id);
  const attackers = all.filter(({ hit }) => hit > 0);
  const reports = [
    // The gravest comes first, and then the keys' target, so that a crowd hides neither.
    ...new Set([...attackers.slice(0, 1), ...all.filter(isKeyed), ...attackers]),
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
  const [own, signs] = [playerRows(scene, width), signRows(scene, width)];
  if (run.facts.showsIntents && riskOf(run).death > 0 && !all.some(({ kills }) => kills))
    own.push({ left: deathWarning(scene, 'ALL THIS CAN KILL YOU') });
  let blocks = blocksOf(false);
  if (blocks.flat().length + own.length + signs.length > height) blocks = blocksOf(true);

  const rows: Row[] = [];
  const urgent = foes.filter((it) => it.hit > 0 || isKeyed(it)).length;
  // Rather than leave an attacker out, each is cut to one row, from the least grave up.
  for (const [at, report] of [...foes.slice(0, Math.min(urgent, height)).entries()].reverse()) {
    if (blocks.slice(0, urgent).flat().length + own.length <= height) break;
    if (!isKeyed(report)) blocks[at] = [attackerRow(scene, report)];
  }
  let shown = fill(rows, blocks.slice(0, urgent), height);
  const notes: Row[] = [];
  fill(notes, [own, signs], height - rows.length);
  if (shown === urgent) shown += fill(rows, blocks.slice(urgent), height - notes.length);
  rows.push(...notes);
  const allies = run.view.entities.filter(({ kind }) => run.content.creatures[kind]?.ally);
  fill(
    rows,
    allies.map((it) => wrapped(heading(scene, it), width)),
    height,
  );
  // The log has room for a floor's story, but not for its twist as well.
  if (run.view.events.some(({ type }) => type === 'floor')) {
    const [twist = ''] = changeLines(run.content, { twist: run.view.floor?.twist });
    fill(rows, [paragraph(twist, scene.theme.warning, width)], height);
  }
  const underfoot = run.view.entities.filter((it) => !it.foe && stepsTo(run, it) === 0);
  // Beside an offer, the inventory matters more.
  for (const thing of run.view.choices.length > 0 ? [] : underfoot) {
    const block = underfootRows(scene, thing, width);
    fill(rows, [rows.length + block.length > height ? block.slice(0, 1) : block], height);
  }
  return { rows, more: foes.length - shown, idle: reports.filter((it) => !isPressing(it)) };
}

/** Lazily, since a foe's odds take time and most blocks are never shown. */
function* sceneryBlocks(scene: Scene, idle: FoeReport[], width: number): Generator<Row[]> {
  const { run, theme } = scene;
  const { content, view } = run;
  for (const report of idle) yield foeRows(scene, report, [], width, false);
  const things = nearestFirst(run, view.entities).filter((it) => !it.foe && stepsTo(run, it) > 0);
  /** One name for each kind, since the map shows where they are. Each row is a block. */
  const names = (some: readonly EntityView[]): Row[][] => {
    const firsts = some.filter((it, at) => some.findIndex(({ kind }) => kind === it.kind) === at);
    const entries = firsts.map((it) => thingName(scene, it));
    return flow(entries, span('  ', theme.dim), width).map((row) => [row]);
  };
  yield* names(things.filter((it) => !it.leadsTo && !content.creatures[it.kind]));
  for (const { foe } of rememberedFoes(run)) {
    const sign = span(`${glyphOf(content, theme, foe.kind).text}?`, theme.recalled);
    const name = kindName(content, foe.kind, foe.elite);
    yield wrapped([sign, span(` ${name}, last seen`, theme.dim)], width);
  }
  for (const stairs of things) {
    if (!stairs.leadsTo) continue;
    const words = ` stairs to ${destinationName(content, stairs.leadsTo)}`;
    yield placedRows(
      scene,
      [glyphOf(content, theme, stairs.kind), span(words, theme.text)],
      stairs,
      width,
    );
  }
  yield paragraph(capitalised(soundsText(run)), theme.warning, width);
  yield* names(patchesInSight(run));
}

export function withScenery(scene: Scene, pressing: Listing, { width, height }: Size): Listing {
  const rows = [...pressing.rows];
  if (pressing.more === 0) fill(rows, sceneryBlocks(scene, pressing.idle, width), height);
  if (rows.length === 0) rows.push({ left: [span('nothing', scene.theme.dim)] });
  return { ...pressing, rows };
}
