import type { Point } from '../../../core/grid';
import type { Glyphs } from '../../../platform/terminal';
import type { Canvas } from '../../kit/terminal/canvas';
import { exactColour, mix, rgbOf } from '../../kit/terminal/colour';
import type { Row } from '../../kit/terminal/markup';
import { backgroundOf, makeStyle, over } from '../../kit/terminal/style';
import type { Theme } from '../../kit/theme/theme';

// The T is the torch, and the other letters fade with their distance from it.
const BLOCKS = {
  flame: ['  ▄█', ' ▄██▄', ' ▀██▀'],
  letters: [
    '▀▀██▀▀ ▄█▀▀█▄ ██▀▀█▄ ▄█▀▀▀▀ ██  ██ ██▀▀█▄ ▄█▀▀█▄ ██  ██ ██▄ ██ ██▀▀█▄',
    '  ██   ██  ██ ██▄▄█▀ ██     ██▀▀██ ██▀▀█▄ ██  ██ ██  ██ ██▀███ ██  ██',
    '  ██   ▀█▄▄█▀ ██ ▀█▄ ▀█▄▄▄▄ ██  ██ ██▄▄█▀ ▀█▄▄█▀ ▀█▄▄█▀ ██  ██ ██▄▄█▀',
  ],
};
const ASCII = {
  flame: ['   )', '  ( )', ' _\\_/_   __    ___     __           ___     __                   ___'],
  letters: [
    '   |    /  \\  |   \\   /    |    |  |___)   /  \\  |    |  |\\  |  |   \\',
    '   |   |    | |___/  |     |----|  |   \\  |    | |    |  | \\ |  |    |',
    '   |    \\__/  |   \\   \\__  |    |  |___/   \\__/   \\__/   |  \\|  |___/',
  ],
};
const LETTER_WIDTH = 7;

export const LOGO_WIDTH = 70;
export const LOGO_HEIGHT = 6;

export function logoRows(theme: Theme, glyphs: Glyphs): Row[] {
  const { flame, letters } = glyphs === 'ascii' ? ASCII : BLOCKS;
  const flameHues = ['red', 'orange', 'yellow'];
  return [...flame, ...letters].map((row, y) => ({
    left: [...row].map((text, x) => {
      const hue = x < LETTER_WIDTH ? flameHues[y] : undefined;
      const distance = Math.floor(x / LETTER_WIDTH) / (LOGO_WIDTH / LETTER_WIDTH - 1);
      return { text, style: hue ? theme.hue(hue) : over(theme.torch(distance), theme.text) };
    }),
  }));
}

const BRICK = { width: 6, height: 1 };
const MAX_TINT = 0.4;
const SHADES = 24;

/** From 0.6 to 1, and always the same for one brick. */
const brickBrightness = (column: number, row: number): number =>
  0.6 + 0.4 * (Math.abs(Math.sin(column * 12.9898 + row * 78.233) * 43758.5453) % 1);

/** Puts a brick wall, lit from `flame`, behind what is already drawn. It needs 24-bit colour. */
export function lightWall(canvas: Canvas, theme: Theme, flame: Point): void {
  const { palette, text } = theme;
  const background = backgroundOf(text);
  const rgb = palette.glow('orange');
  const radius = Math.max(34, canvas.height);
  if (!palette.blends) return;

  for (let y = 0; y < canvas.height; y++) {
    const offset = (y % 2) * (BRICK.width >> 1);
    for (let left = -offset; left < canvas.width; left += BRICK.width) {
      const distance = Math.hypot((left + BRICK.width / 2 - flame.x) / 2, y - flame.y) / radius;
      const level = Math.max(0, 1 - distance) ** 3 * brickBrightness(left, y);
      const shade = Math.round(level * SHADES) / SHADES;
      if (shade === 0) continue;
      const wall = makeStyle(0, exactColour(mix(rgbOf(background), rgb, MAX_TINT * shade)));
      canvas.restyle({ x: left, y, ...BRICK }, (style) =>
        backgroundOf(style) === background ? over(style, wall) : style,
      );
    }
  }
}
