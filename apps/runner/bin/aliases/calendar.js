#!/usr/bin/env node
process.argv.splice(2, 0, 'calendar');
await import('../puzzles.js');
