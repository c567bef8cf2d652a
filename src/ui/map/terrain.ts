/** Paints the squares themselves: tiles and materials, in the light that falls on them. */
import { entry } from '../../engine/defs/content';
import type { MaterialDef, TileDef } from '../../engine/defs/ground';
import type { Scene } from '../panes/rows';
import type { Viewport } from '../panes/viewport';
import type { Canvas } from '../terminal/canvas';
import type { Glyphs } from '../terminal/capabilities';
import { INVERSE, over, type Style } from '../terminal/style';
import type { Light, Surface } from '../theme/palette';
import type { Theme } from '../theme/theme';
import { type Drawing, largePictureOf, pictureOf } from './glyphs';

/** A square as it goes on the screen: a character and a style for each cell, row by row. */
interface Stamp {
  text: string;
  styles: Style[];
}

const MASONRY = /^[▓▒╬]+$/;
const BLOCKS = /[▀-▟]/;

export function surfaceOf(tile: TileDef): Surface {
  if (tile.blocksSight && MASONRY.test(tile.glyph)) return 'wall';
  if (tile.blocksSight)
    return tile.filled || BLOCKS.test(pictureOf(tile, 'full')) ? 'block' : 'object';
  if (tile.water) return 'pool';
  if (tile.swallows && !tile.glow) return 'void';
  if (tile.blocksWalking) return 'glows';
  return tile.glyph.endsWith(' ') && !tile.glyph.startsWith("'") ? 'ground' : 'cover';
}

interface Look {
  surface: Surface;
  drawing: Drawing;
}

/** A material's sign fills its square, so that it is not taken for an item. */
function lookOfMaterial({ name, glyph, flame, douses, veils, volatile }: MaterialDef): Look {
  const ascii = douses ? `${glyph} ` : glyph + glyph;
  const full = flame ? '▲▲' : veils ? '▒▒' : ascii;
  const surface = flame ? 'glows' : douses || volatile ? 'pool' : 'cover';
  return { surface, drawing: { name, glyph: full, ascii } };
}

export const lookOf = (def: TileDef | MaterialDef): Look =>
  'ascii' in def ? { surface: surfaceOf(def), drawing: def } : lookOfMaterial(def);

/** Mixing colours is slow, so each tile is worked out once in each light. */
class Stamps {
  private readonly known = new WeakMap<TileDef | MaterialDef, Map<Light, Stamp>>();

  constructor(
    readonly theme: Theme,
    readonly glyphs: Glyphs,
    readonly isLarge: boolean,
  ) {}

  of(tile: TileDef | MaterialDef, light: Light): Stamp {
    let byLight = this.known.get(tile);
    if (!byLight) this.known.set(tile, (byLight = new Map()));
    let stamp = byLight.get(light);
    if (!stamp) byLight.set(light, (stamp = this.make(tile, light)));
    return stamp;
  }

  private make(tile: TileDef | MaterialDef, light: Light): Stamp {
    const { theme, glyphs } = this;
    const { surface, drawing } = lookOf(tile);
    const { style, fill } = theme.palette.paint(surface, tile.hue, light, glyphs !== 'ascii');
    const isPattern = surface !== 'ground' && (surface === 'pool' || !drawing.glyph.endsWith(' '));
    const picture = this.isLarge
      ? largePictureOf(drawing, glyphs, isPattern).join('')
      : pictureOf(drawing, glyphs);
    const text = fill?.repeat(picture.length) ?? picture;
    if ('filled' in tile && tile.filled && glyphs === 'full')
      return { text, styles: [...text].map(() => style | INVERSE) };
    // A blank keeps one ink whatever the light, so that a step sends fewer cells.
    const blank = over(theme.text, style);
    return { text, styles: [...text].map((character) => (character === ' ' ? blank : style)) };
  }
}

let stamps: Stamps | undefined;

const rank = (light: Light): number =>
  light === 'remembered' ? -1 : light === 'day' ? 1 : light.level;

export function drawTerrain(
  canvas: Canvas,
  { run: { map, content }, theme }: Scene,
  viewport: Viewport,
  lightAt: (x: number, y: number) => Light,
): void {
  const { first, rect, columns, rows, square } = viewport;
  const isLarge = square.height > 1;
  if (stamps?.theme !== theme || stamps.glyphs !== canvas.glyphs || stamps.isLarge !== isLarge)
    stamps = new Stamps(theme, canvas.glyphs, isLarge);
  const painted = new Uint8Array(columns * rows);

  function paint(index: number, { text, styles }: Stamp): void {
    const left = rect.x + (index % columns) * square.width;
    const top = rect.y + Math.floor(index / columns) * square.height;
    for (let at = 0; at < text.length; at++) {
      const [x, y] = [left + (at % square.width), top + (at < square.width ? 0 : 1)];
      canvas.put(x, y, text.charAt(at), styles[at] as Style);
    }
    painted[index] = 1;
  }

  for (let y = first.y, index = 0; y < first.y + rows; y++) {
    for (let x = first.x; x < first.x + columns; x++, index++) {
      const tile = painted[index] ? undefined : map.tile(x, y);
      if (!tile) continue;
      const house = [] as { x: number; y: number; tile: TileDef }[];
      if (house.length === 0) {
        const material = content.materials && entry(content.materials, map.material(x, y) ?? '');
        paint(index, stamps.of(material ?? tile, lightAt(x, y)));
        continue;
      }
      // A house is drawn whole, in the best light that falls on any of it.
      const light = house
        .map((part) => lightAt(part.x, part.y))
        .reduce((best, other) => (rank(other) > rank(best) ? other : best));
      for (const part of house) {
        const at = viewport.indexOf(part.x, part.y);
        if (at >= 0) paint(at, stamps.of(part.tile, light));
      }
    }
  }
}
