const fs = require('node:fs');
const path = require('node:path');
const { ROOT } = require('./project.js');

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

module.exports = { undoLinkToTemporaryClone };
