#!/usr/bin/env node
// This folder is CommonJS. It starts sooner, and even a Node that is too old gets as far as the version check.
const { existsSync } = require('node:fs');
const { join } = require('node:path');

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
const isSupported = major >= 24 || (major === 22 && minor >= 13) || (major === 20 && minor >= 19);
if (!isSupported) {
  fail(`this is Node ${process.versions.node}; use 20.19+, 22.13+, or 24 and later`);
}

start().catch((/** @type {Error} */ error) => fail(error.message));

async function start() {
  // A player's workspace gets the runner built. The tool's own repository runs it from source.
  const isBuilt = !existsSync(join(__dirname, '../src'));
  const code = isBuilt ? join(__dirname, '../dist') : await require('./bundle.js').currentBundle();
  /** @type {typeof import('../src/main.ts')} */
  const { main } = require(join(code, 'main.cjs'));
  await main({ code, source: isBuilt ? undefined : join(__dirname, '../../..') });
}

/** @param {string} message */
function fail(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}
