// Each folder in programs/ is the src/ of a day. The runner and tsx have to agree on all of them.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { filesUnder, namesIn } from '../../apps/runner/src/workspace/files.ts';
import { createWorkspace, ROOT, TSX } from '../support/workspace.ts';

const { run, exec, write } = createWorkspace();
const PROGRAMS = join(ROOT, 'e2e/programs');
const names = namesIn(PROGRAMS);
/** Any other has to answer, or it could pass by being broken for both. */
const THROWING = [
  'assigned-constant',
  'circle-too-early',
  'constant-too-early',
  'eval-only',
  'missing-export',
];

const NPM_PACKAGES = {
  'both/package.json': '{ "exports": { "import": "./esm.mjs", "require": "./cjs.cjs" } }',
  'both/esm.mjs': "export default 'imported';",
  'both/cjs.cjs': "module.exports = 'required';",
  'counting/package.json': '{ "type": "module", "main": "index.js" }',
  'counting/index.js': 'export let count = 0; export const bump = () => count++;',
  'logging/index.js': "order.push('npm');",
  '@p/io/package.json': '{ "type": "module", "exports": "./index.js" }',
  '@p/io/index.js': "export * from '../../../packages/io/src/index.ts';",
};
for (const [file, text] of Object.entries(NPM_PACKAGES)) write(`node_modules/${file}`, text);

const paths = { '~/*': ['./packages/aliases/src/lib/*'] };
write('tsconfig.json', JSON.stringify({ compilerOptions: { target: 'esnext', paths } }));
for (const name of names) {
  for (const file of filesUnder(join(PROGRAMS, name)))
    write(`packages/${name}/src/${relative(join(PROGRAMS, name), file)}`, readFileSync(file));
  const manifest = { type: 'module', puzzle: {}, imports: { '#*': './src/lib/*.ts' } };
  write(`packages/${name}/package.json`, JSON.stringify(manifest));
}
write('input.txt', '1 2 3');
write(
  'by-tsx.ts',
  `const outcomes = [];
   for (const entry of process.argv.slice(2)) {
     const solve = async () => {
       const loaded = await import(entry);
       return String(await (loaded.part1 ?? loaded.default.part1)('1 2 3'));
     };
     outcomes.push(await solve().catch(String));
   }
   console.log(JSON.stringify(outcomes));`,
);

const entryOf = (name) =>
  `./packages/${name}/src/${readdirSync(join(PROGRAMS, name)).find((file) => file.startsWith('index.'))}`;
const [ours, theirs] = await Promise.all([
  run(['day', ...names, '--part', '1', '--input', 'input.txt', '--json']),
  exec([process.execPath, TSX, 'by-tsx.ts', ...names.map(entryOf)]),
]);

test.each(names.map((name, index) => [name, index]))('%s is as under tsx', (name, index) => {
  const { answer, error } = JSON.parse(ours.stdout)[index];
  expect(error !== undefined, error).toBe(THROWING.includes(name));
  expect(answer ?? /^\w*Error: .*/m.exec(error)?.[0] ?? error).toBe(
    JSON.parse(theirs.stdout)[index],
  );
});
