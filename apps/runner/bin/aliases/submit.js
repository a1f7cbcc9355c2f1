#!/usr/bin/env node
process.argv.splice(2, 0, 'submit');
require('../puzzles.js');
