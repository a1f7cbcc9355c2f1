import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { writeDigests } from '../src/checks/digest.ts';
import { privateReach } from '../src/checks/own-tests.ts';
import { changedPath, readSnapshot } from '../src/checks/snapshot.ts';
import { spoilChangedDigests } from '../src/checks/spoiled.ts';
import { needs } from './support/system.ts';

let parent, home;
const DAY = 'packages/day/src/index.ts';
const READING = "import { readFileSync } from 'node:fs';";

function write(files) {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(home, file)), { recursive: true });
    if (content.linkTo && needs('links to files'))
      symlinkSync(join(home, content.linkTo), join(home, file));
    else
      writeFileSync(
        join(home, file),
        typeof content === 'string' ? content : JSON.stringify(content),
      );
  }
}

function digests() {
  writeDigests({ home });
  return ['code', 'run'].map((name) =>
    readFileSync(join(home, 'packages/day/.digests', name), 'utf8'),
  );
}

const lockfile = (importers, packages) =>
  `importers:\n\n  .: {}\n${importers}\npackages:\n${packages}`;
const newDay = (name) => ({
  [`packages/${name}/package.json`]: { puzzle: {} },
  [`packages/${name}/src/index.ts`]: '',
  [`inputs/${name}/input.txt`]: '',
  'pnpm-lock.yaml': lockfile(`  packages/${name}: {}`, ''),
});

beforeEach(() => {
  parent = realpathSync.native(mkdtempSync(join(tmpdir(), 'digest-')));
  home = join(parent, 'home');
  write({ ...newDay('other'), ...newDay('day') });
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(parent, { recursive: true });
});

test.each([
  ['an input', '', {}, 'inputs/day/input.txt'],
  [
    'an input behind a link',
    '',
    { 'inputs/day/more': { linkTo: '../private' }, '../private/a.txt': '' },
    '../private/a.txt',
  ],
  ['an ignored file of its own', '', {}, 'packages/day/input.txt'],
  [
    'a file by a relative path',
    "export * from '../../../common/a.js'",
    { 'common/a.ts': "import './b'" },
    'common/b/index.ts',
  ],
  [
    'an alias',
    "import '~/a'",
    {
      'tsconfig.json': { compilerOptions: { paths: { '~/*': ['./common/*'] } } },
      'common/a.ts': '',
    },
    'common/a.ts',
  ],
  [
    'a library outside src/',
    "import '@p/lib'",
    { 'packages/lib/package.json': { exports: './code/a.ts' }, 'packages/lib/code/a.ts': '' },
    'packages/lib/code/a.ts',
  ],
  [
    'a linked package',
    "import 'far'",
    {
      '../far/package.json': { main: 'dist/a.js' },
      '../far/dist/a.js': "require('./b')",
      '../far/dist/b.js': '',
      'node_modules/far': { linkTo: '../far' },
    },
    '../far/dist/b.js',
  ],
  [
    'types alone',
    "import type { A } from '../../../common/a'",
    { 'common/a.d.ts': '' },
    'common/a.d.ts',
  ],
  [
    "the types that a library's manifest names",
    "import '@p/lib'",
    {
      'packages/lib/package.json': {
        exports: { types: './types/a.d.ts', default: './src/index.js' },
      },
      'packages/lib/src/index.js': '',
    },
    'packages/lib/types/a.d.ts',
  ],
  [
    "a library's mock",
    "vi.mock('../../lib/src/a.ts')",
    { 'packages/lib/package.json': {}, 'packages/lib/src/a.ts': '' },
    'packages/lib/src/__mocks__/a.ts',
  ],
  [
    'a path from the package, where vitest runs',
    `${READING} read(\`../../inputs/\${name}\`)`,
    {},
    'inputs/other/input.txt',
  ],
  ['a file that it reads', READING, {}, 'data/words.txt'],
  [
    'a file that a library reads',
    "import '@p/lib'",
    { 'packages/lib/package.json': {}, 'packages/lib/src/index.ts': READING },
    'words.txt',
  ],
  [
    "the tsconfig of a library's file",
    "import '@p/lib'",
    {
      'packages/lib/package.json': {},
      'packages/lib/src/index.ts': '',
      'packages/lib/tsconfig.json': { compilerOptions: { target: 'es2020' } },
    },
    'packages/lib/tsconfig.json',
  ],
  [
    'a setup file whose path is joined',
    '',
    {
      'vitest.config.js': "import { join } from 'node:path'; join('packages', 'lib', 'up.ts')",
      'packages/lib/package.json': {},
      'packages/lib/up.ts': '',
    },
    'packages/lib/up.ts',
  ],
  [
    'a pattern into other days',
    "import.meta.glob('../../*/src/index.ts')",
    {},
    'packages/other/src/index.ts',
  ],
  ['a computed import', 'await import(name)', {}, 'common/a.ts'],
  [
    'a computed import of a day',
    'await import(`../../${day}/src/index.ts`)',
    {},
    'packages/other/src/index.ts',
  ],
  ['a worker in any day', "import 'node:worker_threads'", {}, 'packages/other/src/index.ts'],
  ["any day's data", `${READING} read(\`../../\${day}/a.txt\`)`, {}, 'packages/other/a.txt'],
  ["another day's input", `${READING} join(root, 'other', 'x')`, {}, 'inputs/other/input.txt'],
  [
    "any day's input",
    `${READING} read(\`inputs/\${name}/input.txt\`)`,
    {},
    'inputs/other/input.txt',
  ],
  [
    'a file outside the workspace',
    `${READING} read('../words.txt')`,
    { '../words.txt': '' },
    '../words.txt',
  ],
])('a day follows %s', (_, source, files, changed) => {
  write({ [DAY]: source, ...files });
  const before = digests();
  expect(digests()).toEqual(before);
  write({ [changed]: '// changed' });
  expect(digests()).not.toEqual(before);
});

