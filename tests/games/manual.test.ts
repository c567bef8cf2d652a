import { readFileSync } from 'node:fs';

const { PAGE, classicsPage } = require('../../scripts/classics-doc');

test('docs/classics.md is current: if not, run `npm run classics-doc`', () => {
  expect(readFileSync(PAGE, 'utf8').replaceAll('\r', '')).toBe(classicsPage());
});
