import { readFileSync } from 'node:fs';

const { PAGE, classicsPage } = require('../../scripts/classics-doc');

test('docs/classics.md is current: if not, run `node scripts/classics-doc.js`', () => {
  expect(readFileSync(PAGE, 'utf8').replaceAll('\r', '')).toBe(classicsPage());
});
