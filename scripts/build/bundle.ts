// Bundles the game into dist/. A `require` inside a function stays lazy: its module is in the
// bundle, but runs only when it is first asked for.
import { build, type BuildOptions, type Metafile, type OutputFile, type Plugin } from 'esbuild';
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { shippedContent } from '../../src/content/assets';
import { licencesOf } from './licences';

const ROOT = join(__dirname, '..', '..');
const DIST = join(ROOT, 'dist');

/** Two folders deep, as src/content/assets.ts is, and the worker beside the code that starts it. */
const ENTRIES = { 'cli/main': 'src/cli/main.ts', 'cli/worker': 'src/bots/sim/worker.ts' };

/**
 * Large packages get a file each, which Node need not read until it is used. One comes before any
 * that it requires.
 */
const APART = ['blessed-contrib', 'blessed'];

/** The games that are folders of many files. */
const ASSEMBLED = ['descent'];

/** blessed reads these from ../usr. */
const TERMINAL_FILES = ['xterm', 'xterm-256color', 'xterm.termcap'];

const OPTIONS = {
  absWorkingDir: ROOT,
  bundle: true,
  platform: 'node',
  target: 'node20',
  // jsonc-parser's `main` hides what it requires.
  mainFields: ['module', 'main'],
  // Names are kept, so that a stack trace can be read.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  legalComments: 'none',
  // Only blessed's terminal widget asks for these, and they are not installed.
  external: ['term.js', 'pty.js'],
  metafile: true,
  write: false,
  logLevel: 'error',
} as const satisfies BuildOptions;

type Bundle = { outputFiles: OutputFile[]; metafile: Metafile };

const packageOf = (request: string): string => request.split('/')[0] ?? request;

/** Turns each request for one of `packages` into a look-up in that package's file, and notes it. */
function keepApart(packages: string[], requests: Set<string>): Plugin {
  return {
    name: 'keep-apart',
    setup(bundler) {
      bundler.onResolve({ filter: /^[^.]/ }, ({ path, kind }) => {
        if (path.startsWith('blessed/usr/'))
          return { path: `../usr/${basename(path)}`, external: true };
        if (kind === 'entry-point' || !packages.includes(packageOf(path))) return undefined;
        requests.add(path);
        return { path, namespace: 'apart' };
      });
      bundler.onResolve({ filter: /^\./, namespace: 'apart' }, ({ path }) => ({
        path,
        external: true,
      }));
      bundler.onLoad({ filter: /./, namespace: 'apart' }, ({ path }) => ({
        contents: `module.exports = require('../lib/${packageOf(path)}.js')['${path}']();`,
      }));
    },
  };
}

/** blessed computes its widgets' paths, which a bundle can match only with their ending. */
const findWidgets: Plugin = {
  name: 'find-widgets',
  setup(bundler) {
    bundler.onLoad({ filter: /blessed.lib.widget\.js$/ }, ({ path }) => ({
      contents: fs.readFileSync(path, 'utf8').replace("'./widgets/' + file", "$& + '.js'"),
    }));
  },
};

/** What a package is given in place of a module of Node's that would slow each launch. */
const STAND_INS: Record<string, Record<string, string>> = {
  // It starts other programs only for a kind of subcommand that the game does not have.
  commander: { 'node:child_process': 'module.exports = {};' },
  blessed: {
    assert: `const ok = (holds) => { if (!holds) throw new Error('An assertion of blessed failed'); };
      module.exports = Object.assign(ok, { ok, equal: (a, b) => ok(a == b) });`,
  },
};

const useStandIns: Plugin = {
  name: 'use-stand-ins',
  setup(bundler) {
    bundler.onResolve({ filter: /^[^.]/ }, ({ path, importer }) => {
      const [, user = ''] = /.*node_modules[\\/]([^\\/]+)/.exec(importer) ?? [];
      const contents = STAND_INS[user]?.[path];
      return contents ? { path, namespace: 'stand-in', pluginData: contents } : undefined;
    });
    bundler.onLoad({ filter: /./, namespace: 'stand-in' }, ({ pluginData }) => ({
      contents: pluginData as string,
    }));
  },
};

async function bundleAll(): Promise<Bundle[]> {
  const requests = new Set<string>();
  const plugins = [keepApart(APART, requests), useStandIns];
  const results: Bundle[] = [
    await build({
      ...OPTIONS,
      entryPoints: ENTRIES,
      outdir: DIST,
      plugins,
      define: { ASSEMBLED: JSON.stringify(ASSEMBLED) },
    }),
  ];
  for (const [index, name] of APART.entries()) {
    const loaders = [...requests]
      .filter((request) => packageOf(request) === name)
      .sort()
      .map((request) => `exports['${request}'] = () => require('${request}');`);
    results.push(
      await build({
        ...OPTIONS,
        stdin: { contents: loaders.join('\n'), resolveDir: ROOT },
        outfile: join(DIST, 'lib', `${name}.js`),
        // Ours would put them in strict mode, which they were not written for.
        tsconfigRaw: {},
        plugins: [keepApart(APART.slice(index + 1), requests), findWidgets, useStandIns],
      }),
    );
  }
  return results;
}

function write(file: string, contents: string | Uint8Array): void {
  fs.mkdirSync(dirname(file), { recursive: true });
  fs.writeFileSync(file, contents);
}

/** If it fails there is no bytecode, and the game only starts more slowly. */
function precompile(): void {
  const home = fs.mkdtempSync(join(DIST, 'home-'));
  const env = { ...process.env, TORCHBOUND_HOME: home, TERM: 'xterm-256color', LANG: 'C.UTF-8' };
  const script = [join(ROOT, 'scripts', 'run.js'), join(__dirname, 'precompile.ts')];
  spawnSync(process.execPath, script, { env, stdio: 'ignore' });
  fs.rmSync(home, { recursive: true, force: true });
}

function writeDist(results: Bundle[]): void {
  fs.rmSync(DIST, { recursive: true, force: true });
  for (const file of results.flatMap((it) => it.outputFiles)) write(file.path, file.contents);
  for (const name of TERMINAL_FILES) {
    write(join(DIST, 'usr', name), fs.readFileSync(require.resolve(`blessed/usr/${name}`)));
  }
  for (const game of ASSEMBLED)
    write(join(DIST, 'cli', `${game}.json`), JSON.stringify(shippedContent(game)));
  precompile();
  const inputs = results.flatMap((it) => Object.keys(it.metafile.inputs));
  write(join(DIST, 'LICENCES.txt'), licencesOf(ROOT, inputs));
}

// esbuild has already said what is wrong.
bundleAll().then(writeDist, () => (process.exitCode = 1));
