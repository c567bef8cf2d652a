import { readAsset } from '../../../content/assets';
import { mapValues } from '../../../core/plain-data';
import { type Capabilities, type Glyphs, TRUE_COLOUR } from '../../../platform/terminal';
import { type Settings, THEME_NAMES } from '../../../storage';
import {
  backgroundOf,
  BOLD,
  DEFAULT_COLOUR,
  foregroundOf,
  INVERSE,
  makeStyle,
  type Style,
  UNDERLINE,
} from '../terminal/style';
import {
  type BaseStyles,
  flatPalette,
  mixedPalette,
  type Palette,
  type PaletteColours,
} from './palette';

export type ThemeName = (typeof THEME_NAMES)[number];

export type Role =
  | 'text'
  | 'bright'
  | 'dim'
  | 'border'
  | 'title'
  | 'accent'
  | 'good'
  | 'bad'
  | 'warning'
  | 'info'
  | 'selection'
  | 'player'
  /** Squares seen earlier and now out of sight. */
  | 'remembered'
  /** Things on those squares. */
  | 'recalled'
  /** Open ground in sight by day. */
  | 'daylight';

/** Marks laid over a square: under threat, safe, covered by an attack, under the cursor, just hit. */
export type Tint = 'threat' | 'safe' | 'target' | 'cursor' | 'flash';

/** Every role is a style: `canvas.text(x, y, 'Gold', theme.accent)`. */
export interface Theme extends Record<Role, Style>, BaseStyles {
  name: ThemeName;
  label: string;
  tint(style: Style, tint: Tint): Style;
  palette: Palette;
  glyphs: Glyphs;
  /** Whether the map has large squares where there is room. */
  largeSquares: boolean;
}

/** A style is written "214", "16 on 214" or "on 52 underline", in palette numbers. */
interface ThemeData {
  label: string;
  background?: number;
  roles: Record<Role, string>;
  tints: Record<Tint, string>;
  torch: string[];
  hues: Record<string, string>;
  /** Without it, the map's colours are not mixed. */
  map?: PaletteColours;
}

const ATTRIBUTES = { bold: BOLD, underline: UNDERLINE, inverse: INVERSE };

/** Returns a function that changes only what the description names. */
function parseStyle(description: string): (base: Style) => Style {
  const foreground = /^\d+/.exec(description)?.[0];
  const background = /on (\d+)/.exec(description)?.[1];
  const attributes = Object.entries(ATTRIBUTES)
    .filter(([word]) => description.includes(word))
    .reduce((all, [, bit]) => all | bit, 0);
  return (base) =>
    makeStyle(Number(foreground ?? foregroundOf(base)), Number(background ?? backgroundOf(base))) |
    (base & (BOLD | UNDERLINE | INVERSE)) |
    attributes;
}

export function loadTheme(
  name: ThemeName,
  {
    colours = 256,
    glyphs = 'full',
    largeSquares = true,
  }: Partial<Capabilities & Pick<Theme, 'largeSquares'>> = {},
): Theme {
  const id = name === 'light' && colours === 16 ? 'basic-light' : name;
  const data = readAsset<Record<typeof id, ThemeData>>('themes.json')[id];
  // A theme paints its own background, so that it can be read whatever the terminal's is.
  const blank = makeStyle(DEFAULT_COLOUR, data.background ?? DEFAULT_COLOUR);
  const style = (description: string): Style => parseStyle(description)(blank);
  const roles = mapValues(data.roles, style);
  const tints = mapValues(data.tints, parseStyle);
  const hues = new Map(Object.entries(mapValues(data.hues, style)));
  const torch = data.torch.map(style);
  const styles: Omit<Theme, 'palette'> = {
    ...roles,
    glyphs,
    largeSquares,
    name,
    label: data.label,
    hue: (hue) => hues.get(hue) ?? roles.text,
    torch: (distance) =>
      torch[Math.round(Math.min(1, Math.max(0, distance)) * (torch.length - 1))] ?? roles.text,
    tint: (base, tint) => tints[tint](base),
  };
  const palette = data.map
    ? mixedPalette(styles, data.map, colours === TRUE_COLOUR)
    : flatPalette(styles);
  return { ...styles, palette };
}

/** The themes that a terminal can show. The first stands in for those that it cannot. */
export function themesFor({ colours }: Capabilities): readonly [ThemeName, ...ThemeName[]] {
  return colours === 0 ? ['mono'] : colours === 16 ? ['basic', 'light', 'mono'] : THEME_NAMES;
}

/** The player's choice, as far as the terminal can show it. */
export function chooseTheme(setting: Settings['theme'], terminal: Capabilities): ThemeName {
  const usual = terminal.prefersNoColour ? 'mono' : terminal.lightBackground ? 'light' : 'dark';
  const wanted = setting === 'auto' ? usual : setting;
  const shown = themesFor(terminal);
  return shown.includes(wanted) ? wanted : shown[0];
}
