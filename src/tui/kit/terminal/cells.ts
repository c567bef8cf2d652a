// blessed miscounts emoji and combining marks, and cuts wide characters in half. So it is given one
// private-use character for each cell, and the real ones are put back just before a frame is sent.
import type Screen from 'blessed/lib/widgets/screen';
import { characters, columnsOf, isNarrow, toAscii } from '../../../presenter/text';

/** What the second cell of a wide character holds. */
const CONTINUED = '\ue000';
const [FIRST_PLACEHOLDER, LAST_PLACEHOLDER] = [0xe001, 0xf8ff];

const originals: string[] = [];
const placeholders = new Map<string, string>();

/** Signs and shapes of one column, which blessed counts rightly. */
const isSign = (character: string): boolean =>
  /^[\u2000-\u2bff]$/.test(character) && columnsOf(character) === 1;

function cellsOf(character: string): string {
  if (isNarrow(character) || isSign(character)) return character;
  const code = FIRST_PLACEHOLDER + originals.length;
  if (code > LAST_PLACEHOLDER) return '?'.repeat(columnsOf(character));
  originals.push(character);
  return String.fromCharCode(code) + (columnsOf(character) === 2 ? CONTINUED : '');
}

function placeholderFor(character: string): string {
  let cells = placeholders.get(character);
  if (cells === undefined) placeholders.set(character, (cells = cellsOf(character)));
  return cells;
}

/** Any text as one UTF-16 unit for each column, with no control code left in it. */
export const toCells = (text: string): string =>
  isNarrow(text) ? text : (placeholders.get(text) ?? characters(text).map(placeholderFor).join(''));

export const isPlaceholder = (cell: string): boolean => cell.charCodeAt(0) >= FIRST_PLACEHOLDER - 1;

/** Puts the real characters back into a row. */
export function restoreCharacters(line: Screen.Line, asAscii: boolean): void {
  for (const [x, cell] of line.entries()) {
    if (cell[1] <= '~') continue;
    const character = originals[cell[1].charCodeAt(0) - FIRST_PLACEHOLDER] ?? cell[1];
    const next = line[x + 1];
    // Half of a wide character, of which something covers the other half, is left blank.
    if (cell[1] === CONTINUED) cell[1] = ' ';
    else if (asAscii) cell[1] = toAscii(character);
    else if (columnsOf(character) === 1) cell[1] = character;
    else if (next?.[1] !== CONTINUED) cell[1] = ' ';
    else [cell[1], next[0], next[1]] = [character, cell[0], ''];
  }
}

/** Beyond ASCII and Latin-1, what every Lat15 and Uni2 font of the Linux console has. */
const NOT_IN_FONT = /[^\0-\xff‐‑‒–—‘’“”•‹›←↑→↓−≈≠≤≥─-╿█░▒■▲▴▶▸▼▾◀◂●♦]/g;

/** Signs that the console lacks, and the nearest that it has. */
const SUBSTITUTES = new Map(
  Object.entries({
    '♦': '♥◆★',
    '·': '♡∙',
    o: '○◇',
    '▶': '►',
    '◀': '◄',
    '█': '▀▄▌▐▅▆▇',
    '▒': '▓',
  }).flatMap(([has, lacks]) => [...lacks].map((one) => [one, has] as const)),
);

/** Letters of other scripts are left to the console, which may have a font for them. */
export function inConsoleFont(text: string): string {
  return text.replace(NOT_IN_FONT, (sign) =>
    sign < '\u2000' || sign > '\u28ff' ? sign : (SUBSTITUTES.get(sign) ?? toAscii(sign)),
  );
}
