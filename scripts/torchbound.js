#!/usr/bin/env node
require('./check-node.js');
require('./load-bundle.js').loadBundle(require('node:path').join(__dirname, '../dist/cli/main.js'));
