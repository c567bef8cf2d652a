// Loads a file of dist/ as `require` would, with the bytecode that the build left beside it. Node 20
// cannot do that by itself. V8 ignores bytecode from another version, and compiles the source.
const fs = require('node:fs');
const { createRequire, wrap } = require('node:module');
const path = require('node:path');
const { Script } = require('node:vm');

const loaded = new Map();

const bytecodePath = (file) => `${file}.bytecode`;

const compile = (file, cachedData) =>
  new Script(wrap(fs.readFileSync(file, 'utf8')), { filename: file, cachedData });

function bytecodeOf(file) {
  try {
    return fs.readFileSync(bytecodePath(file));
  } catch {
    return undefined;
  }
}

function loadBundle(file) {
  if (!loaded.has(file)) {
    const [bundle, folder, plain] = [{ exports: {} }, path.dirname(file), createRequire(file)];
    const load = (id) => (id.startsWith('../lib/') ? loadBundle(path.join(folder, id)) : plain(id));
    const script = compile(file, bytecodeOf(file));
    loaded.set(file, { bundle, script });
    script.runInThisContext()(bundle.exports, Object.assign(load, plain), bundle, file, folder);
  }
  return loaded.get(file).bundle.exports;
}

/** For each file that is loaded, that of the functions which have run so far. */
function writeBytecode() {
  for (const [file, { script }] of loaded)
    fs.writeFileSync(bytecodePath(file), script.createCachedData());
}

module.exports = { bytecodeOf, compile, loadBundle, writeBytecode };
