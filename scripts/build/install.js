// Installs what a build needs, which package.json lists as `buildDependencies`, or everything.
const fs = require('node:fs');
const path = require('node:path');
const { ROOT, inRoot, readIfThere, runStep } = require('./project.js');

const manifest = require(inRoot('package.json'));
const isThere = (name) => fs.existsSync(inRoot('node_modules', name));

/** npm lists what it has installed, as its last step, in a lockfile inside node_modules. */
function installedPackages() {
  try {
    return JSON.parse(readIfThere(inRoot('node_modules', '.package-lock.json'))).packages;
  } catch {
    return {};
  }
}

function hasAsLocked(names) {
  const installed = installedPackages();
  const locked = JSON.parse(readIfThere(inRoot('package-lock.json'))).packages;
  return (
    names.every((name) => installed[`node_modules/${name}`] && isThere(name)) &&
    Object.entries(installed).every(
      ([folder, { version }]) => !locked[folder] || locked[folder].version === version,
    )
  );
}

function npmCi(step, folder) {
  const args = ['ci', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  // The npm that runs this script hands its own settings down, so these must be said outright.
  args.push('--include=dev', '--include=optional');
  args.push('--global=false', '--location=project', '--dry-run=false', '--json=false');
  const npm = process.env.npm_execpath ?? '';
  if (path.basename(npm) === 'npm-cli.js') {
    runStep(step, process.execPath, [npm, ...args, '--prefix', folder], { cwd: folder });
  } else {
    runStep(step, 'npm', args, { cwd: folder, shell: process.platform === 'win32' });
  }
}

/** npm cannot install part of a project, so it gets a smaller project with the same lockfile. */
function installOnly(names) {
  const stage = inRoot('.install');
  const remove = (folder) => fs.rmSync(folder, { recursive: true, force: true });
  const { name, version, overrides } = manifest;
  const devDependencies = Object.fromEntries(names.map((it) => [it, manifest.devDependencies[it]]));
  remove(stage);
  fs.mkdirSync(stage);
  fs.writeFileSync(
    path.join(stage, 'package.json'),
    JSON.stringify({ name, version, overrides, devDependencies }),
  );
  for (const file of ['package-lock.json', '.npmrc']) {
    if (fs.existsSync(inRoot(file))) fs.copyFileSync(inRoot(file), path.join(stage, file));
  }
  npmCi('Installing what Torchbound needs', stage);
  remove(inRoot('node_modules'));
  fs.renameSync(path.join(stage, 'node_modules'), inRoot('node_modules'));
  remove(stage);
}

function installIfNeeded(withTools) {
  const all = Object.keys(manifest.devDependencies);
  const forBuild = manifest.buildDependencies;
  if (hasAsLocked(withTools ? all : forBuild)) return;
  // A tree that has any of the tools is a contributor's, and keeps them.
  if (withTools || all.some((name) => !forBuild.includes(name) && isThere(name))) {
    npmCi('Installing what Torchbound and its tests need', ROOT);
  } else {
    installOnly(forBuild);
  }
}

module.exports = { installIfNeeded };
