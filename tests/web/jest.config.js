// `npm run test:web`. These files do not end in .test.ts, so `npm test` needs no browser.
const { projects } = require('../../jest.config');

module.exports = {
  rootDir: '../..',
  roots: ['<rootDir>/tests/web'],
  transform: projects[0].transform,
  testRegex: '\\.browser\\.ts$',
  testTimeout: 240_000,
  maxWorkers: 1,
};
