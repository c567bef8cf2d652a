import type { Canvas, Rect } from '../terminal/canvas';
import { type Span, wrap } from '../terminal/text';

/** Word-wraps each span as a paragraph into `rect`, with a blank row between. The rest is cut. */
export function drawParagraphs(canvas: Canvas, rect: Rect, paragraphs: readonly Span[]): void {
  let y = rect.y;
  for (const { text, style } of paragraphs) {
    if (text === '') continue;
    for (const line of wrap(text, rect.width)) {
      if (y < rect.y + rect.height) canvas.text(rect.x, y++, line, style);
    }
    y++;
  }
}
