#!/usr/bin/env node
process.argv.splice(2, 0, 'tasks', 'test', 'typecheck', 'lint');
await import('../puzzles.js');
