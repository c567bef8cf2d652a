/** A number in the terminal's palette (0 to 255), the terminal's own colour, or an exact one. */
export type Colour = number;

export type Rgb = readonly [red: number, green: number, blue: number];

export const DEFAULT_COLOUR: Colour = 0x1ff;

/** A style has thirteen bits for each colour, so exact ones are numbered as they are first used. */
const FIRST_EXACT = 0x200;
const COLOUR_LIMIT = 0x2000;

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

function paletteRgb(index: number): Rgb {
  const channels = (level: (channel: number) => number): Rgb => [level(0), level(1), level(2)];
  // The first sixteen vary by terminal. These are the Linux console's.
  if (index === 3) return [170, 85, 0];
  if (index < 16) return channels((at) => ((index >> at) & 1) * 170 + (index & 8 ? 85 : 0));
  if (index >= 232) return channels(() => 8 + 10 * (index - 232));
  return channels((at) => CUBE_LEVELS[Math.floor((index - 16) / 6 ** (2 - at)) % 6] as number);
}

const colourTable: Rgb[] = Array.from({ length: FIRST_EXACT }, (_, index) =>
  paletteRgb(index & 0xff),
);
const exactColours = new Map<number, Colour>();

export const rgbOf = (colour: Colour): Rgb => colourTable[colour] as Rgb;

export const isExact = (colour: Colour): boolean => colour >= FIRST_EXACT;

const packed = ([red, green, blue]: Rgb): number => (red << 16) | (green << 8) | blue;

function nearest([red, green, blue]: Rgb, from: Colour, before: Colour): Colour {
  let [best, least] = [from, Infinity];
  for (let colour = from; colour < before; colour++) {
    const [r, g, b] = rgbOf(colour);
    const distance = 3 * (r - red) ** 2 + 4 * (g - green) ** 2 + 2 * (b - blue) ** 2;
    if (distance < least) [best, least] = [colour, distance];
  }
  return best;
}

/** A 24-bit colour, from whole numbers. Once all numbers are taken, the nearest one in use. */
export function exactColour(rgb: Rgb): Colour {
  const key = packed(rgb);
  let colour = exactColours.get(key);
  if (colour !== undefined) return colour;
  // blessed reads only the low nine bits, and would take this number for the default colour.
  if ((colourTable.length & DEFAULT_COLOUR) === DEFAULT_COLOUR)
    colourTable.push(colourTable.at(-1) as Rgb);
  const isFull = colourTable.length >= COLOUR_LIMIT;
  colour = isFull ? nearest(rgb, FIRST_EXACT, COLOUR_LIMIT) : colourTable.push(rgb) - 1;
  exactColours.set(key, colour);
  return colour;
}

const paletteColours = new Map<number, Colour>();

/** The nearest of the 240 colours on which terminals agree. */
export function paletteColour(rgb: Rgb): Colour {
  const key = packed(rgb);
  let colour = paletteColours.get(key);
  if (colour === undefined) paletteColours.set(key, (colour = nearest(rgb, 16, 256)));
  return colour;
}

/** `from`, taken `share` of the way to `to`. */
export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  const channel = (at: 0 | 1 | 2): number => Math.round(from[at] + (to[at] - from[at]) * share);
  return [channel(0), channel(1), channel(2)];
}

function luminance([red, green, blue]: Rgb): number {
  const linear = (level: number): number =>
    level <= 10 ? level / 3294 : ((level / 255 + 0.055) / 1.055) ** 2.4;
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

/** The WCAG ratio: 1 for the same colour, and 21 for black and white. */
export function contrast(a: Rgb, b: Rgb): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}
