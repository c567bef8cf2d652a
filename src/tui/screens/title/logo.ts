import type { Glyphs } from '../../../platform/terminal';
import type { Row } from '../../kit/terminal/markup';
import { over } from '../../kit/terminal/style';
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
