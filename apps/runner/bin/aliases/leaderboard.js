#!/usr/bin/env node
process.argv.splice(2, 0, 'leaderboard');
await import('../puzzles.js');
