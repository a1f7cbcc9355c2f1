// A cached check has to fail wherever an uncached one does. Each file that a day depends on is broken in
// turn. A task comes from the cache while its digests stay the same, as cache.test.ts shows of turbo.
import { expect, test } from 'vitest';
import { writeDigests } from '../../apps/runner/src/checks/digest.ts';
import { createWorkspace } from '../support/workspace.ts';

const { addPuzzle, isInstalled, read, root, run, write } = createWorkspace({
  install: true,
  name: 'my énigmes',
});
const CODE = ['export const one = 1;', 'export const one = 2;'];
const DATA = ['1', '2'];

/** By day: how it gets `one`, the file that this comes from, and that file's whole and broken content. */
const RUN = {
  comment: ["import { one } from /* it's */ '../../lib/src/a.ts';", 'packages/lib/src/a.ts', CODE],
  backtick: ["// a ` here\nimport { one } from '@p/lib/b';", 'packages/lib/src/b.ts', CODE],
  computed: ["const { one } = await import('@p/lib/' + 'c');", 'packages/lib/src/c.ts', CODE],
  anyday: [
    "const day = 'DONOR'.toLowerCase(); const { one } = await import(`../../${day}/src/index.ts`);",
    'packages/donor/src/index.ts',
    CODE,
  ],
  loose: ["import { one } from '../../../common/d.js';", 'common/d.ts', CODE],
  json: ["import one from '../../../common/one.json';", 'common/one.json', DATA],
  own: [reading("import.meta.dirname + '/dist/one.txt'"), 'packages/own/src/dist/one.txt', DATA],
  far: [reading("['data', 'one.txt'].join('/')"), 'data/one.txt', DATA],
  other: [reading("'inputs/own/one.txt'"), 'inputs/own/one.txt', DATA],
};

function reading(path) {
  return `import { readFileSync } from 'node:fs'; const one = readFileSync(${path}, 'utf8');`;
}

// These two are run by the real turbo, so they need a day's scripts.
if (isInstalled) await run('new stashed plain');

addPuzzle('donor', '');
write('packages/lib/package.json', '{ "type": "module" }');
for (const [name, [source, file, [whole]]] of Object.entries(RUN)) {
  addPuzzle(name, `${source}\nexport const part1 = (input: string) => one;`);
  write(`inputs/${name}/example.answers.json`, '{ "part1": "1" }');
  write(file, whole);
}

addPuzzle('set-up', 'export const part1 = () => 1;');
write('packages/set-up/a.test.ts', "it('is set up', () => expect(globalThis.one).toBe(1));");
write('packages/lib/setup.ts', 'globalThis.one = 1;');
write(
  'vitest.config.js',
  "export default { test: { globals: true, setupFiles: ['../lib/setup.ts'] } };",
);

addPuzzle('typed', 'export const part1 = (): number => ONE;');
write('packages/lib/globals.d.ts', 'declare const ONE: number;');
write(
  'packages/typed/tsconfig.json',
  JSON.stringify({
    compilerOptions: { lib: ['es5'], types: [] },
    files: ['../lib/globals.d.ts'],
    include: ['src'],
  }),
);

/** By day: the digests that its task is cached under. Only `typed` is about the type check. */
function keys() {
  writeDigests({ home: root, source: root, version: 'test' });
  const keyOf = (day) =>
    (day === 'typed' ? ['code'] : ['code', 'run'])
      .map((name) => read(`packages/${day}/.digests/${name}`))
      .join();
  return Object.fromEntries(BREAKS.map(([, day]) => [day, keyOf(day)]));
}

const BREAKS = [
  ...Object.entries(RUN).map(([day, [, file, [, broken]]]) => [file, day, broken]),
  ['packages/lib/setup.ts', 'set-up', 'globalThis.one = 2;'],
  ['packages/lib/globals.d.ts', 'typed', 'declare const ONE: string;'],
];

const passes = async (day, task) => (await run(task, { cwd: `packages/${day}` })).code === 0;

async function verdicts() {
  const { stdout } = await run(['day', ...Object.keys(RUN)]);
  return {
    correct: stdout.match(/✓ correct/g)?.length ?? 0,
    wrong: stdout.match(/✗/g)?.length ?? 0,
    setUp: await passes('set-up', 'test'),
    typed: await passes('typed', 'typecheck'),
  };
}

let wholeKeys;

test('all is well before anything is broken', async () => {
  expect(await verdicts()).toEqual({ correct: 9, wrong: 0, setUp: true, typed: true });
  wholeKeys = keys();
});

test.each(BREAKS)('a broken %s is not taken from the cache', (file, day, broken) => {
  const whole = read(file);
  write(file, broken);
  const brokenKeys = keys();
  write(file, whole);
  expect(brokenKeys[day]).not.toBe(wholeKeys[day]);
  expect(keys()).toEqual(wholeKeys);
});

test('each of those breaks fails its day', async () => {
  const wholes = BREAKS.map(([file]) => [file, read(file)]);
  for (const [file, , broken] of BREAKS) write(file, broken);
  const broken = await verdicts();
  for (const [file, whole] of wholes) write(file, whole);
  expect(broken).toEqual({ correct: 0, wrong: 9, setUp: false, typed: false });
});

test('a pass is not stored for the code as it was before the run', async () => {
  // As if the player ran `git stash` just as the task began, and `git stash pop` before it ended.
  const stashing = (day) => `
    import { existsSync, rmSync, writeFileSync } from 'node:fs';
    const file = new URL('./one.js', import.meta.url);
    const once = new URL('../.turbo/stash', import.meta.url);
    const stashes = existsSync(once);
    rmSync(once, { force: true });
    if (stashes) writeFileSync(file, '${CODE[0]}');
    const { one } = await import('./one.js');
    if (stashes) writeFileSync(file, '${CODE[1]}');
    if (one !== 1) throw new Error('${day} is broken');
    export const part1 = () => one;`;
  const manifest = JSON.parse(read('packages/plain/package.json'));
  const scripts = { test: 'node src/main.js' };
  write('packages/plain/package.json', JSON.stringify({ ...manifest, scripts }));
  for (const [day, entry] of Object.entries({ stashed: 'index.ts', plain: 'main.js' })) {
    write(`packages/${day}/src/${entry}`, stashing(day));
    write(`packages/${day}/src/one.js`, CODE[1]);
    write(`packages/${day}/.turbo/stash`, '');
  }
  const check = () => run('tasks test stashed plain');
  expect(await check()).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('not stored: test in stashed.'),
  });
  expect((await check()).stdout).toMatch(/plain is broken[^]*stashed is broken/);
});
