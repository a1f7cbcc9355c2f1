#!/usr/bin/env node
process.argv.splice(2, 0, 'download');
await import('../puzzles.js');
