#!/usr/bin/env node
process.argv.splice(2, 0, 'new');
require('../puzzles.js');