test.each([
  ['import /* why */ "../../lib/src/a.ts"'],
  ['// it`s\nimport "../../lib/src/a.ts"; `x`'],
  ['import {\n  a, // from "x"\n} from\n  "../../lib/src/\\x61.ts"'],
  ['export * as a from "../../lib/src/a"'],
  ['import a = require("../../lib/src/a")'],
  ['type A = typeof import("../../lib/src/a")'],
  ['/// <reference path="../../lib/src/a.ts" />'],
  ['await import(`../../lib/src/a.ts`)'],
  ['await import("../../lib/" + name)'],
  ['const load = require; load(name)'],
  ['eval(text)'],
  ['import "@only-vitest/knows"'],
  ['this is not ( code'],
])('%j leads to a library', (source) => {
  write({ [DAY]: source, 'packages/lib/package.json': {}, 'packages/lib/src/a.ts': '' });
  const before = digests();
  write({ 'packages/lib/src/a.ts': '// changed' });
  expect(digests()).not.toEqual(before);
});

test('an import in a comment is followed, even with "path" in its name', () => {
  write({
    [DAY]: "/** @type {import('@p/paths').Route} */ let route;",
    'packages/paths/package.json': {},
    'packages/paths/src/index.ts': '',
  });
  const [before] = digests();
  write({ 'packages/paths/src/index.ts': '// changed' });
  expect(digests()[0]).not.toBe(before);
});

test('what only looks like an import leads nowhere', () => {
  const source = `// import '../../lib/src/a.ts'\nconst text = "from '../../lib/src/a.ts'";`;
  write({ [DAY]: source, 'packages/lib/package.json': {}, 'packages/lib/src/a.ts': '' });
  const before = digests();
  write({ 'packages/lib/src/a.ts': '// changed' });
  expect(digests()).toEqual(before);
});

test('a day follows the npm packages of a library that it has not declared, and theirs', () => {
  write({
    [DAY]: "import '@p/lib';",
    'packages/lib/package.json': {},
    'packages/lib/src/index.ts': "import 'outer';",
    'packages/lib/node_modules/outer/index.js': '',
    'pnpm-lock.yaml': lockfile('', '  inner@1.0.0:'),
  });
  const [before] = digests();
  write({ 'pnpm-lock.yaml': lockfile('', '  inner@2.0.0:') });
  expect(digests()[0]).not.toBe(before);
});

test.each(['', READING])('a new day, or a change in another, is nothing to %j', (source) => {
  write({ [DAY]: `${source} text.split('/').join('.'); '..'; ''` });
  const before = digests();
  write({ 'README.md': 'new', 'docs/calendar-2023.svg': 'new' });
  write({ ...newDay('third'), 'packages/other/src/index.ts': '// changed', '.env': 'new' });
  write({ 'inputs/day/private.age': 'new', 'inputs/day/.sealed.json': 'new' });
  expect(digests()).toEqual(before);
});

test.each([
  ['', false],
  [READING, true],
])("whether %j could read another day's input: %s", (source, byTests) => {
  write({ 'packages/lib/package.json': {}, 'packages/lib/src/a.test.ts': source });
  expect(privateReach({ home }, join(home, 'packages/lib'))).toMatchObject({ byTests });
});

test('a day that imports its input could print it', () => {
  write({ [DAY]: "import text from '../../../inputs/day/input.txt';" });
  expect(privateReach({ home }, join(home, 'packages/day')).bySolver).toBe(true);
});

test('only a day with tests of its own is tested again under CI', () => {
  const under = (value) => (vi.stubEnv('CI', value), digests()[1]);
  expect(under('true')).toBe(under(''));
  write({ 'packages/day/src/a.test.ts': '' });
  expect(under('true')).not.toBe(under(''));
});

test('a day is tested again when the inputs of its date lose their day', () => {
  write({ ...newDay('2022-06'), 'inputs/2022-06/input.txt': '1' });
  write({ 'packages/day/package.json': { puzzle: { aoc: { year: 2022, day: 6 } } } });
  const before = digests();
  rmSync(join(home, 'packages/2022-06'), { recursive: true });
  expect(digests()).not.toEqual(before);
});

test.each([
  [DAY, true, true],
  ['packages/day/src/new.ts', true, true],
  ['packages/day/new.ts', true, true],
  ['inputs/day/input.answers.json', false, true],
  ['packages/other/src/index.ts', false, false],
  ['packages/day/node_modules/.vite/a.json', false, false],
])('whether writing %s during a run counts for lint (%s) and for test (%s)', (file, ...counts) => {
  digests();
  write({ [file]: '// changed' });
  const hasChanged = (isTest) =>
    changedPath(readSnapshot({ home }), join(home, 'packages/day'), isTest) !== undefined;
  expect([false, true].map(hasChanged)).toEqual(counts);
});

test.each([
  ['tsc', false],
  ['puzzles day', false],
  ['puzzles typecheck', true],
])('whether the digest of %s is used again after a change during its run: %s', (script, isUsed) => {
  write({
    'packages/day/package.json': {
      puzzle: {},
      scripts: { start: 'puzzles start', typecheck: script },
    },
  });
  const [before] = digests();
  write({ [DAY]: '// changed' });
  spoilChangedDigests({ home });
  write({ [DAY]: '' });
  expect(digests()[0] === before).toBe(isUsed);
});
