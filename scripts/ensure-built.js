// Installs and builds, each only when needed, so that `npm start` and `npm test` work on a fresh
// clone. It runs before the install, so it is JavaScript and uses only Node's own modules.
require('./check-node.js');
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');

const ROOT = path.join(__dirname, '..');
const inRoot = (...parts) => path.join(ROOT, ...parts);
const modifiedAt = (file) => fs.statSync(inRoot(file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Ends this process if the step fails. Its output goes to stderr, to keep `--json` clean. */
function runStep(step, command, args, options) {
  console.error(`${step}...`);
  const settings = { cwd: ROOT, stdio: ['ignore', 2, 2], ...options };
  const { status, error } = spawnSync(command, args, settings);
  if (status === 0) return;
  console.error(`${step} failed${error ? `: ${error.message}` : '.'}`);
  process.exit(status ?? 1);
}

/** By folder. Optional ones are left out, since most are for other platforms. */
const lockedPackages = () =>
  Object.entries(require('../package-lock.json').packages).filter(
    ([folder, { optional }]) => folder !== '' && !optional,
  );

/** As its last step, npm lists what it has installed in a lockfile inside node_modules. */
function isInstalled() {
  const listing = inRoot('node_modules', '.package-lock.json');
  if (!fs.existsSync(listing)) return false;
  const installed = require(listing).packages;
  return lockedPackages().every(([folder, { version }]) => installed[folder]?.version === version);
}

function install() {
  // An npm that runs this script hands its own settings down, as in `npm pack --dry-run`.
  const settings = '--include=dev --global=false --location=project --dry-run=false --json=false';
  const command = `npm ci --ignore-scripts --no-audit --no-fund --loglevel=error ${settings}`;
  runStep('Installing what Torchbound needs', command, [], { shell: true });
}

/** Folders are among the inputs, since a folder's time changes when a file is deleted from it. */
function isBuilt(outputs, folders) {
  const builtAt = Math.min(...outputs.map(modifiedAt));
  const source = folders.flatMap((folder) =>
    fs.readdirSync(inRoot(folder), { recursive: true }).map((it) => `${folder}/${it}`),
  );
  const inputs = ['package.json', 'tsconfig.json', 'scripts/build.ts', ...folders, ...source];
  return inputs.every((file) => modifiedAt(file) < builtAt);
}

function build() {
  // esbuild leaves a file alone if its content is the same, and then it would still look stale.
  fs.rmSync(inRoot('dist', 'cli'), { recursive: true, force: true });
  runStep('Building Torchbound', process.execPath, ['--import=tsx', 'scripts/build.ts']);
}

/**
 * To install from git, npm prepares a temporary clone with a second npm. In a global install that
 * one inherits --global, and leaves a link to the clone where the package is about to be unpacked.
 * The link also takes the place of the dependencies that the first npm has put there.
 */
function repairGlobalGitInstall() {
  const { npm_config_global: global, npm_config_global_prefix: prefix } = process.env;
  if (global !== 'true' || !path.basename(ROOT).startsWith('git-clone')) return;
  const lib = process.platform === 'win32' ? '' : 'lib';
  const link = path.join(prefix, lib, 'node_modules', process.env.npm_package_name);
  const isLink = fs.lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || fs.realpathSync(link) !== ROOT) return;
  fs.unlinkSync(link);
  for (const [folder, { dev }] of lockedPackages()) {
    if (!dev) fs.cpSync(inRoot(folder), path.join(link, folder), { recursive: true });
  }
}

// An installed copy has no source: it is already built.
if (fs.existsSync(inRoot('src'))) {
  if (!isInstalled()) install();
  if (!isBuilt(['dist/cli/main.js', 'dist/cli/worker.js'], ['src'])) build();
  const wantsPage = process.argv.includes('--web');
  if (wantsPage && !isBuilt(['dist/torchbound.html'], ['src', 'assets', 'scripts/web']))
    runStep('Building the web page', process.execPath, ['--import=tsx', 'scripts/web/build.ts']);
  repairGlobalGitInstall();
}
