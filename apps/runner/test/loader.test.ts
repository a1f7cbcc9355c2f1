import { describe, expect, test } from 'vitest';
import { compile } from '../src/sandbox/worker/loader/compile.ts';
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

describe.each(['module', 'commonjs'])('a file that esbuild compiles to %s', (format) => {
  const compiled = (source) =>
    compile({ file: '/day.ts', source: `enum Unused {}\n${source}`, format, compilerOptions: {} });

  // Each makes the function `made`, inside a function and under a name that shadows another.
  test.each([
    ['const other = () => 1; const made = other;', 'other'],
    ['const near = () => 1; const made = near;', 'near'],
    ['let near; near ??= function () {}; const made = near;', 'near'],
    ['const made = function near() { return near; }();', 'near'],
    ['const made = { near }.near; function near() {}', 'near'],
    ['const made = near(); function near() { return near; function near() {} }', 'near'],
    ['let made; { made = near; function near() {} }', 'near'],
    ['let made; switch (1) { case 1: made = near; function near() {} }', 'near'],
    ["const made = { 'a b': () => 1 }['a b'];", 'a b'],
    ['const { made = async () => {} } = {};', 'made'],
    ['class A { #h = () => 1; h = this.#h; } const made = new A().h;', '#h'],
    ['let made; (function near() { made = near; })();', 'near'],
    ['class Point {} const made = Point;', 'Point'],
  ])('names the function of `%s` at no cost', (body, name) => {
    const code = compiled(
      `const near = 1; function work() { ${body} return made; } report(work());`,
    );
    let made;
    new Function('report', code)((value) => (made = value));
    expect(made.name).toBe(name);
    expect(code).not.toContain('__name(');
  });
});

test('CommonJS gets a live getter of its own for each name that it imports', () => {
  const source = "import * as counter from 'counter'; report(counter);";
  const counter = { count: 0 };
  let imported;
  const code = compile({ file: '/day.ts', source, format: 'commonjs', compilerOptions: {} });
  new Function('require', 'report', code)(
    () => counter,
    (value) => (imported = value),
  );
  counter.count++;
  expect([imported.count, imported.default]).toEqual([1, counter]);
  expect(String(Object.getOwnPropertyDescriptor(imported, 'count').get)).toContain('"count"');
});

test("CommonJS runs another module's getter on that module, and keeps its own helpers' names", () => {
  const source = `import * as lib from 'lib'; import { one } from 'other';
    function work() { function import_other() { return 2; } return one + import_other(); }
    report([lib.self, work()]);`;
  const lib = {
    one: 1,
    get self() {
      return this === lib;
    },
  };
  let reported;
  const code = compile({ file: '/day.ts', source, format: 'commonjs', compilerOptions: {} });
  new Function('require', 'report', code)(
    () => lib,
    (value) => (reported = value),
  );
  expect(reported).toEqual([true, 3]);
});

test("a file's own __name is left alone", () => {
  const source = "enum A {} const __name = (f, name) => name; report(__name(() => 1, 'mine'));";
  let reported;
  const code = compile({ file: '/day.ts', source, format: 'module', compilerOptions: {} });
  new Function('report', code)((value) => (reported = value));
  expect(reported).toBe('mine');
});
