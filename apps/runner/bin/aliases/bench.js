#!/usr/bin/env node
process.argv.splice(2, 0, 'bench');
await import('../puzzles.js');
