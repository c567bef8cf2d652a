const common = {
  roots: ['<rootDir>/tests'],
  // ts-jest compiles a file more quickly as plain CommonJS than as node16.
  transform: { '\\.ts$': ['ts-jest', { tsconfig: { module: 'commonjs' } }] },
  // Each use of a global would otherwise be a slow call out of jest's sandbox.
  sandboxInjectedGlobals: [
    'Array',
    'Infinity',
    'JSON',
    'Map',
    'Math',
    'Number',
    'Object',
    'Set',
    'String',
  ],
};

// Tests that start the built game, drive whole screens, play many runs or check many packs.
// `npm run test:unit` leaves them out.
const slow = [
  'tests/(bots|cli|e2e|releases|scripts)/',
  'tests/.*(properties|fuzz|monkey)',
  'tests/games/(all-games|modes|seed-catalogue|shown-odds|unseen)',
  'tests/games/descent/(fairness|forks|odd-boards|set-pieces)',
  'tests/content/(campaign-pack|pack-advice|successors)',
  'tests/run/(auto/|forecast|intents|promise|review|risk|upgrade)',
  'tests/storage/(archive|faults|formats|golden|later-rules|replays|run-code|saves|settings)',
  'tests/(plain/|presenter/(lessons/|preview|report))',
  'tests/tui/(screens/(play/|records)|torch-and-fire)',
];

module.exports = {
  projects: [
    { ...common, displayName: 'unit', testRegex: '\\.test\\.ts$', testPathIgnorePatterns: slow },
    { ...common, displayName: 'slow', testRegex: slow.map((start) => `${start}.*\\.test\\.ts$`) },
  ],
  // Generous, because a busy machine must not fail a test. Speed is the benchmark's business.
  testTimeout: 60_000,
  maxWorkers: '100%',
};
