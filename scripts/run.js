// Runs a TypeScript script that may import src/: node scripts/run.js FILE [ARGUMENT...]
// It is bundled in memory as the game is, so a benchmark times the code that players run.
const fs = require('node:fs');
const { createRequire } = require('node:module');
const path = require('node:path');
const { compileFunction } = require('node:vm');
const esbuild = require('esbuild');

const ROOT = path.join(__dirname, '..');
/** Code from src/ finds the assets and the sim's worker from where the game's bundle is. */
const BUNDLE = path.join(ROOT, 'dist', 'cli', 'script.js');

/** Outside src/, `__dirname`, `__filename` and `require.main` mean what they do in Node. */
const asInNode = (entry) => ({
  name: 'as-in-node',
  setup(build) {
    build.onLoad({ filter: /\.[jt]s$/ }, ({ path: file }) => {
      if (file.startsWith(path.join(ROOT, 'src', path.sep))) return undefined;
      const contents = fs
        .readFileSync(file, 'utf8')
        .replaceAll('require.main === module', String(file === entry))
        .replace(/\b__dirname\b/g, () => JSON.stringify(path.dirname(file)))
        .replace(/\b__filename\b/g, () => JSON.stringify(file));
      return { contents, loader: 'ts' };
    });
  },
});

function run({ outputFiles: [{ text }] }) {
  const parameters = ['require', 'module', 'exports', '__dirname'];
  const script = compileFunction(text, parameters, { filename: process.argv[1] });
  script(createRequire(BUNDLE), {}, {}, path.dirname(BUNDLE));
}

process.argv.splice(1, 1);
if (!fs.existsSync(process.argv[1] ?? '')) {
  console.error('Name a script that exists: node scripts/run.js FILE [ARGUMENT...]');
  process.exit(2);
}
const entry = (process.argv[1] = fs.realpathSync(process.argv[1]));
esbuild
  .build({
    entryPoints: [entry],
    bundle: true,
    platform: 'node',
    packages: 'external',
    write: false,
    logLevel: 'error',
    plugins: [asInNode(entry)],
  })
  // esbuild has already said what is wrong.
  .then(run, () => (process.exitCode = 1));
