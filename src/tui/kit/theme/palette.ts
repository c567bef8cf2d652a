/** The colours of the map: what each kind of surface looks like in each light. */
import {
  type Colour,
  contrast,
  exactColour,
  mix,
  paletteColour,
  type Rgb,
  rgbOf,
} from '../terminal/colour';
import {
  backgroundOf,
  BOLD,
  foregroundOf,
  INVERSE,
  makeStyle,
  over,
  type Style,
  UNDERLINE,
} from '../terminal/style';

/** A light's `level` is 1 at its source, and 0 at its edge. */
export type Light = 'remembered' | 'day' | { level: number; rgb: Rgb };

/** `cover` lies on the ground, an `object` or a solid `block` stands on it, and `flame` and what is `molten` need no light. */
export type Surface =
  'ground' | 'cover' | 'pool' | 'flame' | 'molten' | 'object' | 'block' | 'wall' | 'void';

export interface Paint {
  style: Style;
  /** One character to fill the square with, in place of its picture. */
  fill?: string;
}

export interface Palette {
  /** How many levels of light it tells apart, above 0. Each costs bytes on every step. */
  levels: number;
  /** Whether two lights mix where they meet. Otherwise the stronger one wins. */
  blends: boolean;
  /** The colour of the light that something of this hue gives. */
  glow(hue: string): Rgb;
  /** `hasShades` says whether the terminal can show ░ and ▒. */
  paint(surface: Surface, hue: string, light: Light, hasShades: boolean): Paint;
  /** A thing in this style, on a square that was painted in that one. */
  thing(style: Style, ground: Style): Style;
}

export interface PaletteColours {
  /** What is remembered takes on this colour. */
  shade: number;
  /** The ground in sunlight. */
  day: Rgb;
  /** How much of a light's colour the ground takes, at the source. */
  strength: number;
  /** The light that a thing of some hue gives, where that is not the hue itself. */
  lights: Partial<Record<string, number>>;
}

export interface BaseStyles extends Record<'text' | 'bright' | 'remembered' | 'daylight', Style> {
  /** A colour as the game's data names it. An unknown name is drawn as text. */
  hue(name: string): Style;
  /** Ground in torchlight, from 0 at the flame to 1 at the edge. Put things on it with `over`. */
  torch(distance: number): Style;
}

/** The least contrast of a thing, of scenery and of the marks on bare ground. */
const LEAST_CONTRAST = { thing: 4.5, scenery: 2.2, ground: 1.6 };

/** For sixteen colours or none: light changes the foreground, and never the background. */
export function flatPalette(styles: BaseStyles): Palette {
  const hasColour = styles.torch(0) !== styles.torch(1);
  return {
    levels: 3,
    blends: false,
    glow: () => [0, 0, 0],
    thing: over,
    paint(surface, hue, light, hasShades) {
      const fill = (character: string): string | undefined => (hasShades ? character : undefined);
      if (light === 'remembered')
        return {
          style: styles.remembered,
          fill: surface === 'wall' ? fill(hasColour ? '▒' : '░') : undefined,
        };
      if (surface === 'wall') return { style: styles.hue(hue), fill: fill('▒') };
      if (surface === 'flame' && hasColour) return { style: styles.hue('red') | INVERSE };
      if (surface !== 'ground') return { style: styles.hue(hue) };
      if (light === 'day') return { style: hue === 'grey' ? styles.daylight : styles.hue(hue) };
      if (hasColour && hasShades && light.level > 0) return { style: styles.torch(1), fill: '░' };
      return { style: styles.torch(1 - light.level) };
    },
  };
}

