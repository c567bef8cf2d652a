/**
 * What things and tiles are drawn as. A run carries its content, glyphs and all, and that content
 * must not change. So assets/glyphs.json redraws the ones that were hard to tell apart.
 */
import { readAsset } from '../content/assets';
import { type Content, entry, kindDef } from '../engine/defs/content';
import type { MaterialDef, TileDef } from '../engine/defs/ground';
import type { Hue } from '../engine/defs/hues';
import type { Glyphs } from '../platform/terminal';

interface Redrawn {
  /** The glyph in the content. A pack that gives the kind another keeps its own. */
  was: string;
  glyph: string;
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
  /** By the game's name, then by kind. */
  kinds: Record<string, Record<string, Redrawn>>;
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

export const mapSign = (name: keyof typeof MAP_SIGNS, glyphs: Glyphs): string =>
  MAP_SIGNS[name].charAt(glyphs === 'full' ? 0 : 1);

/** What shares a sign is told apart by one of these beside it. */
const VARIETIES = `'.:,;\`_-=+"`;

let table: GlyphTable | undefined;
const tableOf = (): GlyphTable => (table ??= readAsset<GlyphTable>('glyphs.json'));

/** The one character of a creature, an item or a feature. */
export function signOf(content: Content, kind: string, glyphs: Glyphs = 'ascii'): string {
  const own = kindDef(content, kind)?.glyph ?? '?';
  const redrawn = entry(entry(tableOf().kinds, content.name), kind);
  if (redrawn?.was !== own && redrawn?.glyph !== own) return own;
  return (glyphs === 'full' && redrawn.full) || redrawn.glyph;
}

export const standOf = (content: Content, kind: string): string | undefined =>
  entry(entry(tableOf().kinds, content.name), kind)?.stand;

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

/** Each material, feature and item takes the first pair of characters that nothing else has. */
function pairsOf(content: Content, glyphs: Glyphs): Map<string, string> {
  const taken = new Set(Object.values(content.tiles).map((tile) => pictureOf(tile, glyphs)));
  const pairs = new Map<string, string>();
  function give(kind: string, wanted: string): void {
    const choices = [wanted, ...[...VARIETIES].map((mark) => wanted.charAt(0) + mark)];
    const pair = choices.find((choice) => !taken.has(choice)) ?? wanted;
    taken.add(pair);
    pairs.set(kind, pair);
  }
  // A material fills its square, so that it is not taken for an item.
  for (const [kind, def] of Object.entries(content.materials ?? {}))
    give(kind, pictureOf(fullDrawing(def), glyphs));
  for (const kind of Object.keys({ ...content.features, ...content.items }))
    give(kind, `${signOf(content, kind, glyphs)} `);
  return pairs;
}

const knownPairs = new WeakMap<Content, Partial<Record<Glyphs, Map<string, string>>>>();

/** Both columns of a kind's square. A creature keeps the second for its state. */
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
