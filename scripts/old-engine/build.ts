// Makes assets/old-engine.js: the engine of release 1.1, which plays saves and replays of versions
// 1 and 2 so that they can be converted. It needs the repository's history, and is run by hand.
import { buildSync } from 'esbuild';
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const ROOT = join(__dirname, '..', '..');
const RELEASES = { '1.0': 'ad00c2c', '1.1': '71b6bb0' };
const GAMES = ['descent', 'bugs', 'crawl', 'quest', 'arena'];
const WORDS = ['names.json', 'events.json', 'brief.json'];

/** In place of the module that reads assets from the disk. A stored run brings its own content. */
const ASSETS_MODULE = `import { words } from '../../shipped.json';
export const readAsset = (folder, name) => JSON.parse(words[name]);
export const shippedContent = undefined;`;

const scratch = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'torchbound-')));
const nodePaths = [join(ROOT, 'node_modules')];

function checkOut(commit: string): string {
  const tree = join(scratch, commit);
  fs.mkdirSync(tree);
  const input = execFileSync('git', ['archive', commit, 'src', 'assets'], {
    cwd: ROOT,
    maxBuffer: Infinity,
  });
  execFileSync('tar', ['-x', '-C', tree], { input });
  return tree;
}

/** As that release loaded it. */
function contentIn(tree: string, name: string): string {
  const outfile = join(tree, 'src', 'content', 'assets.cjs');
  const entryPoints = [join(tree, 'src', 'content', 'assets.ts')];
  if (!fs.existsSync(outfile))
    buildSync({ entryPoints, outfile, nodePaths, bundle: true, platform: 'node' });
  return JSON.stringify(require(outfile).shippedContent(name));
}

const [first, second] = [checkOut(RELEASES['1.0']), checkOut(RELEASES['1.1'])];
const contents = GAMES.map((game) => {
  const names = game === 'descent' ? [game, 'descent-1'] : [game];
  const texts = [contentIn(first, game), ...names.map((name) => contentIn(second, name))];
  return [game, [...new Set(texts)]];
});
const words = WORDS.map((name) => {
  const text = fs.readFileSync(join(second, 'assets', 'words', name), 'utf8');
  return [name, JSON.stringify(JSON.parse(text))];
});
fs.writeFileSync(
  join(second, 'shipped.json'),
  JSON.stringify({ contents: Object.fromEntries(contents), words: Object.fromEntries(words) }),
);
fs.writeFileSync(join(second, 'src', 'content', 'assets.ts'), ASSETS_MODULE);
fs.copyFileSync(join(__dirname, 'entry.js'), join(second, 'entry.js'));

buildSync({
  absWorkingDir: second,
  entryPoints: ['entry.js'],
  outfile: join(ROOT, 'assets', 'old-engine.js'),
  nodePaths,
  bundle: true,
  minify: true,
  lineLimit: 400,
  format: 'cjs',
  target: 'es2023',
  banner: {
    js:
      `// Generated from ${RELEASES['1.1']} by "npm run old-engine". Do not edit it.\n` +
      '// It includes alea from seedrandom: Copyright (C) 2010 by Johannes Baagoe, MIT licence.',
  },
});
fs.rmSync(scratch, { recursive: true });
