import { toAscii } from '../../../presenter/text';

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
