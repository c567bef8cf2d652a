/** Paints the squares themselves: tiles and materials, in the light that falls on them. */
import { required } from '../../../core/required';
import { type Content, entry } from '../../../engine/defs/content';
import type { MaterialDef, TileDef } from '../../../engine/defs/ground';
import type { Scene } from '../../kit/rows';
import type { Viewport } from './viewport';
import type { Canvas } from '../../kit/terminal/canvas';
import { toCells } from '../../kit/terminal/cells';
import { INVERSE, over, type Style } from '../../kit/terminal/style';
import type { Light, Surface } from '../../kit/theme/palette';
import type { Theme } from '../../kit/theme/theme';
import { largePictureOf, pairOf, pictureOf } from '../../../presenter/glyphs';
import type { Glyphs } from '../../../platform/terminal';

/** A square as it goes on the screen: a character and a style for each cell, row by row. */
interface Stamp {
  characters: string[];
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
  if (tile.blocksWalking) return 'molten';
  return tile.glyph.endsWith(' ') && !tile.glyph.startsWith("'") ? 'ground' : 'cover';
}

function surfaceOfMaterial({ flame, douses, volatile, slippery }: MaterialDef): Surface {
  return flame ? 'flame' : douses || volatile || slippery ? 'pool' : 'cover';
}

/** Mixing colours is slow, so each tile is worked out once in each light. */
class Stamps {
  private readonly known = new Map<TileDef | string, Map<Light, Stamp>>();

  constructor(
    readonly content: Content,
    readonly theme: Theme,
    readonly glyphs: Glyphs,
    readonly isLarge: boolean,
  ) {}

  /** For a tile, or a material by its kind. */
  of(what: TileDef | string, light: Light): Stamp {
    let byLight = this.known.get(what);
    if (!byLight) this.known.set(what, (byLight = new Map()));
    let stamp = byLight.get(light);
    if (!stamp) {
      stamp = typeof what === 'string' ? this.material(what, light) : this.tile(what, light);
      byLight.set(light, stamp);
    }
    return stamp;
  }

  private tile(tile: TileDef, light: Light): Stamp {
    const { glyphs } = this;
    const picture = this.isLarge ? largePictureOf(tile, glyphs).join('') : pictureOf(tile, glyphs);
    const stamp = this.stamp(picture, surfaceOf(tile), tile.hue, light);
    if (!tile.filled || glyphs !== 'full') return stamp;
    const ink = stamp.styles[picture.search(/\S/)] as Style;
    return { ...stamp, styles: stamp.styles.map(() => ink | INVERSE) };
  }

  private material(kind: string, light: Light): Stamp {
    const def = required(entry(this.content.materials, kind), `material ${kind}`);
    const pair = pairOf(this.content, kind, this.glyphs);
    const swapped = pair.charAt(1) + pair.charAt(0);
    const picture = this.isLarge ? pair + pair + swapped + swapped : pair;
    return this.stamp(picture, surfaceOfMaterial(def), def.hue, light);
  }

  private stamp(picture: string, surface: Surface, hue: string, light: Light): Stamp {
    const { style, fill } = this.theme.palette.paint(surface, hue, light, this.glyphs !== 'ascii');
    const size = this.isLarge ? 8 : 2;
    const characters = [...toCells(fill?.repeat(size) ?? picture).padEnd(size)];
    // A blank keeps one ink whatever the light, so that a step sends fewer cells.
    const blank = over(this.theme.text, style);
    return {
      characters,
      styles: characters.map((character) => (character === ' ' ? blank : style)),
    };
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
  const isSame =
    stamps?.content === content && stamps.theme === theme && stamps.glyphs === canvas.glyphs;
  if (!isSame || stamps?.isLarge !== isLarge)
    stamps = new Stamps(content, theme, canvas.glyphs, isLarge);
  const painted = new Uint8Array(columns * rows);

  function paint(index: number, { characters, styles }: Stamp): void {
    const left = rect.x + (index % columns) * square.width;
    const top = rect.y + Math.floor(index / columns) * square.height;
    for (let row = 0; row < square.height; row++) {
      const line = canvas.lines[top + row];
      if (!line) continue;
      line.dirty = true;
      for (let column = 0, at = row * square.width; column < square.width; column++, at++) {
        const cell = line[left + column];
        if (!cell) continue;
        cell[0] = styles[at] as Style;
        cell[1] = characters[at] as string;
      }
    }
    painted[index] = 1;
  }

  for (let y = first.y, index = 0; y < first.y + rows; y++) {
    for (let x = first.x; x < first.x + columns; x++, index++) {
      const tile = painted[index] ? undefined : map.tile(x, y);
      if (!tile) continue;
      const house = tile.blocksSight ? map.house(x, y) : undefined;
      if (!house?.length) {
        const material = content.materials && map.material(x, y);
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
