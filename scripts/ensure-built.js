// Installs and builds, each only when needed. Uses Node's own modules alone, because it runs
// before anything is installed.
const fs = require('node:fs');
const path = require('node:path');

const ROOT = path.join(__dirname, '..');
const BUILD_STAMP = path.join(ROOT, 'dist', '.stamp');
const COMPILER = path.join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc');
const COMPILER_STATE = path.join(ROOT, 'dist', '.tsbuildinfo');

const inRoot = (...parts) => path.join(ROOT, ...parts);
const readIfThere = (file) => (fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '');

function run(step, command, args, shell = false) {
  console.error(`${step}...`);
  // Output goes to stderr, so that stdout stays clean for `agent` and `--json`.
  const options = { cwd: ROOT, stdio: ['ignore', 2, 2], shell };
  const { status, error } = require('node:child_process').spawnSync(command, args, options);
  if (status === 0) return;
  console.error(`${step} failed${error ? `: ${error.message}` : '.'}`);
  process.exit(status ?? 1);
}

/** npm lists what it has installed, as its last step, in a lockfile inside node_modules. */
function installedPackages() {
  try {
    return JSON.parse(readIfThere(inRoot('node_modules', '.package-lock.json'))).packages;
  } catch {
    return {};
  }
}

function isInstalled(installed) {
  const { '': project, ...locked } = JSON.parse(readIfThere(inRoot('package-lock.json'))).packages;
  const isAsLocked = ([folder, { version, optional }]) =>
    installed[folder] ? installed[folder].version === version : optional;
  const direct = Object.keys({ ...project.dependencies, ...project.devDependencies });
  return (
    Object.entries(locked).every(isAsLocked) &&
    direct.every((name) => fs.existsSync(inRoot('node_modules', name)))
  );
}

function install() {
  const step = 'Installing what Torchbound needs';
  const args = ['ci', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  // The npm that runs this script hands its own settings down, so these must be said outright.
  args.push('--include=dev', '--global=false', '--location=project', '--dry-run=false');
  const npm = process.env.npm_execpath ?? '';
  if (path.basename(npm) === 'npm-cli.js') {
    run(step, process.execPath, [npm, ...args, '--prefix', ROOT]);
  } else {
    run(step, 'npm', args, process.platform === 'win32');
  }
}

function filesIn(folder, ending) {
  if (!fs.existsSync(inRoot(folder))) return [];
  return fs.readdirSync(inRoot(folder), { recursive: true }).filter((it) => it.endsWith(ending));
}

function describeInputs(sources) {
  const compiler = require(inRoot('node_modules', 'typescript', 'package.json')).version;
  const files = ['tsconfig.json', ...sources.map((file) => path.join('src', file))];
  return [compiler, ...files.map((file) => `${file} ${fs.statSync(inRoot(file)).mtimeMs}`)].join();
}

function buildIfStale() {
  const sources = filesIn('src', '.ts');
  const compiled = sources.filter((file) => !file.endsWith('.d.ts'));
  const wanted = new Set(compiled.map((file) => file.replace(/ts$/, 'js')));
  for (const file of filesIn('dist', '.js')) if (!wanted.has(file)) fs.rmSync(inRoot('dist', file));

  const [inputs, stamp] = [describeInputs(sources), readIfThere(BUILD_STAMP)];
  const isIncomplete = () => filesIn('dist', '.js').length < wanted.size;
  if (stamp === inputs && !isIncomplete()) return;

  const compile = () => run('Building Torchbound', process.execPath, [COMPILER]);
  fs.rmSync(BUILD_STAMP, { force: true });
  compile();
  // The compiler trusts its own notes, so it does not write a deleted file again.
  if (isIncomplete()) {
    fs.rmSync(COMPILER_STATE, { force: true });
    compile();
  }
  require('./precompiled.js').precompile(inRoot('dist'), wanted);
  fs.writeFileSync(BUILD_STAMP, inputs);
}

/**
 * To install from git, npm prepares a temporary clone with a second npm. In a global install that
 * one inherits --global, and leaves a link to the clone where the package is about to be unpacked.
 */
function undoLinkToTemporaryClone() {
  const { npm_config_global: global, npm_config_global_prefix: prefix } = process.env;
  if (global !== 'true' || !path.basename(ROOT).startsWith('git-clone')) return;
  const lib = process.platform === 'win32' ? '' : 'lib';
  const link = path.join(prefix, lib, 'node_modules', process.env.npm_package_name);
  const isLink = fs.lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || fs.realpathSync(link) !== ROOT) return;
  fs.unlinkSync(link);
  fs.mkdirSync(link);
}

// A packed copy has no source: it is already built.
if (fs.existsSync(inRoot('src'))) {
  if (!isInstalled(installedPackages())) install();
  buildIfStale();
  undoLinkToTemporaryClone();
}
