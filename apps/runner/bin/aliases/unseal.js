#!/usr/bin/env node
process.argv.splice(2, 0, 'unseal');
require('../puzzles.js');
