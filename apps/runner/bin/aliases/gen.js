#!/usr/bin/env node
process.argv.splice(2, 0, 'gen');
require('../puzzles.js');
