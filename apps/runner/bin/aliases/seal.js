#!/usr/bin/env node
process.argv.splice(2, 0, 'seal');
require('../puzzles.js');
