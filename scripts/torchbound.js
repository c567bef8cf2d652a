#!/usr/bin/env node
require('./check-node.js');
require('../dist/cli/main.js');
