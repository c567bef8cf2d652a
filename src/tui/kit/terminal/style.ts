import { type Colour, DEFAULT_COLOUR } from './colour';

export { DEFAULT_COLOUR };

/**
 * Colours and attributes packed as blessed stores them. Take styles from the theme. An exact colour
 * needs four more bits, which lie above blessed's: `frameOf` writes their codes.
 */
export type Style = number;

export const BOLD = 1 << 18;
export const UNDERLINE = 2 << 18;
export const INVERSE = 8 << 18;

export const makeStyle = (foreground: Colour, background: Colour): Style =>
  ((foreground >> 9) << 27) |
  ((background >> 9) << 23) |
  ((foreground & 0x1ff) << 9) |
  (background & 0x1ff);

export const PLAIN: Style = makeStyle(DEFAULT_COLOUR, DEFAULT_COLOUR);

/** The bits that hold the background. */
export const BACKGROUND = makeStyle(0, 0x1fff);

export const foregroundOf = (style: Style): Colour => ((style >> 27) << 9) | ((style >> 9) & 0x1ff);
export const backgroundOf = (style: Style): Colour => ((style >> 14) & 0x1e00) | (style & 0x1ff);

export const bold = (style: Style): Style => style | BOLD;

/** `style` on the background of `ground`: a creature standing on a torchlit square. */
export const over = (style: Style, ground: Style): Style =>
  (style & ~BACKGROUND) | (ground & BACKGROUND);
