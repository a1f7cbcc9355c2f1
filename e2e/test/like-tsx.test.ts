// Each construct of TypeScript that emits code, in each module format, under each tsconfig that changes it.
// The runner and tsx have to agree on all of them, also where both throw.
import { expect, test } from 'vitest';
import { createWorkspace, TSX } from '../support/workspace.ts';

const { json, exec, write } = createWorkspace();

/** Each sets `value`. */
const CONSTRUCTS = {
  erased: 'type A = 1; declare enum B {} const value = <A>(1 as A satisfies number)!;',
  enum: "enum A { X = 2, Y, Z = 'z' } enum A { W = 9 } const enum B { V = A.Y * 2 } const value = [A, B.V];",
  namespace:
    'namespace N { export let n = 0; export function up() { n++; } } N.up(); const value = N.n;',
  merged: `function f() {} namespace f { export const a = 1; } namespace f { export const b = a + 1; }
    namespace A.B { export class C {} } import C = A.B.C; const value = [f.b, C.name];`,
  parameters: 'class A { b = this.a; constructor(public a: number) {} } const value = new A(1);',
  fields: `class A { a = 1; set b(_) { this.a++; } } class B extends A { a: number; b = 5; declare c: 1; }
    const value = [new B().a, Object.keys(new B())];`,
  decorators: `const seen = []; const note = (...args) => void seen.push(args.length);
    class A { /* why */ @note a() {} @note static b = 1; } const value = seen;`,
  accessor:
    'class A { static readonly b = 1; public accessor a = 1; } const value = Object.keys(new A());',
  using: `const value = []; const held = (n) => ({ [Symbol.dispose]: () => value.push(n) });
    for (using x of [held(1), held(2)]) value.push(0); { /* last */ using y = held(3); }`,
  requires: "import path = require('node:path'); const value = path.basename('a/b');",
  elision:
    "import { unused } from './loud.js'; import type { T } from './nowhere'; const value = globalThis.loud;",
  twins: "import { which } from './u.js'; const value = which;",
  folder: "import { which } from './u/'; const value = which;",
  names: "import { which } from './u'; const value = [typeof __dirname, typeof require, which];",
  empty: "import {} from './quiet'; const value = globalThis.loud;",
  emptyExport: "export {} from './quiet'; const value = globalThis.loud;",
  keys: "import * as data from './data.json'; const value = [data['a-b'], data.class];",
  later: "const value = import('./count').then((count) => (count.up(), [count.n, count.default]));",
  shim: "import { createRequire } from 'node:module'; const require = createRequire(process.execPath), __dirname = 1; const value = __dirname;",
  sloppy: 'const value = typeof (function () { return this; })();',
  npm: "import { late } from 'dynamic'; const value = late;",
};
const FORMATS = {
  module: { manifest: { type: 'module' }, ending: 'ts' },
  typeless: { manifest: {}, ending: 'ts' },
  cts: { manifest: {}, ending: 'cts' },
};
const SETTINGS = {
  modern: { target: 'esnext' },
  aocrunner: { target: 'es2020', strict: true, experimentalDecorators: true },
  verbatim: { target: 'es2020', useDefineForClassFields: true, verbatimModuleSyntax: true },
};

write('node_modules/dynamic/index.js', "Object.assign(exports, { late: 'found' });");
// Each construct is loaded as the entry of a program is, and not by an ES module.
write(
  'outcomes.cjs',
  `exports.outcomesIn = async (folder, ending) => {
     const outcomes = {};
     for (const name of ${JSON.stringify(Object.keys(CONSTRUCTS))}) {
       delete globalThis.loud;
       const url = new URL(name + '.' + ending, folder);
       // On Node 20, a .cts file that tsx imports cannot import TypeScript.
       const loading = ending === 'ts' ? import(url.href) : (async () => require(require('node:url').fileURLToPath(url)))();
       outcomes[name] = await loading.then(async (one) => [await (one.value ?? one.default?.value)], (error) => error.name);
     }
     return JSON.stringify(outcomes);
   }`,
);

function addDay(setting, format) {
  const { manifest, ending } = FORMATS[format];
  const folder = `packages/${setting}/${format}`;
  write(`${folder}/package.json`, JSON.stringify(manifest));
  for (const [name, source] of Object.entries(CONSTRUCTS)) {
    write(`${folder}/${name}.${ending}`, `${source}\nexport { value };`);
  }
  write(`${folder}/data.json`, '{ "a-b": 1, "class": 2 }');
  write(`${folder}/quiet.ts`, 'globalThis.loud = true; export {};');
  write(`${folder}/count.ts`, 'export let n = 0; export const up = () => n++; export default 7;');
  write(`${folder}/loud.ts`, 'globalThis.loud = true; export const unused = 1;');
  for (const file of ['u.ts', 'u.js', 'u/index.ts'])
    write(`${folder}/${file}`, `export const which = '${file}';`);
  return `outcomesIn(new URL('../${format}/', import.meta.url), '${ending}')`;
}

test.concurrent.for(Object.keys(SETTINGS))('under the settings %s', async (setting, { expect }) => {
  const calls = Object.keys(FORMATS).map(
    (format) => `${format}: JSON.parse(await ${addDay(setting, format)})`,
  );
  const folder = `packages/${setting}`;
  write(`${folder}/package.json`, '{ "type": "module", "puzzle": {} }');
  write(`${folder}/tsconfig.json`, JSON.stringify({ compilerOptions: SETTINGS[setting] }));
  write(
    `${folder}/src/index.ts`,
    `import { outcomesIn } from '../../../outcomes.cjs'; export const part1 = async () => JSON.stringify({ ${calls} });`,
  );
  write(`${folder}/src/main.ts`, "import { part1 } from './index.ts'; console.log(await part1());");

  const [ours] = await json(`day ${setting}`);
  const theirs = JSON.parse(
    (await exec([process.execPath, TSX, 'src/main.ts'], { cwd: folder })).stdout,
  );
  expect(JSON.parse(ours.answer)).toEqual(theirs);
  expect(theirs.typeless.namespace).toEqual([1]);
});

test('JavaScript with no package type may mix export with require', async () => {
  write('packages/mixed/package.json', '{ "puzzle": {} }');
  write('packages/mixed/src/a.js', "export const a = require('node:path').basename('x/a');");
  write('packages/mixed/src/index.ts', "import { a } from './a.js'; export const part1 = () => a;");
  expect(await json('day mixed')).toMatchObject([{ answer: 'a' }]);
});

test('each file is compiled under its own tsconfig', async () => {
  const source =
    'let count; const note = (...args) => void (count = args.length); class A { @note a() {} }';
  write('packages/old/package.json', '{ "type": "module" }');
  write('packages/old/tsconfig.json', '{ "compilerOptions": { "experimentalDecorators": true } }');
  write('packages/old/src/index.ts', `${source} export default count;`);
  write('packages/new/package.json', '{ "type": "module", "puzzle": {} }');
  write(
    'packages/new/src/index.ts',
    `import old from '@p/old'; ${source} export const part1 = () => old + ' ' + count;`,
  );
  expect(await json('day new')).toMatchObject([{ answer: '3 2' }]);
});

test('TypeScript with no package type may also await at the top level, which tsx refuses', async () => {
  write('packages/bun/package.json', '{ "puzzle": {} }');
  write(
    'packages/bun/src/index.ts',
    "import one from './one'; import two from './two'; export const part1 = () => one + two;",
  );
  write('packages/bun/src/one.ts', 'export default await 1;');
  write('packages/bun/src/two.ts', 'export default 2;');
  expect(await json('day bun')).toMatchObject([{ answer: '3' }]);
});
