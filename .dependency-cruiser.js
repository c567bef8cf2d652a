// Highest first. A layer may import only the layers after it.
const layers = [
  'cli',
  'web',
  'tui/screens',
  'tui/panes',
  'tui/kit',
  'plain',
  'presenter',
  'bots',
  'storage',
  'run',
  'games',
  'content',
  'platform',
  'systems',
  'engine',
  'core',
];

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const within = (...folders) => `^src/(${folders.join('|')})/`;

module.exports = {
  forbidden: [
    ...layers
      .slice(1)
      .map((layer, index) =>
        forbid(
          `${layer.replace('/', '-')}-imports-down`,
          { path: within(layer) },
          { path: within(...layers.slice(0, index + 1)) },
        ),
      ),
    forbid('no-circles', {}, { circular: true }),
    forbid('tui-does-not-import-plain', { path: within('tui') }, { path: within('plain') }),
    forbid(
      'only-tui-imports-blessed',
      { pathNot: within('tui') },
      { path: 'node_modules/blessed' },
    ),
    forbid(
      'only-cli-and-the-node-platform-use-node',
      { pathNot: within('cli', 'platform/node') },
      // The page's `buffer` is the package of that name.
      { dependencyTypes: ['core'], pathNot: '^buffer$' },
    ),
    forbid(
      'the-platform-is-chosen-in-one-file',
      { pathNot: [within('cli', 'platform/node'), '^src/platform/index.ts$'] },
      { path: within('platform/node') },
    ),
    forbid(
      'only-the-page-uses-the-web-platform',
      { pathNot: within('web', 'platform/web') },
      { path: within('platform/web') },
    ),
    forbid(
      'front-ends-use-one-door-to-storage',
      { path: within('tui', 'plain', 'presenter') },
      { path: within('storage'), pathNot: '^src/storage/index.ts$' },
    ),
    forbid(
      'players-see-only-the-view',
      { path: within('tui', 'plain', 'presenter', 'bots') },
      { path: '^src/(games/|systems/|engine/(world|components|step|rulebook))' },
    ),
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
