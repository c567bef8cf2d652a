import { basename } from 'node:path';
import { generatedPages, GENERATORS } from '../../scripts/docs';

// Prettier pads the tables after they are generated.
const unpadded = (text) => text.replaceAll('\r', '').replace(/ +/g, ' ').replace(/-{3,}/g, '---');
const pages = generatedPages().map((page) => ({ ...page, name: basename(page.file) }));

test.each(pages)('$name is current; `npm run docs` rewrites it', ({ text, fresh }) => {
  expect(unpadded(text)).toBe(unpadded(fresh));
});

test('each generated part stands in one page', () => {
  const used = pages.flatMap(({ text }) => [...text.matchAll(/<!-- generated: (\w+)/g)]);
  expect(used.map(([, name]) => name).sort()).toEqual(Object.keys(GENERATORS).sort());
});
