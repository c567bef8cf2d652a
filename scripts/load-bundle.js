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
    loaded.set(file, bundle);
    const run = compile(file, bytecodeOf(file)).runInThisContext();
    run(bundle.exports, Object.assign(load, plain), bundle, file, folder);
  }
  return loaded.get(file).exports;
}

/** Of every function, and not only of those that V8 would compile before they are called. */
function writeBytecode(file) {
  const { setFlagsFromString } = require('node:v8');
  setFlagsFromString('--no-lazy');
  const script = compile(file);
  // Bytecode is marked with the flags in force, which must be those that the game starts with.
  setFlagsFromString('--lazy');
  fs.writeFileSync(bytecodePath(file), script.createCachedData());
}

module.exports = { bytecodeOf, compile, loadBundle, writeBytecode };
