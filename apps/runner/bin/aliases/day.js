#!/usr/bin/env node
process.argv.splice(2, 0, 'day');
require('../puzzles.js');
