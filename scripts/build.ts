// Bundles src/ into dist/. Most packages stay in node_modules, and assets in assets/.
import { build } from 'esbuild';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const ROOT = join(__dirname, '..');
const read = (...parts: string[]): string => readFileSync(join(ROOT, ...parts), 'utf8');

/** Every launch needs these, and only a part of each. Each is given with its licence file. */
const BUNDLED = { commander: 'LICENSE', valibot: 'LICENSE.md' };

const { dependencies } = JSON.parse(read('package.json')) as { dependencies: object };
const licences = Object.entries(BUNDLED).map(
  ([name, file]) => `/* ${name}\n\n${read('node_modules', name, file)}*/`,
);

build({
  absWorkingDir: ROOT,
  // The worker lies beside the code that starts it.
  entryPoints: { main: 'src/cli/main.ts', worker: 'src/cli/sim/worker.ts' },
  outdir: 'dist/cli',
  bundle: true,
  external: ['./assets/*', ...Object.keys(dependencies).filter((name) => !(name in BUNDLED))],
  footer: { js: licences.join('\n') },
  platform: 'node',
  target: 'node20',
  // The launch is quicker with less to parse. Names are kept, so that a stack trace can be read.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  sourcemap: true,
  sourcesContent: false,
  logLevel: 'error',
  // esbuild has already said what is wrong.
}).catch(() => (process.exitCode = 1));
