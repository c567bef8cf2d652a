module.exports = {
  roots: ['<rootDir>/tests'],
  testMatch: ['**/*.test.ts'],
  transform: { '\\.ts$': ['ts-jest', { diagnostics: { ignoreCodes: [151002] } }] },
  // Generous, because a busy machine must not fail a test. Speed is the benchmark's business.
  testTimeout: 60_000,
  maxWorkers: '100%',
};
