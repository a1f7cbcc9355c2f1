#!/usr/bin/env node
process.argv.splice(2, 0, 'read');
require('../puzzles.js');
