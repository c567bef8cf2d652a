import { HUES } from '../../src/engine/defs/hues';
import { THEME_NAMES } from '../../src/storage/settings-schema';
import { detectCapabilities } from '../../src/ui/terminal/capabilities';
import { backgroundOf, DEFAULT_COLOUR, foregroundOf, over } from '../../src/ui/terminal/style';
import { chooseTheme, loadTheme, type Theme } from '../../src/ui/theme/theme';

function rgb(index: number): number[] {
  // The first sixteen are those of the Linux console.
  if (index === 3) return [170, 85, 0];
  if (index < 16) return [1, 2, 4].map((bit) => (index & bit ? 170 : 0) + (index & 8 ? 85 : 0));
  if (index >= 232) return Array(3).fill(8 + 10 * (index - 232));
  return [36, 6, 1].map(
    (unit) => [0, 95, 135, 175, 215, 255][Math.floor((index - 16) / unit) % 6]!,
  );
}

function luminance(index: number) {
  const linear = rgb(index).map((c) => (c <= 10 ? c / 3294 : ((c / 255 + 0.055) / 1.055) ** 2.4));
  return 0.2126 * linear[0]! + 0.7152 * linear[1]! + 0.0722 * linear[2]!;
}

/** The WCAG contrast ratio, taking the terminal's own colours to be grey on black. */
function contrast(style: number) {
  const ink = luminance(foregroundOf(style) === DEFAULT_COLOUR ? 7 : foregroundOf(style));
  const paper = luminance(backgroundOf(style) === DEFAULT_COLOUR ? 0 : backgroundOf(style));
  return (Math.max(ink, paper) + 0.05) / (Math.min(ink, paper) + 0.05);
}

const TEXT = [
  'text',
  'bright',
  'dim',
  'title',
  'accent',
  'good',
  'bad',
  'warning',
  'info',
  'selection',
  'player',
] as const;
const TINTS = ['threat', 'target', 'cursor', 'flash'] as const;
const grounds = (theme: Theme) => [0, 0.33, 0.66, 1].map(theme.torch).concat(theme.daylight);
const below = (least: number, styles: (readonly [string, number])[]) =>
  styles.filter(([, style]) => contrast(style) < least).map(([name]) => name);

describe.each(THEME_NAMES)('the %s theme', (name) => {
  const theme = loadTheme(name);

  test('text has a contrast of at least 4.5', () => {
    expect(
      below(
        4.5,
        TEXT.map((role) => [role, theme[role]]),
      ),
    ).toEqual([]);
  });

  test('things on the map have at least 3, on any ground and under any tint', () => {
    const things = HUES.flatMap((hue) => [
      ...grounds(theme).map(
        (ground, step) => [`${hue} ${step}`, over(theme.hue(hue), ground)] as const,
      ),
      ...TINTS.map((tint) => [`${hue} ${tint}`, theme.tint(theme.hue(hue), tint)] as const),
    ]);
    expect(below(3, things)).toEqual([]);
  });

  test('ground and borders have at least 2.5', () => {
    const faint = [...grounds(theme), theme.remembered, theme.border];
    expect(
      below(
        2.5,
        faint.map((style, index) => [`${index}`, style]),
      ),
    ).toEqual([]);
  });

  test('lit, remembered, selected and tinted all look different', () => {
    expect(grounds(theme)).not.toContain(theme.remembered);
    expect(theme.selection).not.toBe(theme.text);
    for (const tint of TINTS) expect(theme.tint(theme.torch(0), tint)).not.toBe(theme.torch(0));
  });
});

test('good and bad differ in blue, which red-green colour blindness leaves alone', () => {
  const theme = loadTheme('colour-blind');
  const blue = (style: number) => rgb(foregroundOf(style))[2]!;
  expect(blue(theme.good) - blue(theme.bad)).toBeGreaterThan(150);
});

test.each([
  [{ TERM: 'tmux-256color' }, 'auto', 'dark'],
  [{ TERM: 'xterm-kitty', COLORFGBG: '0;15' }, 'auto', 'light'],
  [{ TERM: 'alacritty', NO_COLOR: '' }, 'colour-blind', 'colour-blind'],
  [{ TERM: 'alacritty', NO_COLOR: '1' }, 'light', 'mono'],
  [{ TERM: 'linux' }, 'dark', 'basic'],
  [{ TERM: 'screen.linux' }, 'dark', 'basic'],
  [{ TERM: 'rxvt' }, 'dark', 'basic'],
  [{ TERM: 'Eterm' }, 'dark', 'basic'],
  [{ TERM: 'rxvt-unicode-256color' }, 'auto', 'dark'],
  [{ TERM: 'vt100' }, 'auto', 'mono'],
] as const)('%j with the setting %s gets %s', (env, setting, theme) => {
  expect(chooseTheme(setting, detectCapabilities(env))).toBe(theme);
});

test.each([
  [{ LANG: 'en_GB.utf8' }, 'full'],
  [{ LANG: 'en_GB.UTF-8', LC_ALL: 'C' }, 'ascii'],
  [{ LANG: 'C.UTF-8', TERM: 'linux' }, 'console'],
  [{ LANG: 'C.UTF-8', TERM: 'screen.linux' }, 'console'],
  [{}, 'ascii'],
])('%j draws %s glyphs', (env, glyphs) => {
  expect(detectCapabilities(env, 'linux').glyphs).toBe(glyphs);
});
