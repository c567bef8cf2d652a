/** Lays an article out as rows. */
import type { EntityView } from '../../../engine/view';
import { type Span, wrapSpans } from '../../../presenter/text';
import { type Article, articleBody, type Fact, thingArticle } from '../../../presenter/words';
import { glyphOf, paragraph, type Row, type Scene, span } from '../../kit/rows';
import type { Theme } from '../../kit/theme/theme';

export function factRows(theme: Theme, fact: Fact, width: number, indent = 0): Row[] {
  const { label, text, tone = 'text', hue, value, detail = '', parts } = fact;
  if (!text) return [];
  const wrapped = (spans: Span[]): Row[] => wrapSpans(spans, width, 2).map((left) => ({ left }));
  if (label)
    return wrapped([
      span(`${label}: `, hue ? theme.hue(hue) : theme.info),
      span(text, theme[tone]),
    ]);
  if (parts) {
    const spans = parts.map((part, index) =>
      span(part.text + (index < parts.length - 1 ? ', ' : ''), theme[part.tone ?? 'text']),
    );
    return wrapped([span('  ', theme.text), ...spans]);
  }
  const style = hue ? theme.hue(hue) : theme[tone];
  if (value === undefined) return paragraph(text, style, width, indent);
  return [
    { left: [span(text, style)], right: [span(value, style)] },
    ...paragraph(detail, theme.dim, width, indent + 2),
  ];
}

export const bodyRows = (theme: Theme, article: Article, width: number, indent = 0): Row[] =>
  articleBody(article).flatMap((fact) => factRows(theme, fact, width, indent));

/** Its picture and its name, and then all that is known of it. */
export function thingRows({ run, theme }: Scene, thing: EntityView, width: number): Row[] {
  const article = thingArticle(run, thing);
  const glyph =
    thing.id === run.view.player.id
      ? span('@', theme.player)
      : glyphOf(run.content, theme, thing.kind, thing.elite);
  return [
    { left: [glyph, span(` ${article.name}`, theme.bright)] },
    ...bodyRows(theme, article, width),
  ];
}
