/** Paints what stands on the squares: features, items, creatures and the player. */
import { type Point, samePoint } from '../../core/grid';
import { entry, kindDef } from '../../engine/defs/content';
import type { Subject } from '../../engine/events';
import type { EntityView, Individual } from '../../engine/view';
import { type Scene, span } from '../panes/rows';
import type { Viewport } from '../panes/viewport';
import type { Canvas } from '../terminal/canvas';
import { bold, INVERSE, over, UNDERLINE } from '../terminal/style';
import type { Span } from '../terminal/text';
import { pairOf, signOf } from './glyphs';

/** Draws a sign on whatever light its square has, with `mark` beside it. */
export function drawSign(
  canvas: Canvas,
  { theme }: Scene,
  viewport: Viewport,
  at: Point,
  sign: Span,
  mark?: Span,
): void {
  const cells = viewport.cellsOf(at);
  if (!cells) return;
  const x = cells.x + viewport.square.signAt;
  const ground = (canvas.styleAt(x, cells.y) ?? theme.text) & ~INVERSE;
  canvas.put(x, cells.y, sign.text, theme.palette.thing(sign.style, ground));
  if (mark?.text) canvas.put(x + 1, cells.y, mark.text, theme.palette.thing(mark.style, ground));
  // What is left of the ground's picture must not read as a mark.
  else canvas.put(x + 1, cells.y, ' ', over(theme.text, ground));
}

/** On a large square a creature stands on a base, which shortens as it is hurt. */
function drawBase(
  canvas: Canvas,
  { theme }: Scene,
  viewport: Viewport,
  creature: Point & Pick<EntityView, 'health' | 'maxHealth'>,
  { style }: Span,
): void {
  const cells = viewport.cellsOf(creature);
  if (!cells || cells.height === 1) return;
  const { health = 1, maxHealth = health } = creature;
  const length = Math.ceil((3 * health) / maxHealth);
  const ground = canvas.styleAt(cells.x, cells.y + 1) ?? theme.text;
  for (let at = 0; at < 3; at++) {
    const ink = theme.palette.thing(at < length ? style : theme.border, ground);
    const character = at >= length ? '·' : canvas.glyphs === 'full' ? '▀' : '=';
    canvas.put(cells.x + at, cells.y + 1, character, ink);
  }
}

/** A status that the content adds: alight if it glows, and otherwise held or ailing. */
function afflictionOf({ run, theme }: Scene, { statuses = [] }: Individual): Span | undefined {
  const [status] = statuses.flatMap((id) => entry(run.content.statuses, id) ?? []);
  return status && span(status.glow ? '^' : '%', bold(theme.hue(status.hue)));
}

/** The most pressing thing about a creature. An elite is underlined whatever else shows. */
function stateOf(scene: Scene, entity: Partial<EntityView>): Span | undefined {
  const { theme } = scene;
  if (entity.stunned) return span('*', theme.warning);
  if (entity.announced) return span('!', theme.warning);
  if (entity.unaware) return span('z', theme.info);
  return afflictionOf(scene, entity) ?? (entity.perks?.length ? span('+', theme.title) : undefined);
}

/** `actors` are drawn where they were, in place of where they are. */
export function drawThings(
  canvas: Canvas,
  scene: Scene,
  viewport: Viewport,
  actors: readonly Subject[],
): void {
  const { theme, run } = scene;
  const { content, view, map } = run;
  const lookOf = (kind: string): Span =>
    span(signOf(content, kind, canvas.glyphs), theme.hue(kindDef(content, kind)?.hue ?? ''));
  const flame = span(canvas.glyphs === 'full' ? '¡' : '*', theme.hue('yellow'));
  const isCreature = ({ kind }: EntityView): boolean => Boolean(entry(content.creatures, kind));
  const varietyIn = (kind: string, { style }: Span): Span =>
    span(pairOf(content, kind, canvas.glyphs).charAt(1), style);

  const { first, columns, rows } = viewport;
  for (let y = first.y; y < first.y + rows; y++) {
    for (let x = first.x; x < first.x + columns; x++) {
      const thing = map.tile(x, y) && map.rememberedAt({ x, y }).at(-1);
      if (!thing) continue;
      const sign = span(lookOf(thing.kind).text, theme.recalled);
      drawSign(canvas, scene, viewport, thing, sign, varietyIn(thing.kind, sign));
    }
  }

  const others = [
    ...view.entities.filter(
      (it) => viewport.indexOf(it.x, it.y) >= 0 && !actors.some(({ id }) => id === it.id),
    ),
    ...actors
      .filter(({ id }) => id !== view.player.id)
      .map((actor) => ({ ...view.entities.find(({ id }) => id === actor.id), ...actor })),
  ];
  const ordered = [...others.filter((it) => !isCreature(it)), ...others.filter(isCreature)];
  for (const entity of ordered) {
    const { text, style } = entity.lit ? flame : lookOf(entity.kind);
    const sign = span(text, bold(style) | (entity.perks?.length ? UNDERLINE : 0));
    const mark = entity.lit ? span(' ', style) : stateOf(scene, entity);
    drawSign(canvas, scene, viewport, entity, sign, mark ?? varietyIn(entity.kind, sign));
    if (isCreature(entity)) drawBase(canvas, scene, viewport, entity, sign);
  }

  const player = { ...view.player, ...actors.find(({ id }) => id === view.player.id) };
  const underfoot = ordered.findLast((entity) => samePoint(entity, player));
  const mist = view.player.mist ? span('~', theme.good) : undefined;
  const isDown = view.status === 'lost' && actors.length === 0;
  const sign = span('@', isDown ? bold(theme.bad) : theme.player);
  drawSign(
    canvas,
    scene,
    viewport,
    player,
    sign,
    underfoot ? lookOf(underfoot.kind) : (mist ?? afflictionOf(scene, player)),
  );
  drawBase(canvas, scene, viewport, player, sign);
}
