/**
 * What things and tiles are drawn as. A run carries its content, glyphs and all, and that content
 * must not change. So assets/glyphs.json redraws the ones that were hard to tell apart.
 */
import { readAsset } from '../../content/assets';
import { type Content, entry, kindDef } from '../../engine/defs/content';
import type { TileDef } from '../../engine/defs/ground';
import type { Glyphs } from '../terminal/capabilities';

interface Redrawn {
  /** The glyph in the content. A pack that gives the kind another keeps its own. */
  was: string;
  glyph: string;
  /** For a terminal that has all of Unicode. */
  full?: string;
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

/** Items and features that share a sign are told apart by a second, in the order of the content. */
const VARIETIES = ['', ...`'.:",;\`_-=+`];

let table: GlyphTable | undefined;
const tableOf = (): GlyphTable => (table ??= readAsset<GlyphTable>('glyphs.json'));

/** The one character of a creature, an item or a feature. */
export function signOf(content: Content, kind: string, glyphs: Glyphs = 'ascii'): string {
  const own = kindDef(content, kind)?.glyph ?? '?';
  const redrawn = entry(entry(tableOf().kinds, content.name), kind);
  if (redrawn?.was !== own && redrawn?.glyph !== own) return own;
  return (glyphs === 'full' && redrawn.full) || redrawn.glyph;
}

const varieties = new WeakMap<Content, Partial<Record<Glyphs, Map<string, string>>>>();

/** What goes in the second column of its square. A creature keeps that for its state. */
export function varietyOf(content: Content, kind: string, glyphs: Glyphs): string {
  let known = varieties.get(content)?.[glyphs];
  if (!known) {
    varieties.set(content, { [glyphs]: (known = new Map()) });
    const counts = new Map<string, number>();
    for (const other of Object.keys({ ...content.features, ...content.items })) {
      const sign = signOf(content, other, glyphs);
      const count = counts.get(sign) ?? 0;
      counts.set(sign, count + 1);
      known.set(other, VARIETIES[count % VARIETIES.length] as string);
    }
  }
  return known.get(kind) ?? '';
}

function redrawnTile({ name, glyph }: Pick<TileDef, 'name' | 'glyph'>): Picture {
  const { tiles } = tableOf();
  return entry(tiles, `${name} ${glyph}`) ?? entry(tiles, glyph) ?? {};
}

export type Drawing = Pick<TileDef, 'name' | 'glyph' | 'ascii'>;

/** A tile's two characters. */
export function pictureOf(tile: Drawing, glyphs: Glyphs): string {
  const { glyph = tile.glyph, ascii = tile.ascii } = redrawnTile(tile);
  return (glyphs === 'full' ? glyph : ascii).padEnd(2);
}

/** A tile's two rows of four. Without a drawing of its own, a pattern repeats. */
export function largePictureOf(tile: Drawing, glyphs: Glyphs, isPattern: boolean): string[] {
  const small = pictureOf(tile, glyphs);
  const plain = isPattern ? [small + small, small + small] : [` ${small} `, '    '];
  return (glyphs === 'full' && redrawnTile(tile).large) || plain;
}
