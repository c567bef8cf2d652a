import { type Point, samePoint } from '../../core/grid';
import type { TileDef } from '../../engine/defs/content';
import type { Subject } from '../../engine/events';
import type { EntityView } from '../../engine/view';
import type { Canvas, Rect } from '../terminal/canvas';
import { bold, INVERSE, over, type Style } from '../terminal/style';
import { type Span, textWidth } from '../terminal/text';
import type { Tint } from '../theme/theme';
import { drawEdges } from './board-edges';
import { drawMarks, drawSounds, threatsShown } from './map-signs';
import { glyphOf, type Scene, span } from './rows';
import { SQUARE_WIDTH, Viewport } from './viewport';

/** What is laid over the map for a while: by a prompt, or by a frame of an animation. */
export interface MapOverlay {
  /** What the camera follows, in place of the player. */
  focus?: Point;
  /** Creatures drawn where they were, in place of where they are. */
  actors?: readonly Subject[];
  /** Later ones lie on top. */
  tints?: readonly { at: Point; tint: Tint }[];
  /** A word beside a square. */
  label?: { at: Point } & Span;
}

/** Three rings of light. Each further ring costs a step about a fifth more bytes. */
function fadeOf(brightness: number): number {
  return brightness > 0.6 ? 0 : brightness > 0.3 ? 2 / 3 : 1;
}

function tileStyle({ run, theme }: Scene, tile: TileDef, x: number, y: number): Style {
  if (!run.map.inSight(x, y)) return theme.remembered;
  const light = run.view.dark ? theme.torch(fadeOf(run.map.brightness(x, y))) : theme.daylight;
  // Bare ground takes the colour of the flame. By day it shows its own, if it has one.
  const isBare = !tile.blocksWalking && tile.glyph.endsWith(' ');
  return isBare && (run.view.dark || tile.hue === 'grey')
    ? light
    : over(theme.hue(tile.hue), light);
}

/** Draws a thing on whatever light its square has. `mark` goes in the second column. */
function drawThing(canvas: Canvas, cells: Rect | undefined, glyph: Span, mark?: Span): void {
  const ground = cells && canvas.styleAt(cells.x, cells.y);
  if (!cells || ground === undefined) return;
  canvas.put(cells.x, cells.y, glyph.text, over(glyph.style, ground));
  if (mark) canvas.put(cells.x + 1, cells.y, mark.text, over(mark.style, ground));
}

/** The board, its light and what stands on it. It remembers where the camera was. */
export class MapPane {
  private viewport?: Viewport;

  /** `room` is the inside of the pane. Returns where each square went. */
  draw(
    canvas: Canvas,
    room: Rect,
    scene: Scene,
    overlay: MapOverlay = {},
    showThreats = false,
  ): Viewport {
    const { view, content } = scene.run;
    const focus = overlay.focus ?? view.player;
    const viewport = new Viewport(view.map, room, focus, content.rules.sight.torch, this.viewport);
    this.viewport = viewport;
    drawEdges(canvas, scene, viewport, room);
    drawTerrain(canvas, scene, viewport);
    drawSounds(canvas, scene, viewport);
    drawEntities(canvas, scene, viewport, overlay.actors ?? []);
    drawMarks(canvas, scene, viewport);
    const tint = (at: Point, name: Tint): void => {
      const cells = viewport.cellsOf(at);
      if (cells) canvas.restyle(cells, (style) => scene.theme.tint(style, name));
    };
    for (const at of showThreats ? threatsShown(scene, viewport) : []) tint(at, 'threat');
    for (const { at, tint: name } of overlay.tints ?? []) tint(at, name);
    if (overlay.label) drawLabel(canvas, room, viewport, overlay);
    return viewport;
  }
}

function drawTerrain(canvas: Canvas, scene: Scene, { first, rect, columns, rows }: Viewport): void {
  const { run, theme } = scene;
  const isFancy = canvas.glyphs === 'full';
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const x = first.x + column;
      const y = first.y + row;
      const tile = run.map.tile(x, y);
      if (!tile) continue;
      const style = tileStyle(scene, tile, x, y) | (isFancy && tile.filled ? INVERSE : 0);
      const glyph = isFancy ? tile.glyph : tile.ascii;
      for (let half = 0; half < SQUARE_WIDTH; half++) {
        const character = glyph.charAt(half);
        // A blank keeps one ink whatever the light, so that a step sends fewer cells.
        const ink = character === ' ' && !tile.filled ? over(theme.text, style) : style;
        canvas.put(rect.x + column * SQUARE_WIDTH + half, rect.y + row, character, ink);
      }
      const thing = run.map.rememberedAt({ x, y }).at(-1);
      if (!thing) continue;
      const { text } = glyphOf(run.content, theme, thing.kind);
      canvas.put(rect.x + column * SQUARE_WIDTH, rect.y + row, text, theme.dim);
    }
  }
}

function drawEntities(
  canvas: Canvas,
  { run, theme }: Scene,
  viewport: Viewport,
  actors: readonly Subject[],
): void {
  const { content, view } = run;
  const others = [
    ...view.entities.filter(({ id }) => !actors.some((actor) => actor.id === id)),
    ...actors.filter(({ id }) => id !== view.player.id),
  ] as EntityView[];
  const isCreature = ({ kind }: EntityView): boolean => content.creatures[kind] !== undefined;
  const ordered = [...others.filter((it) => !isCreature(it)), ...others.filter(isCreature)];
  for (const entity of ordered) {
    const { text, style } = glyphOf(content, theme, entity.kind);
    const state = entity.stunned ? '*' : entity.announced ? '!' : entity.unaware && 'z';
    const mark = state ? span(state, entity.unaware ? theme.info : theme.warning) : undefined;
    drawThing(canvas, viewport.cellsOf(entity), span(text, bold(style)), mark);
  }

  const player = actors.find(({ id }) => id === view.player.id) ?? view.player;
  const underfoot = ordered.findLast((entity) => samePoint(entity, player));
  const mist = view.player.mist ? span('~', theme.good) : undefined;
  const style = view.status === 'lost' && actors.length === 0 ? bold(theme.bad) : theme.player;
  const mark = underfoot ? glyphOf(content, theme, underfoot.kind) : mist;
  drawThing(canvas, viewport.cellsOf(player), span('@', style), mark);
}

/** Above its square, or below it where that would hide one of the actors. */
function drawLabel(canvas: Canvas, room: Rect, viewport: Viewport, overlay: MapOverlay): void {
  const { label, actors = [] } = overlay;
  const cells = label && viewport.cellsOf(label.at);
  if (!label || !cells) return;
  const width = textWidth(label.text);
  const x = Math.max(room.x, Math.min(room.x + room.width - width, cells.x + 1 - (width >> 1)));
  const isAboveTaken = actors.some((actor) => viewport.cellsOf(actor)?.y === cells.y - 1);
  canvas.text(x, cells.y + (isAboveTaken ? 1 : -1), label.text, label.style);
}
