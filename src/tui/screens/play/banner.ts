import type { Row } from '../../kit/terminal/markup';
import type { Style } from '../../kit/terminal/style';

// prettier-ignore
const LETTERS: Partial<Record<string, string[]>> = {
  C: ['▄▀▀▀', '█   ', ' ▀▀▀'], I: ['▀█▀', ' █ ', '▀▀▀'],
  O: ['▄▀▀▄', '█  █', ' ▀▀ '], R: ['█▀▀▄', '█▀█ ', '▀  ▀'], T: ['▀█▀', ' █ ', ' ▀ '],
  V: ['█   █', '▀▄ ▄▀', '  ▀  '], Y: ['▀▄ ▄▀', '  █  ', '  ▀  '],
};

/** A word in letters three rows high, with a style for each, or no rows if it has one that is not here. */
export function bannerRows(word: string, styles: readonly Style[]): Row[] {
  const letters = [...word.toUpperCase()].map((letter) => LETTERS[letter]);
  if (letters.includes(undefined)) return [];
  return styles.map((style, y) => ({
    left: [{ text: letters.map((letter) => letter?.[y]).join(' '), style }],
    centred: true,
  }));
}
