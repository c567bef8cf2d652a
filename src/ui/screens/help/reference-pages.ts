// The pages of help that are made from the real bindings and the game's own data.
import { type Content, inheritedTraits, type ItemDef, type KindDef } from '../../../engine/content';
import { hasMap } from '../../../run/games';
import type { RunWindow } from '../../../run/run';
import type { App } from '../../app';
import { COMMANDS } from '../../keys/commands';
import { commandsOf, layoutOf } from '../../keys/in-run';
import { padEnd, type Span, textWidth, wrapSpans } from '../../terminal/text';

export function keyLines(app: App, run: RunWindow, width: number): Span[][] {
  const { theme } = app;
  const layout = layoutOf(run);
  const rows = commandsOf(run).map(
    (command) => [app.keys.allLabels(command, layout).join('  '), COMMANDS[command].label] as const,
  );
  const keysWidth = Math.max(...rows.map(([keys]) => textWidth(keys))) + 3;
  const mouse = hasMap(run.content)
    ? 'Click a square to go there, a foe to attack it, or any hint or menu row.'
    : 'Click any hint or menu row.';
  const notes = `${app.settings.mouse ? `${mouse} ` : ''}Keys can be changed in Settings.`;
  return [
    ...rows.map(([keys, label]) => [
      { text: padEnd(keys, keysWidth), style: theme.accent },
      { text: label, style: theme.text },
    ]),
    [],
    ...wrapSpans([{ text: notes, style: theme.dim }], width),
  ];
}

/** "magic: 10% to double the roll", for each trait. */
export const describeTraits = (content: Content, traits: readonly string[]): string[] =>
  traits.map((trait) => `${trait}: ${content.traits?.[trait]?.description ?? ''}`);

function itemFacts(content: Content, item: ItemDef): string[] {
  const changes = Object.entries(item.modifiers ?? {}).map(
    ([name, change]) => `${name} ${change > 0 ? '+' : ''}${change}`,
  );
  return [
    ...changes,
    ...describeTraits(content, item.traits ?? []),
    ...(item.weight > 0 ? [`weight ${item.weight}`] : []),
  ];
}

export function legendLines(app: App, content: Content, width: number): Span[][] {
  const { theme } = app;
  const entry = (glyph: Span, name: string, description: string, facts: string[] = []): Span[][] =>
    wrapSpans(
      [
        { ...glyph, text: ` ${padEnd(glyph.text, 3)}` },
        { text: `${name}  `, style: theme.bright },
        { text: description, style: theme.text },
        { text: facts.length > 0 ? ` (${facts.join(', ')})` : '', style: theme.info },
      ],
      width,
      4,
    );
  const kind = (def: KindDef, facts?: string[]): Span[][] =>
    entry({ text: def.glyph, style: theme.hue(def.hue) }, def.name, def.description, facts);
  const section = (title: string, lines: Span[][]): Span[][] =>
    lines.length > 0 ? [[{ text: title, style: theme.title }], ...lines, []] : [];

  const creatures = Object.entries(content.creatures)
    .filter(([, def]) => def.glyph !== '@')
    .flatMap(([name, def]) => kind(def, describeTraits(content, inheritedTraits(content, name))));
  const you = hasMap(content) ? entry({ text: '@', style: theme.player }, 'you', '') : [];
  const tilesByName = new Map(Object.values(content.tiles).map((tile) => [tile.name, tile]));
  const terrain = [...tilesByName.values()].flatMap((tile) => {
    const blocked = [tile.blocksWalking && 'movement', tile.blocksSight && 'sight'].filter(Boolean);
    const glyph = {
      text: app.capabilities.glyphs === 'full' ? tile.glyph : tile.ascii,
      style: theme.hue(tile.hue),
    };
    return entry(glyph, tile.name, blocked.length > 0 ? `Blocks ${blocked.join(' and ')}.` : '');
  });
  return [
    ...section('Creatures', [...you, ...creatures]),
    ...section(
      'Features',
      Object.values(content.features).flatMap((def) => kind(def)),
    ),
    ...section(
      'Items',
      Object.values(content.items).flatMap((def) => kind(def, itemFacts(content, def))),
    ),
    ...section('Terrain', hasMap(content) ? terrain : []),
  ].slice(0, -1);
}
