#!/usr/bin/env node
process.argv.splice(2, 0, 'calendar');
require('../puzzles.js');
