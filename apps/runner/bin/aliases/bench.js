#!/usr/bin/env node
process.argv.splice(2, 0, 'bench');
require('../puzzles.js');
