import type { Canvas, Rect } from '../terminal/canvas';
import type { Scene } from './rows';
import type { Viewport } from './viewport';

/** Outlines a board that is smaller than its pane. Where it wraps, arrows show the way round. */
function outline(canvas: Canvas, { run, theme }: Scene, viewport: Viewport, room: Rect): void {
  const { rect, grid } = viewport;
  const [left, right] = [rect.x - 2, rect.x + rect.width];
  const [top, bottom] = [rect.y - 1, rect.y + rect.height];
  const hasSides = left >= room.x && right < room.x + room.width;
  const hasEnds = top >= room.y && bottom < room.y + room.height;
  const [across, down] = !grid.wraps ? '─│' : canvas.glyphs === 'full' ? '╌╎' : '-:';
  const player = grid.wraps ? viewport.cellsOf(run.view.player) : undefined;
  if (hasSides) {
    for (const x of [left, right]) canvas.fill({ ...rect, x, width: 1 }, theme.border, down);
    if (player) canvas.put(left, player.y, '←', theme.accent);
    if (player) canvas.put(right, player.y, '→', theme.accent);
  }
  if (hasEnds) {
    const line = { x: rect.x - 1, width: rect.width + 1, height: 1 };
    for (const y of [top, bottom]) canvas.fill({ ...line, y }, theme.border, across);
    if (player) canvas.put(player.x, top, '↑', theme.accent);
    if (player) canvas.put(player.x, bottom, '↓', theme.accent);
  }
  if (!hasSides || !hasEnds || grid.wraps) return;
  canvas.put(left, top, '┌', theme.border);
  canvas.put(right, top, '┐', theme.border);
  canvas.put(left, bottom, '└', theme.border);
  canvas.put(right, bottom, '┘', theme.border);
}

/** Marks each side of the pane's border beyond which the board goes on. */
function markMore(canvas: Canvas, { theme }: Scene, viewport: Viewport, room: Rect): void {
  const { first, columns, rows, grid } = viewport;
  const [x, y] = [room.x + (room.width >> 1), room.y + (room.height >> 1)];
  const [wide, tall] = [grid.wraps && columns < grid.width, grid.wraps && rows < grid.height];
  if (wide || first.x > 0) canvas.put(room.x - 1, y, '◄', theme.dim);
  if (wide || first.x + columns < grid.width) canvas.put(room.x + room.width, y, '►', theme.dim);
  if (tall || first.y > 0) canvas.put(x, room.y - 1, '▲', theme.dim);
  if (tall || first.y + rows < grid.height) canvas.put(x, room.y + room.height, '▼', theme.dim);
}

/** `room` is the inside of the pane. */
export function drawEdges(canvas: Canvas, scene: Scene, viewport: Viewport, room: Rect): void {
  outline(canvas, scene, viewport, room);
  markMore(canvas, scene, viewport, room);
}
