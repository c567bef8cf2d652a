const { availableParallelism } = require('node:os');

module.exports = {
  roots: ['<rootDir>/tests'],
  testRegex: '\\.test\\.ts$',
  setupFiles: ['<rootDir>/tests/support/optimise-later.ts'],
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
  // Generous, because a busy machine must not fail a test. Speed is the benchmark's business.
  testTimeout: 60_000,
  // One more than the cores, since the terminal tests mostly wait.
  maxWorkers: availableParallelism() + 1,
};
