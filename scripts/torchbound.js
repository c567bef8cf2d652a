#!/usr/bin/env node
require('./check-node.js');
const { enableCompileCache } = require('module');

// Node.js has it from 22.8.
if (enableCompileCache) enableCompileCache();
require('../dist/cli/main.js');
