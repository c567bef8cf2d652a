/** The signs that say what is about to be hit and by whom, and where it is safe to end the turn. */
import { type Point, samePoint } from '../../../core/grid';
import type { EntityView, View } from '../../../engine/view';
import { hueOf, type MapSign, mapSign, signOf } from '../../../presenter/glyphs';
import type { Span } from '../../../presenter/text';
import { keyEffects } from '../../../presenter/words';
import { footingOf } from '../../../presenter/words/risk';
import { isMarked, thingsAt } from '../../../run/forecast';
import { hazardsAt, isHarmfulGround } from '../../../run/forecast/hazards';
import { type Scene, span } from '../../kit/rows';
import type { Canvas } from '../../kit/terminal/canvas';
import { bold, INVERSE } from '../../kit/terminal/style';
import type { Tint } from '../../kit/theme/theme';
import type { Viewport } from './viewport';

/** The foe that made a mark, if it is seen or sensed. */
export const makerOf = (
  { entities, sensed = [] }: View,
  mark?: { by?: number },
): EntityView | undefined => [...entities, ...sensed].find(({ id }) => id === mark?.by);

/** A mark has its maker's colour. */
export function markSign({ run, theme }: Scene, maker?: EntityView): Span {
  const ink = maker ? theme.hue(hueOf(run.content, maker) ?? '') : theme.warning;
  const ground = theme.tint(theme.text, 'threat');
  const style = theme.tint(theme.palette.thing(bold(ink), ground), 'threat');
  return span(mapSign('marked', theme.glyphs), style);
}

/** Where colour would not tell a foe's marks from the others, its letter follows each. */
export function markOnMap(scene: Scene, maker?: EntityView): Span {
  const { run, theme } = scene;
  const { text, style } = markSign(scene, maker);
  const isUnclear = (other?: EntityView): boolean =>
    other?.kind !== maker?.kind &&
    (theme.name === 'colour-blind' ||
      theme.glyphs === 'ascii' ||
      markSign(scene, other).style === style);
  const needsLetter = maker && run.view.marks?.some((it) => isUnclear(makerOf(run.view, it)));
  return span(needsLetter ? text + signOf(run.content, maker.kind) : text, style);
}

/** A sign as the map draws it. */
export function mapSignSpan(scene: Scene, name: MapSign): Span {
  if (name === 'marked') return markSign(scene);
  const { theme } = scene;
  const styles = {
    safe: bold(theme.good),
    deadly: bold(theme.bad),
    idle: theme.info,
    alight: bold(theme.hue('orange')),
    lastSeen: theme.recalled,
  };
  return span(mapSign(name, theme.glyphs), styles[name]);
}

/** With `isPlayed`, it adds the risk of each square within reach, and the attack key's target. */
export function drawDanger(
  canvas: Canvas,
  scene: Scene,
  viewport: Viewport,
  isPlayed: boolean,
): void {
  const { run, theme } = scene;
  const { player, marks = [], sensed = [] } = run.view;
  const hasCreature = (at: Point): boolean =>
    thingsAt(run, at).some(({ kind }) => run.content.creatures[kind]) ||
    [player, ...sensed].some((it) => samePoint(it, at));
  const isTaken = (at: Point): boolean => thingsAt(run, at).length > 0 || hasCreature(at);

  /** A sign takes the place of bare ground, and stands beside anything else. */
  function paint(at: Point, sign?: Span, tint?: Tint, isBeside = isTaken(at)): void {
    const cells = viewport.cellsOf(at);
    if (!cells) return;
    if (sign) {
      const x = cells.x + (isBeside ? cells.width - 1 : viewport.square.signAt);
      if (!isBeside) canvas.restyle(cells, (it) => it & ~INVERSE);
      const ground = canvas.styleAt(x, cells.y) ?? theme.text;
      const ink = theme.palette.thing(sign.style, tint ? theme.tint(ground, tint) : ground);
      canvas.text(x, cells.y, isBeside ? sign.text : sign.text.padEnd(2), ink);
    }
    if (tint) canvas.restyle(cells, (it) => theme.tint(it, tint));
  }

  // Beside a creature, a mark would read as part of the next square, and on deep water it would
  // look like ground. The tint says enough.
  for (const mark of marks) {
    const maker = makerOf(run.view, mark);
    const sign = isTaken(mark) ? markSign(scene, maker) : markOnMap(scene, maker);
    const isOnlyTinted = hasCreature(mark) || run.map.tile(mark.x, mark.y)?.blocksWalking;
    paint(mark, isOnlyTinted ? undefined : sign, 'threat');
  }
  if (!isPlayed) return;

  const { safe, deadly, isThreatened } = footingOf(run);
  // Safe squares stand out only while the player needs one, so that they seldom hide the light.
  // A web or a glue trap does no harm this turn, but must not be hidden by a sign that invites a step.
  for (const { to } of safe) {
    const isTrap = hazardsAt(run, to, 'entering').some(({ source }) => source === 'thing');
    if (samePoint(to, player) || isTrap || isHarmfulGround(run, to)) continue;
    // Water, straw or oil still shows, since it may decide which safe square is best.
    const isBeside = isTaken(to) || run.map.material(to.x, to.y) !== undefined;
    paint(to, mapSignSpan(scene, 'safe'), isThreatened ? 'safe' : undefined, isBeside);
  }
  for (const { to } of deadly)
    paint(to, mapSignSpan(scene, 'deadly'), isMarked(run.view, to) ? 'threat' : undefined);
  const target = keyEffects(run).find(({ means }) => means === 'attack')?.foe;
  if (target && !samePoint(target, player)) paint(target, undefined, 'target');
  if (isThreatened) paint(player, undefined, 'flash');
}
