// Launches the game as far as its first frame, and keeps the bytecode of what ran. That of the whole
// bundle would take three times as long to load. The caller discards the output.
import { join } from 'node:path';
import { PassThrough } from 'node:stream';

const { loadBundle, writeBytecode } = require('../load-bundle.js') as {
  loadBundle(file: string): unknown;
  writeBytecode(): void;
};

process.stdout.isTTY = true;
const keyboard = Object.assign(new PassThrough(), { setRawMode: () => keyboard });
Object.assign(require('node:tty') as object, {
  isatty: () => true,
  ReadStream: function () {
    return keyboard;
  },
});

// Bytecode is marked with V8's flags, which must be those that the game starts with.
Object.assign(require('node:v8') as object, { setFlagsFromString: () => undefined });
process.argv.splice(2, Infinity, 'play', 'descent', '--seed', 'launch');

setImmediate(() => {
  writeBytecode();
  process.exit();
});
loadBundle(join(__dirname, '..', '..', 'dist', 'cli', 'main.js'));
