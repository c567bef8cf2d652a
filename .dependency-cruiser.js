// A layer may import only the layers after it.
const layers = [
  'cli',
  '(tui|plain|presenter)',
  'bots',
  'storage',
  'platform',
  'run',
  'games',
  'content',
  'systems',
  'engine',
  'core',
];

const upward = layers.slice(1).map((layer, index) => ({
  name: `${layer}-imports-down`,
  severity: 'error',
  from: { path: `^src/${layer}/` },
  to: { path: `^src/(${layers.slice(0, index + 1).join('|')})/` },
}));

module.exports = {
  forbidden: [
    ...upward,
    { name: 'no-circles', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'only-ui-imports-blessed',
      severity: 'error',
      from: { pathNot: '^src/(tui|presenter)/' },
      to: { path: 'node_modules/blessed' },
    },
    {
      name: 'storage-runs-anywhere',
      severity: 'error',
      from: { path: '^src/storage/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'players-see-only-the-view',
      severity: 'error',
      from: { path: '^src/(tui|plain|presenter|bots)/' },
      to: { path: '^src/(games/|systems/|engine/(world|components|step|rulebook))' },
    },
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
