const js = require('@eslint/js');
const typescript = require('typescript-eslint');

const nodeGlobals = [
  'require',
  'module',
  'process',
  'console',
  '__dirname',
  '__filename',
  'Buffer',
  'performance',
  'setTimeout',
  'clearTimeout',
  'setInterval',
  'clearInterval',
];

// What a browser lacks, and the timers that the platform's scheduler stands in for.
const platformGlobals = [
  'process',
  'Buffer',
  'global',
  '__dirname',
  '__filename',
  ...['Immediate', 'Timeout', 'Interval'].flatMap((timer) => [`set${timer}`, `clear${timer}`]),
].map((name) => ({ name, message: 'Use src/platform, so that the game runs in a browser too.' }));

module.exports = typescript.config(
  { ignores: ['dist', 'coverage', 'assets/old-engine.js'] },
  js.configs.recommended,
  {
    files: ['**/*.js'],
    languageOptions: {
      sourceType: 'commonjs',
      globals: Object.fromEntries(nodeGlobals.map((name) => [name, 'readonly'])),
    },
  },
  {
    files: ['**/*.{ts,mts}'],
    extends: [typescript.configs.recommended],
    // `require` is how a module is loaded only when needed, which keeps the start quick.
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['{src,scripts,docs}/**/*.{ts,mts}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      'max-lines': ['error', { max: 300, skipBlankLines: true, skipComments: true }],
      eqeqeq: 'error',
    },
  },
  {
    // blessed-contrib is slow to load, so its charts alone wait until they are first shown.
    files: ['src/{tui,plain,presenter}/**/*.ts'],
    ignores: ['src/tui/kit/widgets/charts.ts', '**/*.d.ts'],
    rules: { '@typescript-eslint/no-require-imports': 'error' },
  },
  {
    // `console.log` hides a failed write. `printLine` does not.
    files: ['src/cli/**/*.ts'],
    rules: { 'no-console': ['error', { allow: ['error'] }] },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/cli/**', 'src/web/**', 'src/platform/*/**'],
    rules: { 'no-restricted-globals': ['error', ...platformGlobals] },
  },
  {
    // The same seed and actions must always give the same run.
    files: ['src/{core,engine,systems,content,games,run}/**/*.ts'],
    rules: {
      'no-restricted-globals': ['error', ...platformGlobals, 'Date', 'performance'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    // JavaScript engines may differ in the last digits of these, so a seed would not give one run
    // everywhere. `Math.sqrt` is exact. The risk's statistical bound is only shown, and decides nothing.
    files: ['src/{core,engine,systems,content,games,run}/**/*.ts'],
    ignores: ['src/run/forecast/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[
          "MemberExpression[object.name='Math'][property.name=/^(a?(sin|cos|tan)h?|atan2|exp.*|log.*|pow|hypot|cbrt)$/]",
          "[operator='**']",
          "[operator='**=']",
        ].map((selector) => ({
          selector,
          message: 'Its result differs between JavaScript engines. Use + - * / and Math.sqrt.',
        })),
      ],
    },
  },
);
