import { expect, test } from 'vitest';
import { moduleFeaturesOf } from '../src/sandbox/worker/loader/features.ts';
import { parse } from '../src/workspace/syntax.ts';

const usesCommonJs = (source) =>
  moduleFeaturesOf(parse('day.ts', source, { sourceType: 'module' })).usesCommonJs;

test.each([
  'function read(folder = __dirname) {}',
  'function read({ folder = __dirname } = {}) {}',
  'const { folder = __dirname } = settings;',
  'const [file = __filename] = words;',
])('a default value uses CommonJS in %j', (source) => {
  expect(usesCommonJs(source)).toBe(true);
});

test.each([
  'const require = make(); require("a");',
  'const { a: [module = 1] } = thing; module.b;',
  'function f(...exports) { return exports; }',
  'const { a, ...module } = thing; module.b;',
  'class A { constructor(private module: string) { module.length; } }',
  'import module from "a"; module.b;',
])("a name that the file declares is not CommonJS's in %j", (source) => {
  expect(usesCommonJs(source)).toBe(false);
});
