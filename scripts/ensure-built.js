// Installs and builds, each only when needed: node scripts/ensure-built.js [--all]
// It installs what playing needs, or with --all the tools for tests and checks too.
require('./check-node.js');
const fs = require('fs');
const path = require('path');

function ensureBuilt(withTools) {
  // A packed copy has no source: it is already built.
  if (!fs.existsSync(path.join(__dirname, '..', 'src'))) return;
  require('./build/install.js').installIfNeeded(withTools);
  require('./build/stale.js').buildIfStale();
  require('./build/git-install.js').undoLinkToTemporaryClone();
}

if (require.main === module) ensureBuilt(process.argv.includes('--all'));
module.exports = { ensureBuilt };
