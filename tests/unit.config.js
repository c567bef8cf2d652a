// `npm run test:unit` leaves out the tests that start the built game, drive whole screens, play
// many runs or check many packs.
const slow = [
  'tests/(bots|cli|e2e|releases|scripts)/',
  'tests/.*(properties|fuzz|monkey)',
  'tests/games/(all-games|modes|seed-catalogue|shown-odds|unseen)',
  'tests/games/descent/(fairness|forks|odd-boards|set-pieces)',
  'tests/content/(campaign-pack|pack-advice|successors)',
  'tests/run/(auto/|forecast|intents|promise|review|risk|upgrade)',
  'tests/storage/(archive|faults|formats|golden|later-rules|replays|run-code|saves|settings)',
  'tests/(plain/|presenter/(lessons/|preview|report))',
  'tests/tui/(screens/(play/|records|compendium|help)|torch-and-fire)',
];

module.exports = { ...require('../jest.config.js'), rootDir: '..', testPathIgnorePatterns: slow };
