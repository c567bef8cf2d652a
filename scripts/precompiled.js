// Finding and compiling some 200 small modules is half of the time to the first frame. So the build
// keeps V8's bytecode for all of dist/ in one file, and the game loads its own modules from there.
// It is only a cache: without it, or where it does not match, the source is compiled as usual.
const fs = require('node:fs');
const Module = require('node:module');
const path = require('node:path');
const { Script } = require('node:vm');
const { crc32 } = require('node:zlib');

const CACHE = 'precompiled.bin';
const ENGINE = `${process.versions.v8} ${process.platform} ${process.arch}`;

const compile = (filename, source, cachedData) =>
  new Script(`(function (exports, require, module, __filename, __dirname) {${source}\n})`, {
    filename,
    cachedData,
  });

/** V8 itself checks no more than the source's length. */
const checksum = (source, bytecode) => crc32(source, crc32(bytecode));

function bytecodeOf(filename, source) {
  const { setFlagsFromString } = require('node:v8');
  // Functions are otherwise compiled when first called. The flags are part of the result.
  setFlagsFromString('--no-lazy');
  const script = compile(filename, source);
  setFlagsFromString('--lazy');
  return script.createCachedData();
}

/** Writes a line of JSON that tells where each module's bytecode is, and then the bytecode. */
function precompile(folder, files) {
  const [modules, parts] = [{}, []];
  let end = 0;
  for (const file of files) {
    const source = fs.readFileSync(path.join(folder, file), 'utf8');
    const bytecode = bytecodeOf(file, source);
    const name = file.replaceAll(path.sep, '/');
    modules[name] = [end, (end += bytecode.length), checksum(source, bytecode)];
    parts.push(bytecode);
  }
  const index = Buffer.from(`${JSON.stringify({ engine: ENGINE, modules })}\n`);
  fs.writeFileSync(path.join(folder, CACHE), Buffer.concat([index, ...parts]));
}

function readCache(folder) {
  try {
    const bytes = fs.readFileSync(path.join(folder, CACHE));
    const start = bytes.indexOf('\n') + 1;
    const { engine, modules } = JSON.parse(bytes.toString('utf8', 0, start));
    return { modules, bytes: engine === ENGINE ? bytes.subarray(start) : Buffer.alloc(0) };
  } catch {
    return { modules: {} };
  }
}

/** Runs `entry`, a file in `folder`. Whatever the cache does not list is left to Node. */
function runPrecompiled(folder, entry) {
  const { modules, bytes } = readCache(folder);

  function requireFrom(name, filename) {
    let usual;
    const nodes = () => (usual ??= Module.createRequire(filename));
    const ours = (id) => {
      const base = id.startsWith('.') && path.posix.join(name, '..', id);
      const found = base && [`${base}.js`, `${base}/index.js`].find((it) => modules[it]);
      return found ? load(found) : nodes()(id);
    };
    return Object.assign(ours, { resolve: (id) => nodes().resolve(id) });
  }

  const loaded = new Map();
  function load(name) {
    if (loaded.has(name)) return loaded.get(name).exports;
    const filename = path.join(folder, name);
    const source = fs.readFileSync(filename, 'utf8');
    const [start, end, sum] = modules[name];
    const bytecode = bytes.subarray(start, end);
    const script = compile(
      filename,
      source,
      checksum(source, bytecode) === sum ? bytecode : undefined,
    );
    const module = { exports: {} };
    loaded.set(name, module);
    const parameters = [requireFrom(name, filename), module, filename, path.dirname(filename)];
    script.runInThisContext().call(module.exports, module.exports, ...parameters);
    return module.exports;
  }

  return modules[entry] ? load(entry) : require(path.join(folder, entry));
}

module.exports = { precompile, runPrecompiled };
