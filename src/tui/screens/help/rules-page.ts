import { existsSync, readFileSync } from 'node:fs';
import { assetPath } from '../../../content/assets';
import type { KnownRun } from '../../../run/run';
import type { App } from '../../kit/app';
import { isCommand, type KeyLayout } from '../../../presenter/keys/commands';
import { type Span, wrapSpans } from '../../../presenter/text';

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

/** A game's rules, from assets/help/GAME.md. Those of the map follow, unless its torch burns fuel. */
export function rulesText({ setup, facts, content }: KnownRun): string {
  const fileOf = (name: string): string => assetPath('help', `${name}.md`);
  const files = [
    fileOf(setup.game),
    ...(facts.hasMap && !content.rules.fuel ? [fileOf('maps')] : []),
  ];
  const text = files
    .filter((file) => existsSync(file))
    .map((file) => readFileSync(file, 'utf8').trim())
    .join('\n\n')
    // A line that begins nothing new continues the one before it.
    .replace(/(\S)\r?\n *(?![-#\s])(?=\S)/g, '$1 ');
  // The marks of house rulings are for the manual.
  return text.replaceAll('†', '');
}
