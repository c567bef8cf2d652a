// What the steps of a build share. They use Node's own modules alone until the install is done.
const fs = require('node:fs');
const path = require('node:path');

const ROOT = path.join(__dirname, '..', '..');
const inRoot = (...parts) => path.join(ROOT, ...parts);
const readIfThere = (file) => (fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '');

/** Runs a program, and ends this one if it fails. */
function runStep(step, command, args, options) {
  console.error(`${step}...`);
  // Output goes to stderr, so that stdout stays clean for `agent` and `--json`.
  const settings = { cwd: ROOT, stdio: ['ignore', 2, 2], ...options };
  const { status, error } = require('node:child_process').spawnSync(command, args, settings);
  if (status === 0) return;
  console.error(`${step} failed${error ? `: ${error.message}` : '.'}`);
  process.exit(status ?? 1);
}

module.exports = { ROOT, inRoot, readIfThere, runStep };
