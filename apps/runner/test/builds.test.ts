import { expect, test } from 'vitest';
import { removeStaleOutputs } from '../src/checks/builds.ts';
import { createFolder } from './support/folder.ts';

const { exists, root, write } = createFolder();

test("stale outputs are removed from the tool's packages, and a player's build is left alone", () => {
  write('packages/io/package.json', '{ "partOfTool": true, "scripts": { "build": "tsc" } }');
  write('packages/io/src/index.ts', '');
  write('packages/io/dist/index.js', '');
  write('packages/io/dist/gone.js', '');
  write('packages/fast/package.json', '{ "scripts": { "build": "make" } }');
  write('packages/fast/src/index.ts', '');
  write('packages/fast/dist/solver.wasm', '');

  removeStaleOutputs(root);
  expect(exists('packages/io/dist/index.js')).toBe(true);
  expect(exists('packages/io/dist/gone.js')).toBe(false);
  expect(exists('packages/fast/dist/solver.wasm')).toBe(true);
});
