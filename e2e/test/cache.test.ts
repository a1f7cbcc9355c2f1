// What runs again in this repository. checks.test.ts has a player's workspace.
import { afterEach, expect, test } from 'vitest';
import { writeDigests } from '../../apps/runner/src/checks/digest.ts';
import { turboProgram } from '../../apps/runner/src/checks/turbo.ts';
import { createWorkspace } from '../support/workspace.ts';

const TURBO = turboProgram();

const { commit, exists, git, read, remove, root, shell, write } = createWorkspace({
  install: true,
});
// turbo gives no hash in advance for a file that it reads late, so here the digests are written first.
for (const file of ['turbo.json', 'e2e/turbo.json']) {
  const config = JSON.parse(read(file));
  for (const task of Object.values(config.tasks))
    task.inputs &&= task.inputs.flatMap((input) => input.globs ?? input);
  write(file, JSON.stringify(config));
}
commit();

const { version } = JSON.parse(read('package.json'));
const digest = () => writeDigests({ home: root, source: root, version });

/** turbo's own hash of every task of `pnpm check` that has something to run. */
async function hashes(env) {
  digest();
  const names = JSON.parse(read('package.json')).scripts.check.split(' ').slice(3);
  const { tasks } = JSON.parse(
    (await shell(`"$TURBO" run ${names.join(' ')} --dry-run=json`, { env: { TURBO, ...env } }))
      .stdout,
  );
  const real = tasks.filter(
    ({ command, task }) => command !== '<NONEXISTENT>' && task !== 'digest',
  );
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
  remove('inputs');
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
  ['example.txt', ['bricks#test', 'e2e#test', 'e2e#test:built', 'e2e#test:docs']],
  ['example.answers.json', ['bricks#test', 'e2e#test', 'e2e#test:built', 'e2e#test:docs']],
  ['input.txt', ['bricks#test']],
  ['input.answers.json', ['bricks#test']],
])('inputs/bricks/%s reruns only the tests that read it', async (file, tasks) => {
  touch(`inputs/bricks/${file}`);
  expect(await rerun()).toEqual(tasks);
});

test('the runner reruns every test, as it runs the solvers', async () => {
  touch('apps/runner/src/sandbox/host.ts');
  expect(await rerun()).toEqual(
    expect.arrayContaining(ALL.filter((task) => task.endsWith('#test'))),
  );
});

test('@p/io reruns all that depend on it', async () => {
  touch('packages/io/src/lines.ts');
  expect(await rerun()).toEqual(ALL.filter((task) => task !== '//#lint:root'));
});

test('the shared configuration reruns every task', async () => {
  touch('eslint.config.js');
  expect(await rerun()).toEqual(ALL);
});

test("Node's major version reruns every package's tasks", async () => {
  const real = Object.getOwnPropertyDescriptor(process.versions, 'node');
  Object.defineProperty(process.versions, 'node', { value: '99.0.0' });
  const changed = await rerun().finally(() =>
    Object.defineProperty(process.versions, 'node', real),
  );
  expect(changed).toEqual(ALL.filter((task) => !task.startsWith('//')));
});

test.each(['README.md', 'docs/ci.md'])(
  '%s reruns the format check and the docs test',
  async (file) => {
    touch(file);
    expect(await rerun()).toEqual([FORMAT, 'e2e#test:docs']);
  },
);

test('a deleted source leaves nothing in dist, also when the build comes from the cache', async () => {
  // It leaves the same files as tsc, which would take seconds for each build.
  const copying =
    'rm -rf dist; mkdir dist; cd src; for f in *; do cp $f ../dist/${f%ts}js; cp $f ../dist/${f%ts}d.ts; done';
  const manifest = JSON.parse(read('packages/io/package.json'));
  write('packages/io/package.json', JSON.stringify({ ...manifest, scripts: { build: copying } }));
  function build() {
    digest();
    return shell('pnpm build --filter @p/io');
  }
  await build();
  write('packages/io/src/gone.ts', 'export const gone = 1;');
  await build();
  expect(exists('packages/io/dist/gone.js')).toBe(true);
  remove('packages/io/src/gone.ts');
  remove('packages/io/dist/index.js');
  expect((await build()).stdout).toContain('cached  build in io');
  expect(
    ['gone.js', 'gone.d.ts', 'index.js'].map((file) => exists(`packages/io/dist/${file}`)),
  ).toEqual([false, false, true]);
});

test('a new puzzle runs only itself, and follows its inputs', async () => {
  await shell('pnpm new day01');
  expect(await rerun()).toEqual([FORMAT, 'day01#lint', 'day01#test', 'day01#typecheck']);
  const created = await hashes();
  touch('inputs/day01/input.txt');
  const changed = [...(await hashes())].filter(([task, hash]) => created.get(task) !== hash);
  expect(changed.map(([task]) => task)).toEqual(['day01#test']);
});
