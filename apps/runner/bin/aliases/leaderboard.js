#!/usr/bin/env node
process.argv.splice(2, 0, 'leaderboard');
require('../puzzles.js');
