import { isCommand, type KeyLayout } from '../../../presenter/keys/commands';
import { type Span, wrapSpans } from '../../../presenter/text';
import type { App } from '../../kit/app';

/** `**words**` stand out, and `{command}` becomes the key that the command has now. */
export function inlineSpans(app: App, text: string, layout: KeyLayout): Span[] {
  const { theme, keys } = app;
  return text.split(/(\*\*.+?\*\*|\{\w+\})/).map((part) => {
    const name = part.slice(1, -1);
    if (part.startsWith('{') && isCommand(name))
      return { text: keys.label(name, layout), style: theme.accent };
    if (part.startsWith('**')) return { text: part.slice(2, -2), style: theme.bright };
    return { text: part, style: theme.text };
  });
}

/** Lays out the little Markdown that help uses: `#` headings, `-` bullets and paragraphs. */
export function markdownLines(
  app: App,
  markdown: string,
  layout: KeyLayout,
  width: number,
): Span[][] {
  const blocks = markdown.trim().split(/\r?\n/);
  return blocks.flatMap((block, index) => {
    if (block === '') return blocks[index - 1]?.startsWith('#') ? [] : [[]];
    if (block.startsWith('#'))
      return [[{ text: block.replace(/^#+ */, ''), style: app.theme.title }]];
    if (!block.startsWith('- ')) return wrapSpans(inlineSpans(app, block, layout), width);
    const bullet = { text: '• ', style: app.theme.dim };
    return wrapSpans([bullet, ...inlineSpans(app, block.slice(2), layout)], width, 2);
  });
}
