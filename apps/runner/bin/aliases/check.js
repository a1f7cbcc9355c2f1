#!/usr/bin/env node
process.argv.splice(2, 0, 'tasks', 'test', 'typecheck', 'lint');
require('../puzzles.js');
