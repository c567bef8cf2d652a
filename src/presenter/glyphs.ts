/** What things and tiles are drawn as. assets/glyphs.json adds finer drawings to the content's. */
import { readAsset } from '../content/assets';
import { type Content, entry, kindDef } from '../engine/defs/content';
import type { MaterialDef, TileDef } from '../engine/defs/ground';
import type { Hue } from '../engine/defs/hues';
import type { Glyphs } from '../platform/terminal';

interface FeatureDrawing {
  /** For a terminal that has all of Unicode. */
  full?: string;
  /** What lies under it on a large square. */
  stand?: string;
}

interface Picture {
  glyph?: string;
  ascii?: string;
  /** Two rows of four columns. */
  large?: string[];
}

interface GlyphTable {
  /** By the feature's glyph. */
  features: Record<string, FeatureDrawing>;
  /** By the tile's glyph, or by its name and glyph. */
  tiles: Record<string, Picture>;
}

/** The signs that the map adds to things and ground: with all of Unicode, and in ASCII. */
export const MAP_SIGNS = {
  marked: '!!',
  safe: '✓`',
  deadly: '†+',
  idle: 'zz',
  alight: '▲^',
  lastSeen: '??',
} as const;

export type MapSign = keyof typeof MAP_SIGNS;

export const isMapSign = (name: string): name is MapSign => Object.hasOwn(MAP_SIGNS, name);

export const mapSign = (name: MapSign, glyphs: Glyphs): string =>
  MAP_SIGNS[name].charAt(glyphs === 'full' ? 0 : 1);

/** Materials that share a glyph are told apart by one of these in the second column. */
const VARIETIES = `'.:,;_-="`;

let table: GlyphTable | undefined;
const tableOf = (): GlyphTable => (table ??= readAsset<GlyphTable>('glyphs.json'));

function drawingOf(content: Content, kind: string): FeatureDrawing | undefined {
  const feature = entry(content.features, kind);
  return feature && entry(tableOf().features, feature.glyph);
}

/** The one character of a creature, an item or a feature. Things of one sort share theirs. */
export function signOf(content: Content, kind: string, glyphs: Glyphs = 'ascii'): string {
  const full = glyphs === 'full' ? drawingOf(content, kind)?.full : undefined;
  return full ?? kindDef(content, kind)?.glyph ?? '?';
}

export const standOf = (content: Content, kind: string): string | undefined =>
  drawingOf(content, kind)?.stand;

function redrawnTile({ name, glyph }: Pick<TileDef, 'name' | 'glyph'>): Picture {
  const { tiles } = tableOf();
  return entry(tiles, `${name} ${glyph}`) ?? entry(tiles, glyph) ?? {};
}

type Drawing = Pick<TileDef, 'name' | 'glyph' | 'ascii'>;

/** A tile's two characters. */
export function pictureOf(tile: Drawing, glyphs: Glyphs): string {
  const { glyph = tile.glyph, ascii = tile.ascii } = redrawnTile(tile);
  return (glyphs === 'full' ? glyph : ascii).padEnd(2);
}

/** A tile's two rows of four. Without a drawing of its own, a pattern repeats. */
export function largePictureOf(tile: Drawing, glyphs: Glyphs): string[] {
  const small = pictureOf(tile, glyphs);
  const isPattern = !tile.glyph.endsWith(' ');
  const plain = isPattern ? [small + small, small + small] : [` ${small} `, '    '];
  return (glyphs === 'full' && redrawnTile(tile).large) || plain;
}

function fullDrawing({ name, glyph, flame, veils, douses }: MaterialDef): Drawing {
  const full = flame ? '▲▲' : veils ? '▒░' : douses ? '≈ ' : glyph + glyph;
  return { name, glyph: full, ascii: glyph + (flame ? '*' : glyph) };
}

/** Each material fills its square with the first pair of characters that no other ground has. */
function pairsOf(content: Content, glyphs: Glyphs): Map<string, string> {
  const taken = new Set(Object.values(content.tiles).map((tile) => pictureOf(tile, glyphs)));
  const pairs = new Map<string, string>();
  for (const [kind, def] of Object.entries(content.materials ?? {})) {
    const wanted = pictureOf(fullDrawing(def), glyphs);
    const choices = [wanted, ...[...VARIETIES].map((mark) => wanted.charAt(0) + mark)];
    const pair = choices.find((choice) => !taken.has(choice)) ?? wanted;
    taken.add(pair);
    pairs.set(kind, pair);
  }
  return pairs;
}

const knownPairs = new WeakMap<Content, Partial<Record<Glyphs, Map<string, string>>>>();

/** Both columns of a kind's square. All but materials leave the second free for a state or a warning. */
export function pairOf(content: Content, kind: string, glyphs: Glyphs): string {
  let known = knownPairs.get(content);
  if (!known) knownPairs.set(content, (known = {}));
  known[glyphs] ??= pairsOf(content, glyphs);
  return known[glyphs].get(kind) ?? `${signOf(content, kind, glyphs)} `;
}

/** An elite takes the hue of its first trait. */
export function hueOf(
  content: Content,
  { kind, elite }: { kind: string; elite?: readonly string[] },
): Hue | undefined {
  return entry(content.perks, elite?.[0] ?? '')?.elite?.hue ?? kindDef(content, kind)?.hue;
}
