import { surfaceOf } from './terrain';
import type { Canvas, Rect } from '../../kit/terminal/canvas';
import type { Scene } from '../../kit/rows';
import type { Viewport } from './viewport';

/** Draws a board's edge beside the open squares that are known. Arrows show a way round. */
function outline(canvas: Canvas, { run, theme }: Scene, viewport: Viewport, room: Rect): void {
  const { rect, grid, first, columns, rows, square } = viewport;
  const [left, right] = [rect.x - 1, rect.x + rect.width];
  const [top, bottom] = [rect.y - 1, rect.y + rect.height];
  const hasSides = columns === grid.width && left >= room.x && right < room.x + room.width;
  const hasEnds = rows === grid.height && top >= room.y && bottom < room.y + room.height;
  const [across, down] = !grid.wraps ? '─│' : canvas.glyphs === 'full' ? '╌╎' : '-:';
  const isOpen = (column: number, row: number): boolean => {
    const tile = run.map.tile(first.x + column, first.y + row);
    return grid.wraps || (tile !== undefined && (!tile.blocksSight || surfaceOf(tile) !== 'wall'));
  };
  for (let row = 0; hasSides && row < rows; row++) {
    const line = { y: rect.y + row * square.height, width: 1, height: square.height };
    if (isOpen(0, row)) canvas.fill({ ...line, x: left }, theme.remembered, down);
    if (isOpen(columns - 1, row)) canvas.fill({ ...line, x: right }, theme.remembered, down);
  }
  for (let column = 0; hasEnds && column < columns; column++) {
    const line = { x: rect.x + column * square.width, width: square.width, height: 1 };
    if (isOpen(column, 0)) canvas.fill({ ...line, y: top }, theme.remembered, across);
    if (isOpen(column, rows - 1)) canvas.fill({ ...line, y: bottom }, theme.remembered, across);
  }
  const player = grid.wraps ? viewport.cellsOf(run.view.player) : undefined;
  if (player && hasSides) {
    canvas.put(left, player.y, '←', theme.accent);
    canvas.put(right, player.y, '→', theme.accent);
  }
  if (player && hasEnds) {
    canvas.put(player.x + square.signAt, top, '↑', theme.accent);
    canvas.put(player.x + square.signAt, bottom, '↓', theme.accent);
  }
}

/** Marks each side of the pane's border beyond which the board goes on. */
function markMore(canvas: Canvas, { theme }: Scene, viewport: Viewport, room: Rect): void {
  const { first, columns, rows, grid } = viewport;
  const [x, y] = [room.x + (room.width >> 1), room.y + (room.height >> 1)];
  const hasMore = (start: number, shown: number, size: number): boolean[] =>
    [start > 0, start + shown < size].map((isCut) => (grid.wraps ? shown < size : isCut));
  const [west, east] = hasMore(first.x, columns, grid.width);
  const [north, south] = hasMore(first.y, rows, grid.height);
  if (west) canvas.put(room.x - 1, y, '◄', theme.dim);
  // On or next to the line between two panes of the sidebar, an arrow would break the joint.
  const right = room.x + room.width;
  const isClear = (row: number): boolean =>
    [row - 1, row, row + 1].every((it) => canvas.lines[it]?.[right + 1]?.[0] !== theme.border);
  const clear = [y, y - 1, y + 1, y - 2, y + 2].find(isClear) ?? y;
  if (east) canvas.put(right, clear, '►', theme.dim);
  // The borders have words on them, so an arrow goes to the bare place that is nearest the middle.
  const bare = (row: number): number => {
    const isBare = (at: number): boolean => {
      const [style, sign = ''] = canvas.lines[row]?.[at] ?? [];
      return style === theme.border || (style === theme.dim && '▲^▼v'.includes(sign));
    };
    for (let away = 0; away < room.width >> 1; away++)
      for (const at of [x + away, x - away]) if (isBare(at)) return at;
    return -1;
  };
  const [top, bottom] = [room.y - 1, room.y + room.height];
  if (north) canvas.put(bare(top), top, '▲', theme.dim);
  if (south) canvas.put(bare(bottom), bottom, '▼', theme.dim);
}

/** `room` is the inside of the pane. */
export function drawEdges(canvas: Canvas, scene: Scene, viewport: Viewport, room: Rect): void {
  if (!viewport.isCentred) outline(canvas, scene, viewport, room);
  // The strip of map above an offer is only a backdrop.
  if (scene.run.view.choices.length === 0) markMore(canvas, scene, viewport, room);
}
