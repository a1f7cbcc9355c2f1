#!/usr/bin/env node
process.argv.splice(2, 0, 'day');
await import('../puzzles.js');
