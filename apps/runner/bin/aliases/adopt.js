#!/usr/bin/env node
process.argv.splice(2, 0, 'adopt');
require('../puzzles.js');
