import type { App } from '../app';
import { type Canvas, inset, type Rect } from '../terminal/canvas';
import { drawHints, type Hint } from './hint-row';

/** Blanks a rectangle and draws a titled border round it. Returns the inside, with side margins. */
export function drawPanel(app: App, canvas: Canvas, rect: Rect, title?: string): Rect {
  const { theme } = app;
  canvas.fill(rect, theme.text);
  const heading = title === undefined ? undefined : { text: title, style: theme.title };
  return inset(canvas.box(rect, theme.border, heading), 1);
}

/** The frame of a full screen: a panel, centred in a large terminal, above a hint row. */
export function drawFrame(
  app: App,
  canvas: Canvas,
  title: string,
  hints: readonly Hint[],
  maxWidth = 100,
  maxHeight = canvas.height,
): Rect {
  const { x, y, width, height } = canvas.centred(maxWidth, maxHeight);
  drawHints(app, canvas, hints, { x: x + 1, y: y + height - 1, width: width - 1, height: 1 });
  return drawPanel(app, canvas, { x, y, width, height: height - 1 }, title);
}
