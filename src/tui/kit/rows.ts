import type { Content } from '../../engine/defs/content';
import { hueOf, pairOf, pictureOf } from '../../presenter/glyphs';
import { type Span, wrapSpans } from '../../presenter/text';
import { namedDef } from '../../presenter/words/names';
import type { KnownRun } from '../../run/run';
import type { Row } from './terminal/markup';
import type { Style } from './terminal/style';
import type { Theme } from './theme/theme';

/** The run that a pane shows, and the theme to draw it in. */
export interface Scene {
  readonly run: KnownRun;
  readonly theme: Theme;
}

export type { Row };

export const BLANK_ROW: Row = { left: [] };

export const span = (text: string, style: Style): Span => ({ text, style });

export function glyphOf(
  content: Content,
  theme: Theme,
  kind: string,
  elite?: readonly string[],
): Span {
  const def = namedDef(content, kind);
  const picture =
    def && 'ascii' in def ? pictureOf(def, theme.glyphs) : pairOf(content, kind, theme.glyphs);
  const sign = [...picture][0] ?? '';
  return span(sign, theme.hue(hueOf(content, { kind, elite }) ?? def?.hue ?? ''));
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

/** Paragraphs with a blank row between each and the next. */
export const paragraphs = (texts: readonly Span[], width: number): Row[] =>
  texts
    .filter(({ text }) => text !== '')
    .flatMap(({ text, style }) => [
      BLANK_ROW,
      ...text.split('\n').flatMap((line) => paragraph(line, style, width)),
    ])
    .slice(1);
