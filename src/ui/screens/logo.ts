import type { Canvas } from '../terminal/canvas';
import { over } from '../terminal/style';
import type { Theme } from '../theme/theme';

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

export function drawLogo(canvas: Canvas, theme: Theme, left: number, top: number): void {
  const { flame, letters } = canvas.glyphs === 'full' ? BLOCKS : ASCII;
  const flameHues = ['red', 'orange', 'yellow'];
  [...flame, ...letters].forEach((row, y) => {
    [...row].forEach((character, x) => {
      const hue = x < LETTER_WIDTH ? flameHues[y] : undefined;
      const distance = Math.floor(x / LETTER_WIDTH) / (LOGO_WIDTH / LETTER_WIDTH - 1);
      const style = hue ? theme.hue(hue) : over(theme.torch(distance), theme.text);
      canvas.put(left + x, top + y, character, style);
    });
  });
}
