import type { Point } from '../../../core/grid';
import type { Canvas } from '../../kit/terminal/canvas';
import { exactColour, mix, rgbOf } from '../../kit/terminal/colour';
import { backgroundOf, makeStyle, over } from '../../kit/terminal/style';
import type { Theme } from '../../kit/theme/theme';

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
