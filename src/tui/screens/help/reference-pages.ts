// The pages of help that are made from the real bindings and the game's own data.
import type { TileDef } from '../../../engine/defs/ground';
import type { KindDef } from '../../../engine/defs/kinds';
import { TRUE_COLOUR } from '../../../platform/terminal';
import { type MapSign, pairOf, pictureOf } from '../../../presenter/glyphs';
import { COMMANDS, commandsOf } from '../../../presenter/keys/commands';
import { padEnd, type Span, textWidth, wrapSpans } from '../../../presenter/text';
import { kindParts, tileDescription } from '../../../presenter/words';
import { kindsOnMap, SIGN_WORDS, signsOnMap } from '../../../presenter/words/legend';
import type { KnownRun } from '../../../run/run';
import type { App } from '../../kit/app';
import { span } from '../../kit/rows';
import { INVERSE } from '../../kit/terminal/style';
import { mapSignSpan } from '../../panes/map/danger-signs';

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

interface LegendEntry {
  /** A kind, or a tile's name. */
  id: string;
  signs: Span[];
  name: string;
  description: string;
  figures?: string[];
}

/** With `isPlayed`, it opens on what is on the map now. */
export function legendLines(app: App, run: KnownRun, width: number, isPlayed: boolean): Span[][] {
  const { content, facts } = run;
  const { theme } = app;
  const kinds = (table: Record<string, KindDef> = {}): LegendEntry[] =>
    Object.entries(table)
      .filter(([, def]) => def.glyph !== '@')
      .map(([id, { hue, name, description }]) => ({
        id,
        signs: [span(pairOf(content, id, theme.glyphs), theme.hue(hue))],
        name,
        description,
        figures: table === content.materials ? [] : kindParts(content, id),
      }));
  const signs = (names: MapSign[]): LegendEntry[] =>
    names.map((id) => ({ id, signs: [mapSignSpan({ run, theme }, id)], ...SIGN_WORDS[id] }));
  const tiles = Object.values(content.tiles);
  const terrain = tiles
    .filter((tile) => tile === tiles.find(({ name }) => name === tile.name))
    .map((tile) => ({
      id: tile.name,
      signs: tiles.filter(({ name }) => name === tile.name).map((it) => tileSpan(app, it)),
      name: tile.name,
      description: tileDescription(tile),
    }));

  const lines = ({
    signs: [sign, ...others],
    name,
    description,
    figures = [],
  }: LegendEntry): Span[][] =>
    wrapSpans(
      [
        span(' ', theme.text),
        ...(sign ? [sign, span(' '.repeat(3 - textWidth(sign.text)), theme.text)] : []),
        span(`${name}  `, theme.bright),
        span(description, theme.text),
        span(figures.length > 0 ? ` (${figures.join(', ')})` : '', theme.info),
        span(others.length > 0 ? ' Also' : '', theme.dim),
        ...others.flatMap((other) => [span(' ', theme.text), other]),
      ],
      width,
      4,
    );
  const section = (title: string, entries: LegendEntry[] | false): Span[][] =>
    entries && entries.length > 0
      ? [[span(title, theme.title)], ...entries.flatMap(lines), []]
      : [];

  const you = {
    id: '@',
    signs: [span('@', theme.player)],
    name: 'you',
    description: 'Highlighted while you could be hurt where you stand.',
  };
  const sections: Record<string, LegendEntry[]> = {
    Creatures: kinds(content.creatures),
    Features: kinds(content.features),
    Items: kinds(content.items),
    'On the ground': kinds(content.materials),
    Terrain: facts.hasMap ? terrain : [],
  };
  // With few colours, light is drawn as a shade.
  const { colours, glyphs } = app.capabilities;
  const isShaded = colours < TRUE_COLOUR && glyphs !== 'ascii';
  const lit = { id: 'lit', signs: [span('░░', theme.accent)], name: 'lit ground', description: '' };
  const present = isPlayed && facts.hasMap && kindsOnMap(run);
  const now = present && [
    you,
    ...signs(signsOnMap(run)),
    ...Object.values(sections)
      .flat()
      .filter(({ id }) => present.has(id))
      .map((it) => ({ ...it, signs: it.signs.slice(0, 1), figures: [] })),
    ...(run.view.dark && isShaded ? [lit] : []),
    {
      id: 'dim',
      signs: [span('· ', theme.remembered)],
      name: 'dim ground',
      description: 'Seen earlier, and out of sight now. A thin line is the edge of the map.',
    },
  ];
  return [
    ...section('On the map now', now),
    ...section('Signs', facts.hasMap && [you, ...signs(Object.keys(SIGN_WORDS) as MapSign[])]),
    ...Object.entries(sections).flatMap(([title, entries]) => section(title, entries)),
  ].slice(0, -1);
}
