// Rewrites the generated parts of docs/. Each stands between `<!-- generated: NAME -->` and `<!-- end -->`.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { classics } from './classics';
import { commands, options } from './command-line';
import { keys, plainCommands } from './keys';
import { packFields } from './pack-reference';

const DOCS = join(__dirname, '..', '..', 'docs');
const PART = /(<!-- generated: (\w+) -->)[^]*?(<!-- end -->)/g;

/** Each gives its paragraphs. */
export const GENERATORS: Record<string, () => string[]> = {
  classics,
  commands,
  options,
  keys,
  plainCommands,
  packFields,
};

function regenerate(page: string): string {
  return page.replace(PART, (_, start: string, name: string, end: string) => {
    const generate = GENERATORS[name];
    if (!generate) throw new Error(`no part of the docs is called ${name}`);
    return [start, ...generate(), end].filter(Boolean).join('\n\n');
  });
}

/** Each page that has a generated part, as it is and as it should be before formatting. */
export function generatedPages(): { file: string; text: string; fresh: string }[] {
  return readdirSync(DOCS)
    .filter((name) => name.endsWith('.md'))
    .map((name) => ({ file: join(DOCS, name), text: readFileSync(join(DOCS, name), 'utf8') }))
    .filter(({ text }) => text.match(PART))
    .map((page) => ({ ...page, fresh: regenerate(page.text) }));
}

if (require.main === module)
  for (const { file, fresh } of generatedPages()) writeFileSync(file, fresh);