/** For 256 colours or more. Each colour is the theme's background, mixed with the surface's and the light's. */
export function mixedPalette(
  styles: BaseStyles,
  colours: PaletteColours,
  isExact: boolean,
): Palette {
  const colourOf = isExact ? exactColour : paletteColour;
  const foregroundRgb = (style: Style): Rgb => rgbOf(foregroundOf(style));
  const blank = backgroundOf(styles.text);
  const [background, strongest, shade] = [
    rgbOf(blank),
    foregroundRgb(styles.bright),
    rgbOf(colours.shade),
  ];
  const stone = foregroundRgb(styles.hue('grey'));
  const glow = (hue: string): Rgb => rgbOf(colours.lights[hue] ?? foregroundOf(styles.hue(hue)));
  const overBackground = (rgb: Rgb, share: number): Rgb => mix(background, rgb, share);

  /** Mixes `from` towards `to`, only as far as is needed to pass the test. */
  function mixUntil(from: Rgb, to: Rgb, passes: (shown: Rgb) => boolean): Colour {
    let colour = colourOf(from);
    for (let step = 1; step <= 10 && !passes(rgbOf(colour)); step++)
      colour = colourOf(mix(from, to, step / 10));
    return colour;
  }

  const legible = (ink: Rgb, ground: Colour, least: number): Style =>
    makeStyle(
      mixUntil(ink, strongest, (it) => contrast(it, rgbOf(ground)) >= least),
      ground,
    );

  const solid = (rgb: Rgb): Paint => ({ style: makeStyle(blank, colourOf(rgb)), fill: ' ' });

  /** Tones `ground` down until a creature or item would still be legible on it. */
  function legiblePaint(ink: Rgb, ground: Rgb, least = LEAST_CONTRAST.scenery): Paint {
    const leavesContrast = (it: Rgb): boolean => contrast(it, strongest) >= LEAST_CONTRAST.thing;
    return {
      style: legible(
        ink,
        ground === background ? blank : mixUntil(ground, background, leavesContrast),
        least,
      ),
    };
  }

  function remembered(surface: Surface, own: Rgb): Paint {
    if (surface === 'wall') return solid(overBackground(mix(shade, own, 0.16), 0.34));
    if (surface === 'ground')
      return legiblePaint(overBackground(shade, 0.6), background, LEAST_CONTRAST.ground);
    if (surface === 'block')
      return legiblePaint(overBackground(mix(shade, own, 0.22), 0.42), background, 1);
    // Enough of its own colour stays to tell lava from water.
    const isLiquid = surface === 'pool' || surface === 'molten' || surface === 'flame';
    return legiblePaint(
      overBackground(mix(shade, own, isLiquid ? 0.7 : 0.3), isLiquid ? 0.6 : 0.5),
      background,
    );
  }

  function lit(surface: Surface, own: Rgb, floor: Rgb, light: Rgb, level: number): Paint {
    const tinted = (share: number): Rgb => mix(own, light, share);
    switch (surface) {
      case 'wall':
        return solid(overBackground(mix(tinted(0.55), stone, 0.3), 0.36 + 0.42 * level));
      case 'void':
        return legiblePaint(overBackground(own, 0.35), background);
      case 'ground':
        return legiblePaint(
          overBackground(mix(tinted(0.7), stone, 0.2), level < 0.45 ? 0.42 : 0.51),
          floor,
          LEAST_CONTRAST.ground,
        );
      case 'cover':
        return legiblePaint(mix(floor, tinted(0.15), 0.62), floor);
      case 'pool':
        return legiblePaint(
          overBackground(tinted(0.1), 0.6 + 0.25 * level),
          mix(floor, own, 0.16 + 0.12 * level),
        );
      case 'molten':
        return legiblePaint(
          mix(own, glow('yellow'), 0.4),
          overBackground(mix(own, [160, 0, 0], 0.6), 0.62),
        );
      case 'flame':
        return legiblePaint(
          mix(own, foregroundRgb(styles.hue('yellow')), 0.7),
          overBackground(mix(own, glow('red'), 0.6), 0.8),
        );
      case 'object':
        return legiblePaint(overBackground(tinted(0.2), 0.7 + 0.3 * level), floor);
      case 'block':
        return legiblePaint(
          overBackground(mix(tinted(0.25), stone, 0.15), 0.52 + 0.3 * level),
          floor,
          LEAST_CONTRAST.ground,
        );
    }
  }

  const things = new Map<number, Style>();
  return {
    levels: isExact ? 10 : 3,
    blends: isExact,
    glow,
    thing(style, ground) {
      const key = over(style, ground);
      let known = things.get(key);
      if (known === undefined) {
        known =
          legible(foregroundRgb(style), backgroundOf(ground), LEAST_CONTRAST.thing) |
          (style & (BOLD | UNDERLINE));
        things.set(key, known);
      }
      return known;
    },
    paint(surface, hue, light, hasShades) {
      const own =
        surface === 'flame' || surface === 'molten' ? glow(hue) : foregroundRgb(styles.hue(hue));
      if (light === 'remembered') return remembered(surface, own);
      if (light === 'day') {
        const day = foregroundRgb(styles.daylight);
        const colour = surface === 'ground' && hue === 'grey' ? day : own;
        return lit(surface, colour, colours.day, mix(colour, stone, 0.25), 0.7);
      }
      const { rgb, level } = light;
      const floor = overBackground(
        mix(rgb, stone, 0.3 - 0.18 * level),
        0.08 + colours.strength * level,
      );
      if (isExact) return lit(surface, own, floor, rgb, level);
      // The 256 have no dark, warm colours. A quarter shade of a bright one passes for them.
      if (surface === 'wall')
        return solid(overBackground(mix(rgb, stone, 0.7 - 0.25 * level), 0.6 + 0.3 * level));
      const dark = overBackground(stone, 0.1 + 0.08 * level);
      const isDarkTheme = contrast(background, [0, 0, 0]) < 2;
      if (isDarkTheme && surface === 'ground' && level > 0 && hasShades) {
        const haze = colourOf(overBackground(rgb, 0.3 + 0.7 * level));
        return { style: makeStyle(haze, colourOf(dark)), fill: '░' };
      }
      return lit(surface, own, isDarkTheme ? dark : floor, rgb, level);
    },
  };
}
