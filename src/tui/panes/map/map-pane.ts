import type { Point } from '../../../core/grid';
import { entry } from '../../../engine/defs/content';
import type { Subject } from '../../../engine/events';
import { type Scene, span } from '../../kit/rows';
import type { Canvas, Rect } from '../../kit/terminal/canvas';
import { type Span, textWidth } from '../../../presenter/text';
import type { Tint } from '../../kit/theme/theme';
import { drawEdges } from './board-edges';
import { drawDanger } from './danger-signs';
import { type Glow, lightingOf } from './lighting';
import { drawTerrain } from './terrain';
import { drawSign, drawThings } from './things';
import { squareFor, Viewport } from './viewport';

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
  /** Passing lights, and signs that lie under whatever stands on their squares. */
  flashes?: readonly Glow[];
  sparks?: readonly ({ at: Point } & Span)[];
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
    isPlayed = false,
  ): Viewport {
    const { view, content, map } = scene.run;
    const viewport = new Viewport(
      view.map,
      room,
      overlay.focus ?? view.player,
      content.rules.sight.torch,
      this.viewport,
      {
        square: squareFor(view.map, room, scene.theme.largeSquares),
        centre: view.floor && view.map.wraps ? view.player : undefined,
      },
    );
    this.viewport = viewport;
    drawEdges(canvas, scene, viewport, room);
    drawTerrain(canvas, scene, viewport, lightingOf(scene, viewport, overlay.flashes ?? []));
    for (const { at, text, style } of overlay.sparks ?? []) {
      if (!map.inSight(at.x, at.y)) continue;
      drawSign(
        canvas,
        scene,
        viewport,
        at,
        span(text.charAt(0), style),
        span(text.charAt(1), style),
      );
    }
    drawThings(canvas, scene, viewport, overlay.actors ?? []);
    // While creatures are shown where they were, the squares round the player would mislead.
    drawDanger(canvas, scene, viewport, isPlayed && !overlay.actors?.length);
    for (const { at, tint } of overlay.tints ?? []) {
      const cells = viewport.cellsOf(at);
      if (cells) canvas.restyle(cells, (style) => scene.theme.tint(style, tint));
    }
    drawLabel(canvas, room, scene, viewport, overlay);
    return viewport;
  }
}

const overlaps = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** In the nearest place to its square where it covers no creature. */
function drawLabel(
  canvas: Canvas,
  room: Rect,
  { run: { view, content } }: Scene,
  viewport: Viewport,
  { label, actors = [] }: MapOverlay,
): void {
  const cells = label && viewport.cellsOf(label.at);
  if (!label || !cells) return;
  const width = textWidth(label.text);
  const taken = [...view.entities, view.player, ...actors].flatMap((it) =>
    entry(content.creatures, it.kind) ? (viewport.cellsOf(it) ?? []) : [],
  );
  const centred = cells.x + ((cells.width - width) >> 1);
  for (let away = 1; away < room.height; away++) {
    const [above, below] = [cells.y - away, cells.y + cells.height - 1 + away];
    const places = [
      { x: centred, y: above },
      { x: centred, y: below },
      ...[cells.y, above, below].flatMap((y) => [
        { x: cells.x + cells.width, y },
        { x: cells.x - width, y },
      ]),
    ];
    for (const { x: wanted, y } of places) {
      const x = Math.max(room.x, Math.min(room.x + room.width - width, wanted));
      const place = { x, y, width, height: 1 };
      if (!overlaps(place, room) || taken.some((other) => overlaps(place, other))) continue;
      canvas.text(x, y, label.text, label.style, room.width);
      return;
    }
  }
}
