export const code = (word: unknown): string => `\`${String(word)}\``;

export const codes = (words: readonly unknown[]): string => words.map(code).join(', ');

export const figure = (value: unknown): string =>
  Number(value).toLocaleString('en').replace('-', '−');

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const bullets = (lines: readonly string[]): string =>
  lines.map((line) => `- ${line}`).join('\n');

export const table = (headings: readonly string[], rows: readonly unknown[][]): string =>
  [headings, headings.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
