import { type Content, kindDef } from '../../engine/defs/content';
import type { KnownRun } from '../../run/run';
import { signOf } from '../map/glyphs';
import type { Canvas, Rect } from '../terminal/canvas';
import type { Style } from '../terminal/style';
import { type Span, spansWidth, wrapSpans } from '../terminal/text';
import type { Theme } from '../theme/theme';

/** What a pane shows, and in which colours. */
export interface Scene {
  readonly run: KnownRun;
  readonly theme: Theme;
}

/** One row of a pane. `right` is set against the right edge, and cuts `left` short if it must. */
export interface Row {
  left: Span[];
  right?: Span[];
}

export const span = (text: string, style: Style): Span => ({ text, style });

export function glyphOf(content: Content, theme: Theme, kind: string): Span {
  const def = kindDef(content, kind);
  return span(signOf(content, kind, theme.glyphs), theme.hue(def?.hue ?? ''));
}

/** The spans with a gap between each and the next. */
export const spaced = (spans: readonly Span[], gap = '  '): Span[] =>
  spans.map((one, index) => (index > 0 ? span(gap + one.text, one.style) : one));

/** A paragraph as rows, all of them indented by `indent`. */
export function paragraph(text: string, style: Style, width: number, indent = 0): Row[] {
  if (text === '') return [];
  return wrapSpans([span(' '.repeat(indent) + text, style)], width, indent).map((left) => ({
    left,
  }));
}

/** Draws as many rows as fit. */
export function drawRows(canvas: Canvas, rect: Rect, rows: readonly Row[]): void {
  rows.slice(0, Math.max(0, rect.height)).forEach(({ left, right = [] }, index) => {
    const taken = Math.min(rect.width, spansWidth(right));
    canvas.spans(rect.x, rect.y + index, left, rect.width - (taken && taken + 1));
    canvas.spans(rect.x + rect.width - taken, rect.y + index, right, taken);
  });
}
