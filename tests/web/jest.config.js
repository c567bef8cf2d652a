// `npm run test:web`. These files do not end in .test.ts, so `npm test` needs no browser.
const { transform } = require('../../jest.config');

module.exports = {
  rootDir: '../..',
  roots: ['<rootDir>/tests/web'],
  transform,
  testRegex: '\\.browser\\.ts$',
  testTimeout: 240_000,
  maxWorkers: 1,
};
