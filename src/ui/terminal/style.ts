/** Colours and attributes packed as blessed stores them. Take styles from the theme. */
export type Style = number;

/** The terminal's own colour, as opposed to an index into its palette. */
export const DEFAULT_COLOUR = 0x1ff;

export const BOLD = 1 << 18;
export const UNDERLINE = 2 << 18;
export const INVERSE = 8 << 18;

export const makeStyle = (foreground: number, background: number): Style =>
  (foreground << 9) | background;

export const PLAIN: Style = makeStyle(DEFAULT_COLOUR, DEFAULT_COLOUR);

export const foregroundOf = (style: Style): number => (style >> 9) & 0x1ff;
export const backgroundOf = (style: Style): number => style & 0x1ff;

export const bold = (style: Style): Style => style | BOLD;

/** `style` on the background of `ground`: a creature standing on a torchlit square. */
export const over = (style: Style, ground: Style): Style => (style & ~0x1ff) | backgroundOf(ground);
