// Bundles src/ into dist/. Packages stay in node_modules, and assets in assets/.
import { build } from 'esbuild';
import { join } from 'node:path';

build({
  absWorkingDir: join(__dirname, '..'),
  // The worker lies beside the code that starts it.
  entryPoints: { main: 'src/cli/main.ts', worker: 'src/cli/sim/worker.ts' },
  outdir: 'dist/cli',
  bundle: true,
  packages: 'external',
  external: ['./assets/*'],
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
