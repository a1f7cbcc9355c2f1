import { renameSync, symlinkSync } from 'node:fs';
import { afterEach, expect, test } from 'vitest';
import { createWorkspace } from '../support/workspace.ts';

const { commit, exists, git, path, read, remove, shell, write } = createWorkspace({
  install: true,
});
commit();

/** turbo's own hash of every task of `pnpm check` that has something to run. */
async function hashes(env) {
  const { tasks } = JSON.parse((await shell('pnpm check --dry-run=json', { env })).stdout);
  const real = tasks.filter(({ command }) => command !== '<NONEXISTENT>');
  return new Map(real.map(({ taskId, hash }) => [taskId.replace('@p/', ''), hash]));
}

const before = await hashes();
const ALL = [...before.keys()].sort();
const FORMAT = '//#format:check';

async function rerun(env) {
  return [...(await hashes(env))]
    .filter(([task, hash]) => before.get(task) !== hash)
    .map(([task]) => task)
    .sort();
}

const touch = (file) => write(file, `${exists(file) ? read(file) : ''}\n`);
const tasksOf = (...packages) => ALL.filter((task) => packages.includes(task.split('#')[0]));
const sorted = (...tasks) => tasks.flat().sort();

afterEach(() => {
  for (const folder of ['inputs', '../elsewhere']) remove(folder);
  git('checkout', '.');
});

test('nothing runs again when nothing changed, whatever the token', async () => {
  expect(ALL).toEqual(
    expect.arrayContaining(['springs#build', 'io#test', 'e2e#test:docs', FORMAT]),
  );
  expect(await rerun({ AOC_SESSION: 'abc' })).toEqual([]);
});

test("a puzzle's source reruns that puzzle and what runs it", async () => {
  touch('packages/springs/src/count.ts');
  expect(await rerun()).toEqual(sorted(FORMAT, tasksOf('springs', 'e2e', 'benchmarks')));
});

test.each([
  ['example.txt', ['bricks#test', 'e2e#test', 'e2e#test:docs']],
  ['example.answers.json', ['bricks#test', 'e2e#test', 'e2e#test:docs']],
  ['input.txt', ['bricks#test']],
  ['input.answers.json', ['bricks#test']],
])('inputs/bricks/%s reruns only the tests that read it', async (file, tasks) => {
  touch(`inputs/bricks/${file}`);
  expect(await rerun()).toEqual(tasks);
});

test.each(['inputs', 'inputs/bricks', 'inputs/bricks/input.txt'])(
  'a changed input is tested again when %s is a link',
  async (link) => {
    write('inputs/bricks/input.txt', 'old');
    renameSync(path(link), path('../elsewhere'));
    symlinkSync(path('../elsewhere'), path(link));
    const linked = await hashes();
    write('inputs/bricks/input.txt', 'new');
    expect((await hashes()).get('bricks#test')).not.toBe(linked.get('bricks#test'));
  },
);

test('the runner reruns every test, as it runs the solvers', async () => {
  touch('apps/runner/src/sandbox/bundle.ts');
  expect(await rerun()).toEqual(
    expect.arrayContaining(ALL.filter((task) => task.endsWith('#test'))),
  );
});

test('@p/io reruns all that depend on it', async () => {
  touch('packages/io/src/lines.ts');
  expect(await rerun()).toEqual(ALL.filter((task) => task !== '//#lint:root'));
});

test('the shared configuration reruns every task that it can affect', async () => {
  touch('eslint.config.js');
  expect(await rerun()).toEqual(ALL.filter((task) => /#lint|^e2e#|^\/\//.test(task)));
  touch('tsconfig.base.json');
  expect(await rerun()).toEqual(ALL);
});

test("Node's major version reruns everything", async () => {
  write('inputs/node.cjs', "Object.defineProperty(process.versions, 'node', { value: '99.0.0' });");
  expect(await rerun({ NODE_OPTIONS: '--require ./inputs/node.cjs' })).toEqual(ALL);
});

test.each(['README.md', 'docs/ci.md'])(
  '%s reruns the format check and the docs test',
  async (file) => {
    touch(file);
    expect(await rerun()).toEqual([FORMAT, 'e2e#test:docs']);
  },
);

test('a deleted dist comes back from the cache', async () => {
  await shell('pnpm build --filter @p/io');
  remove('packages/io/dist');
  expect((await shell('pnpm build --filter @p/io')).stdout).toContain('FULL TURBO');
  expect(exists('packages/io/dist/index.d.ts')).toBe(true);
});

test('a deleted source leaves nothing in dist, also when the build comes from the cache', async () => {
  await shell('pnpm build --filter @p/io');
  write('packages/io/src/gone.ts', 'export const gone = 1;');
  await shell('pnpm build --filter @p/io');
  expect(exists('packages/io/dist/gone.js')).toBe(true);
  remove('packages/io/src/gone.ts');
  expect((await shell('pnpm build --filter @p/io')).stdout).toContain('FULL TURBO');
  expect(
    ['gone.js', 'gone.d.ts', 'index.js'].map((file) => exists(`packages/io/dist/${file}`)),
  ).toEqual([false, false, true]);
});

test('git takes only the examples in an inputs folder', () => {
  const names = [
    'input',
    'input2.txt',
    'input (1).txt',
    '.input.txt.swp',
    'old/example.txt',
    'example9.txt',
  ];
  for (const name of names) write(`inputs/bricks/${name}`, 'x');
  expect(git('status', '--porcelain', '-uall')).toBe('?? inputs/bricks/example9.txt\n');
});

test('a new puzzle runs only itself, and follows its inputs', async () => {
  await shell('pnpm new day01');
  expect(await rerun()).toEqual([FORMAT, 'day01#lint', 'day01#test', 'day01#typecheck']);
  const created = await hashes();
  touch('inputs/day01/input.txt');
  const changed = [...(await hashes())].filter(([task, hash]) => created.get(task) !== hash);
  expect(changed.map(([task]) => task)).toEqual(['day01#test']);
});
