import { HUES } from '../../../src/engine/defs/hues';
import { THEME_NAMES } from '../../../src/storage/settings/schema';
import { detectCapabilities } from '../../../src/platform/node/capabilities';
import { TRUE_COLOUR } from '../../../src/platform/terminal';
import { contrast as ratio, rgbOf as rgb } from '../../../src/tui/kit/terminal/colour';
import {
  backgroundOf,
  DEFAULT_COLOUR,
  foregroundOf,
  over,
} from '../../../src/tui/kit/terminal/style';
import { chooseTheme, loadTheme, type Theme } from '../../../src/tui/kit/theme/theme';

/** The terminal's own colours are taken to be grey on black. */
const shown = (colour: number, otherwise: number) =>
  rgb(colour === DEFAULT_COLOUR ? otherwise : colour);
const contrast = (style: number) =>
  ratio(shown(foregroundOf(style), 7), shown(backgroundOf(style), 0));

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

describe.each([...THEME_NAMES.map((name) => [name, 256]), ['light', 16]])(
  'the %s theme in %i colours',
  (name, colours) => {
    const theme = loadTheme(name, { colours });

    test("it sets both colours or neither, so the terminal's own background does not matter", () => {
      const styles = [
        ...TEXT.map((role) => theme[role]),
        ...HUES.map(theme.hue),
        ...grounds(theme),
      ];
      const halfSet = [...styles, ...TINTS.map((tint) => theme.tint(theme.text, tint))].filter(
        (style) =>
          (foregroundOf(style) === DEFAULT_COLOUR) !== (backgroundOf(style) === DEFAULT_COLOUR),
      );
      expect(halfSet).toEqual([]);
    });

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
  },
);

test('colours and their ratios are the published ones', () => {
  expect([rgb(208), rgb(244), rgb(9)]).toEqual([
    [255, 135, 0],
    [128, 128, 128],
    [255, 85, 85],
  ]);
  expect(ratio(rgb(16), rgb(231))).toBeCloseTo(21);
  expect(ratio([118, 118, 118], rgb(231))).toBeCloseTo(4.54, 2);
});

describe.each(
  ['dark', 'light', 'colour-blind'].flatMap((name) => [
    [name, 256],
    [name, TRUE_COLOUR],
  ]),
)('the map of the %s theme in %i colours', (name, colours) => {
  const theme = loadTheme(name, { colours });
  const { paint, thing, glow } = theme.palette;
  const flames = ['orange', 'red', 'teal', 'white'].flatMap((hue) =>
    [0, 1 / 3, 2 / 3, 1].map((level) => ({ level, rgb: glow(hue) })),
  );
  const lights = ['remembered', 'day', ...flames];
  const squares = (surfaces) =>
    surfaces.flatMap((surface) =>
      HUES.flatMap((hue) =>
        lights.map((light) => [
          `${hue} ${surface} in ${JSON.stringify(light)}`,
          paint(surface, hue, light, false).style,
        ]),
      ),
    );

  test('a thing has a contrast of 4.5 on whatever it can stand on, and 3 under a tint', () => {
    const grounds = new Set(
      squares(['ground', 'cover', 'pool', 'flame']).map(([, style]) => over(0, style)),
    );
    const things = [...grounds].flatMap((ground) =>
      HUES.map((hue) => [`${hue} on ${rgb(backgroundOf(ground))}`, thing(theme.hue(hue), ground)]),
    );
    expect(below(4.5, things)).toEqual([]);
    expect(
      below(
        3,
        things.flatMap(([name, style]) =>
          TINTS.map((tint) => [`${name} ${tint}`, theme.tint(style, tint)]),
        ),
      ),
    ).toEqual([]);
  });

  test('scenery has 2.2, and bare ground 1.6 but less than any thing', () => {
    expect(below(2.2, squares(['cover', 'pool', 'flame', 'molten', 'object', 'void']))).toEqual([]);
    expect(below(1.6, squares(['ground']))).toEqual([]);
    expect(below(4.5, squares(['ground']))).toHaveLength(squares(['ground']).length);
  });

  test('the dimmest light is not taken for none', () => {
    for (const light of flames)
      expect(backgroundOf(paint('ground', 'grey', light, true).style)).not.toBe(
        backgroundOf(theme.text),
      );
  });

  test('remembered lava is reddish, and remembered water bluish', () => {
    const warmth = (surface, hue) => {
      const [red, , blue] = rgb(foregroundOf(paint(surface, hue, 'remembered', true).style));
      return red - blue;
    };
    expect(warmth('molten', 'red')).toBeGreaterThan(0);
    expect(warmth('pool', 'blue')).toBeLessThan(0);
  });
});

test("the colour-blind theme's threats are not in its colour for good", () => {
  const theme = loadTheme('colour-blind');
  const [red, , blue] = rgb(backgroundOf(theme.tint(theme.text, 'threat')));
  expect(red).toBeGreaterThanOrEqual(blue);
});

test.each([
  [{ TERM: 'xterm-256color', COLORTERM: 'truecolor' }, TRUE_COLOUR],
  [{ TERM: 'tmux-256color', COLORTERM: '24bit' }, TRUE_COLOUR],
  [{ TERM: 'screen.xterm-256color', COLORTERM: 'truecolor', STY: '1.pts' }, 256],
  [{ TERM: 'xterm-256color', COLORTERM: 'rxvt' }, 256],
  [{ TERM: 'linux', COLORTERM: 'truecolor' }, 16],
])('%j has %i colours', (env, colours) => {
  expect(detectCapabilities(env).colours).toBe(colours);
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
  [{ TERM: 'alacritty', NO_COLOR: '1' }, 'auto', 'mono'],
  [{ TERM: 'alacritty', NO_COLOR: '1' }, 'dark', 'dark'],
  [{ TERM: 'linux', NO_COLOR: '1' }, 'dark', 'basic'],
  [{ TERM: 'rxvt-unicode', COLORFGBG: '0;default;15' }, 'auto', 'light'],
  [{ TERM: 'xterm-16color' }, 'light', 'light'],
  [{ TERM: 'vt100' }, 'dark', 'mono'],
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
