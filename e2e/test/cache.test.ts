import { afterEach, expect, test } from 'vitest';
import { createWorkspace } from '../support/workspace.ts';

const { commit, exists, git, read, remove, shell, write } = createWorkspace({ install: true });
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
  git('checkout', '.');
  git('clean', '-fdx', 'inputs');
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

test.each(['README.md', 'docs/commands.md'])(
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

test('a new puzzle runs only itself, and follows its inputs', async () => {
  await shell('pnpm new day01');
  expect(await rerun()).toEqual([
    FORMAT,
    'day01#build',
    'day01#lint',
    'day01#test',
    'day01#typecheck',
  ]);
  const created = await hashes();
  touch('inputs/day01/input.txt');
  const changed = [...(await hashes())].filter(([task, hash]) => created.get(task) !== hash);
  expect(changed.map(([task]) => task)).toEqual(['day01#test']);
});
