// Installs and builds, each only when its inputs have changed. Uses Node's own modules alone,
// because it runs before anything is installed.
const { spawnSync } = require('node:child_process');
const { createHash } = require('node:crypto');
const fs = require('node:fs');
const path = require('node:path');

const INSTALL_STAMP = 'node_modules/.torchbound-lock';
const BUILD_STAMP = 'dist/.stamp';

function runNode(args) {
  // Their output goes to stderr, so that stdout stays clean for `agent` and `--json`.
  const { status } = spawnSync(process.execPath, args, { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const digest = (text) => createHash('sha256').update(text).digest('hex');
const readStamp = (file) => (fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '');

function install() {
  const wanted = digest(fs.readFileSync('package-lock.json'));
  if (readStamp(INSTALL_STAMP) === wanted) return;
  console.error('Installing what Torchbound needs...');
  runNode([
    process.env.npm_execpath,
    'ci',
    '--include=dev',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  ]);
  fs.writeFileSync(INSTALL_STAMP, wanted);
}

function build() {
  const sources = fs.readdirSync('src', { recursive: true }).map((file) => path.join('src', file));
  const inputs = ['tsconfig.json', 'package-lock.json', ...sources];
  const wanted = digest(inputs.map((file) => file + fs.statSync(file).mtimeMs).join());
  if (readStamp(BUILD_STAMP) === wanted) return;
  console.error('Building Torchbound...');
  runNode([path.join('node_modules', 'typescript', 'bin', 'tsc')]);
  fs.writeFileSync(BUILD_STAMP, wanted);
}

process.chdir(path.join(__dirname, '..'));
// A packed copy has no source: it is already built.
if (fs.existsSync('src')) {
  install();
  build();
}
