#!/usr/bin/env node
process.argv.splice(2, 0, 'download');
require('../puzzles.js');
