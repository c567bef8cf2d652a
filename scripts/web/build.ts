// Builds dist/torchbound.html: the game, its assets, its styles and its font in one file.
import { build, type Plugin } from 'esbuild';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { nodeAssets } from '../../src/platform/node/assets';

const subsetFont = require('subset-font') as (
  font: Buffer,
  characters: string,
  options: { targetFormat: 'woff2' },
) => Promise<Buffer>;

const ROOT = join(__dirname, '..', '..');
/** The old engine is bundled as code, and the game never reads the others. */
const UNREAD_ASSETS = /^(old-engine\.js|pack\.schema\.json|packs\/)/;

/** blessed and encoding-sniffer ask for these, and use them only for what the game leaves alone. */
const UNUSED_MODULES = /^(assert|child_process|fs|iconv-lite|net|os|pty\.js|term\.js|util)$/;
const EMPTY_MODULE = 'module.exports = Object.assign(() => {}, { ok() {}, equal() {} });';
/** blessed loads its widgets by computed names. The charts need only these. */
const BLESSED_WIDGETS = ['Node', 'Screen', 'Element', 'Box']
  .map((name) => {
    const file = name.toLowerCase();
    return `exports.${name} = exports.${file} = require('./widgets/${file}');`;
  })
  .join('\n');

const forBrowser: Plugin = {
  name: 'for-browser',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\.\/node$/ }, ({ resolveDir }) =>
      resolveDir === join(ROOT, 'src', 'platform')
        ? { path: join(resolveDir, 'web', 'index.ts') }
        : undefined,
    );
    onResolve({ filter: UNUSED_MODULES }, () => ({ path: 'empty', namespace: 'empty' }));
    onLoad({ filter: /./, namespace: 'empty' }, () => ({ contents: EMPTY_MODULE }));
    onLoad({ filter: /blessed.lib.widget\.js$/ }, () => ({ contents: BLESSED_WIDGETS }));
  },
};

function assetTexts(): Record<string, string> {
  const paths = nodeAssets.list('').filter((path) => !UNREAD_ASSETS.test(path));
  return Object.fromEntries(
    paths.map((path) => {
      const text = nodeAssets.read(path);
      return [path, path.endsWith('.json') ? JSON.stringify(JSON.parse(text)) : text];
    }),
  );
}

const range = (first: number, last: number): string =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, at) => first + at));

async function fontFace(file: string, descriptors: string, characters: string): Promise<string> {
  const whole = fs.readFileSync(require.resolve(`dejavu-fonts-ttf/ttf/${file}.ttf`));
  const data = (await subsetFont(whole, characters, { targetFormat: 'woff2' })).toString('base64');
  return `@font-face{${descriptors};src:url(data:font/woff2;base64,${data})}`;
}

/** The licences of the font and of each bundled package ask to go with every copy. */
function licences(inputs: string[]): string {
  const folders = inputs.flatMap((it) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(it)?.[0] ?? []);
  const texts = [...new Set([...folders, 'node_modules/dejavu-fonts-ttf'])].flatMap((folder) => {
    const file = fs.readdirSync(join(ROOT, folder)).find((name) => /^licen[cs]e/i.test(name));
    const text = file && fs.readFileSync(join(ROOT, folder, file), 'utf8');
    return text ? `${folder.replace(/.*node_modules\//, '')}\n\n${text}` : [];
  });
  return `<!--\n${texts.join('\n\n').replaceAll('--', '-')}\n-->\n`;
}

async function buildPage(): Promise<void> {
  const texts = JSON.stringify(assetTexts());
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ['src/web/main.ts', 'src/web/page.css'],
    outdir: 'dist',
    write: false,
    metafile: true,
    bundle: true,
    minify: true,
    charset: 'utf8',
    target: 'es2023',
    // The project's own would put blessed, which is not strict, in strict mode.
    tsconfigRaw: {},
    mainFields: ['browser', 'module', 'main'],
    alias: { path: 'path-browserify' },
    inject: ['scripts/web/globals.ts'],
    define: {
      PACKED_ASSETS: `"${deflateRawSync(texts).toString('base64')}"`,
      __dirname: '"/"',
      __filename: '"/"',
      global: 'globalThis',
    },
    plugins: [forBrowser],
    logLevel: 'error',
  });
  const [script = '', style = ''] = outputFiles.map(({ text }) => text);
  const page = fs.readFileSync(join(ROOT, 'src/web/page.html'), 'utf8');
  const signs = [...new Set((script + page + texts).match(/[\u2000-\u2bff]/g))].join('');
  const characters = range(0x20, 0x17f) + range(0x2500, 0x259f) + signs;
  const fonts = await Promise.all([
    fontFace('DejaVuSansMono', 'font-family:Cells', characters),
    fontFace('DejaVuSansMono-Bold', 'font-family:Cells;font-weight:bold', characters),
    // The first lacks braille, which the charts are drawn in.
    fontFace('DejaVuSans', 'font-family:Signs', ` ${range(0x2800, 0x28ff)}${signs}`),
  ]);
  const html = page
    .replace('<!-- style -->', () => `<style>${fonts.join('')}${style}</style>`)
    .replace('<!-- script -->', () => `<script>${script.replaceAll('<!--', '\\x3c!--')}</script>`);
  fs.mkdirSync(join(ROOT, 'dist'), { recursive: true });
  fs.writeFileSync(
    join(ROOT, 'dist', 'torchbound.html'),
    html + licences(Object.keys(metafile.inputs)),
  );
}

void buildPage();
