// Builds when an input has changed since the last build, or one of its files is gone.
const fs = require('node:fs');
const path = require('node:path');
const { inRoot, readIfThere, runStep } = require('./project.js');

const STAMP = inRoot('dist', '.stamp');
const SETTINGS = ['package.json', 'package-lock.json', 'tsconfig.json'];

function pathsIn(folder) {
  if (!fs.existsSync(inRoot(folder))) return [];
  return fs.readdirSync(inRoot(folder), { recursive: true }).map((it) => path.join(folder, it));
}

function describeInputs() {
  const code = [...pathsIn('src'), ...pathsIn('scripts/build')].filter((it) => /\.[jt]s$/.test(it));
  const changed = (file) => fs.statSync(inRoot(file), { throwIfNoEntry: false })?.mtimeMs;
  return [...SETTINGS, ...code, ...pathsIn('assets')]
    .map((file) => `${file} ${changed(file)}`)
    .join();
}

const describeOutputs = () =>
  pathsIn('dist')
    .filter((it) => inRoot(it) !== STAMP)
    .join();

function buildIfStale() {
  const inputs = describeInputs();
  if (readIfThere(STAMP) === `${inputs}\n${describeOutputs()}`) return;
  fs.rmSync(STAMP, { force: true });
  const runner = inRoot('scripts', 'run.js');
  runStep('Building Torchbound', process.execPath, [runner, inRoot('scripts/build/bundle.ts')]);
  fs.writeFileSync(STAMP, `${inputs}\n${describeOutputs()}`);
}

module.exports = { buildIfStale };
