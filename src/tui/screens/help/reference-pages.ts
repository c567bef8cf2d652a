// The pages of help that are made from the real bindings and the game's own data.
import type { TileDef } from '../../../engine/defs/ground';
import type { KindDef } from '../../../engine/defs/kinds';
import { pairOf, pictureOf } from '../../../presenter/glyphs';
import { COMMANDS, commandsOf } from '../../../presenter/keys/commands';
import { padEnd, type Span, textWidth, wrapSpans } from '../../../presenter/text';
import { kindParts, tileDescription } from '../../../presenter/words';
import type { KnownRun } from '../../../run/run';
import type { App } from '../../kit/app';
import { INVERSE } from '../../kit/terminal/style';

export function keyLines(app: App, run: KnownRun, width: number): Span[][] {
  const { theme } = app;
  const layout = run.facts.keyLayout;
  const rows = commandsOf(run)
    .map(
      (command) =>
        [app.keys.allLabels(command, layout).join('  '), COMMANDS[command].label] as const,
    )
    .filter(([keys]) => keys !== '');
  const keysWidth = Math.max(...rows.map(([keys]) => textWidth(keys))) + 3;
  const mouse = run.facts.hasMap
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

function tileSpan({ theme, capabilities }: App, tile: TileDef): Span {
  const style = theme.hue(tile.hue);
  const isCutOut = tile.filled && capabilities.glyphs === 'full';
  return { text: pictureOf(tile, capabilities.glyphs), style: isCutOut ? style | INVERSE : style };
}

export function legendLines(app: App, run: KnownRun, width: number): Span[][] {
  const { content } = run;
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
  const kinds = (table: Record<string, KindDef>): Span[][] =>
    Object.entries(table)
      .filter(([, def]) => def.glyph !== '@')
      .flatMap(([kind, { hue, name, description }]) =>
        entry(
          { text: pairOf(content, kind, app.capabilities.glyphs), style: theme.hue(hue) },
          name,
          description,
          table === content.materials ? [] : kindParts(content, kind),
        ),
      );
  const section = (title: string, lines: Span[][]): Span[][] =>
    lines.length > 0 ? [[{ text: title, style: theme.title }], ...lines, []] : [];

  const you = run.facts.hasMap ? entry({ text: '@', style: theme.player }, 'you', '') : [];
  const tiles = Object.values(content.tiles);
  const terrain = tiles.flatMap((tile) => {
    const [first, ...others] = tiles.filter(({ name }) => name === tile.name);
    if (tile !== first) return [];
    const description = tileDescription(tile);
    const gap = { text: ' ', style: theme.text };
    const variants = others.flatMap((other) => [gap, tileSpan(app, other)]);
    const words = [
      { text: ` ${tile.name}  `, style: theme.bright },
      { text: description, style: theme.text },
      { text: others.length > 0 ? ' Also' : '', style: theme.dim },
    ];
    return [[gap, tileSpan(app, tile), ...words, ...variants]];
  });
  return [
    ...section('Creatures', [...you, ...kinds(content.creatures)]),
    ...section('Features', kinds(content.features)),
    ...section('Items', kinds(content.items)),
    ...section('On the ground', kinds(content.materials ?? {})),
    ...section('Terrain', run.facts.hasMap ? terrain : []),
  ].slice(0, -1);
}
