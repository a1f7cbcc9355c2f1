#!/usr/bin/env node
process.argv.splice(2, 0, 'sync');
require('../puzzles.js');
