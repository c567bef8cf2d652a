#!/usr/bin/env node
const { join } = require('node:path');
const { runPrecompiled } = require('./precompiled.js');

runPrecompiled(join(__dirname, '..', 'dist'), 'cli/main.js');
