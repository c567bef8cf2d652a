/** Paints what stands on the squares: features, items, creatures and the player. */
import { type Point, samePoint } from '../../../core/grid';
import { entry } from '../../../engine/defs/content';
import type { Subject } from '../../../engine/events';
import type { EntityView } from '../../../engine/view';
import { rememberedFoes } from '../../../run/forecast/things';
import { glyphOf, type Scene, span } from '../../kit/rows';
import { isHarmfulGround } from '../../../run/forecast/hazards';
import { mapSignSpan } from './danger-signs';
import type { Viewport } from './viewport';
import type { Canvas } from '../../kit/terminal/canvas';
import { bold, INVERSE, over, type Style, UNDERLINE } from '../../kit/terminal/style';
import type { Span } from '../../../presenter/text';
import { hueOf, signOf, standOf } from '../../../presenter/glyphs';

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

/** On a large square a creature is a counter in its own colour, whose foot shortens as it is hurt. */
function drawCreature(
  canvas: Canvas,
  scene: Scene,
  viewport: Viewport,
  creature: Point & Pick<EntityView, 'health' | 'maxHealth'>,
  sign: Span,
  mark: Span | undefined,
): void {
  const cells = viewport.cellsOf(creature);
  if (!cells || cells.height === 1) return drawSign(canvas, scene, viewport, creature, sign, mark);
  const { theme } = scene;
  const { health = 1, maxHealth = health } = creature;
  const length = Math.max(0, Math.min(3, Math.ceil((3 * health) / maxHealth)));
  const ground = (canvas.styleAt(cells.x, cells.y) ?? theme.text) & ~INVERSE;
  const ink = over(sign.style, ground);
  const foot = (canvas.glyphs === 'full' ? '▀' : '"').repeat(length).padEnd(4);
  canvas.text(cells.x, cells.y, ` ${sign.text} `, sign.style | INVERSE);
  canvas.put(
    cells.x + 3,
    cells.y,
    mark?.text ?? ' ',
    theme.palette.thing(mark?.style ?? ink, ground),
  );
  canvas.text(cells.x, cells.y + 1, foot, ink & ~UNDERLINE);
}

/** An item or a feature. On a large square it may have a stand. */
function drawObject(
  canvas: Canvas,
  scene: Scene,
  viewport: Viewport,
  { kind, ...at }: Point & { kind: string },
  style: Style,
): void {
  const { run, theme } = scene;
  const sign = span(signOf(run.content, kind, canvas.glyphs), style);
  // It must not hide the fire or the web that it lies in.
  const ground = isHarmfulGround(run, at) ? run.map.material(at.x, at.y) : undefined;
  drawSign(
    canvas,
    scene,
    viewport,
    at,
    sign,
    ground ? glyphOf(run.content, theme, ground) : undefined,
  );
  const cells = viewport.cellsOf(at);
  const stand = cells?.height === 2 && canvas.glyphs === 'full' && standOf(run.content, kind);
  if (!stand) return;
  const under = canvas.styleAt(cells.x, cells.y + 1) ?? theme.text;
  canvas.text(cells.x, cells.y + 1, stand.padEnd(4), theme.palette.thing(style, under));
}

/** Beside a creature: that it will not act, or is on fire. The sidebar tells the rest. */
function stateOf(
  scene: Scene,
  { stunned, unaware, statuses }: Partial<EntityView>,
): Span | undefined {
  if (stunned || unaware) return mapSignSpan(scene, 'idle');
  const isAlight = statuses?.some((id) => entry(scene.run.content.statuses, id)?.glow);
  return isAlight ? mapSignSpan(scene, 'alight') : undefined;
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
  const lookOf = (kind: string, elite?: readonly string[]): Span =>
    span(signOf(content, kind, canvas.glyphs), theme.hue(hueOf(content, { kind, elite }) ?? ''));
  const isCreature = ({ kind }: EntityView): boolean => Boolean(entry(content.creatures, kind));

  const { first, columns, rows } = viewport;
  for (let y = first.y; y < first.y + rows; y++) {
    for (let x = first.x; x < first.x + columns; x++) {
      const thing = map.tile(x, y) && map.rememberedAt({ x, y }).at(-1);
      if (!thing) continue;
      drawObject(canvas, scene, viewport, thing, theme.recalled);
    }
  }

  const lost = mapSignSpan(scene, 'lastSeen');
  for (const { foe } of rememberedFoes(run))
    drawSign(canvas, scene, viewport, foe, span(lookOf(foe.kind).text, theme.recalled), lost);

  const others = [
    ...[...view.entities, ...(view.sensed ?? [])].filter(
      (it) => viewport.indexOf(it.x, it.y) >= 0 && !actors.some(({ id }) => id === it.id),
    ),
    ...actors
      .filter(({ id }) => id !== view.player.id)
      .map((actor) => ({ ...view.entities.find(({ id }) => id === actor.id), ...actor })),
  ];
  const ordered = [...others.filter((it) => !isCreature(it)), ...others.filter(isCreature)];
  for (const entity of ordered) {
    const { text, style } = lookOf(entity.kind, entity.elite);
    const sign = span(text, bold(style) | (entity.elite?.length ? UNDERLINE : 0));
    if (!isCreature(entity)) drawObject(canvas, scene, viewport, entity, sign.style);
    else drawCreature(canvas, scene, viewport, entity, sign, stateOf(scene, entity));
  }

  const player = { ...view.player, ...actors.find(({ id }) => id === view.player.id) };
  const underfoot = ordered.findLast((entity) => samePoint(entity, player));
  const isDown = view.status === 'lost' && actors.length === 0;
  const sign = span('@', isDown ? bold(theme.bad) : theme.player);
  const mark = underfoot ? lookOf(underfoot.kind) : stateOf(scene, { statuses: player.statuses });
  drawCreature(canvas, scene, viewport, player, sign, mark);
}
