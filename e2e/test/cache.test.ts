// What runs again in this repository. checks.test.ts has a player's workspace.
import { afterEach, expect, test } from 'vitest';
import { CLUTTER } from '../../apps/runner/config/clutter.js';
import { writeDigests } from '../../apps/runner/src/checks/digest.ts';
import { turboProgram } from '../../apps/runner/src/checks/turbo.ts';
import { createWorkspace } from '../support/workspace.ts';

const { commit, exists, git, isInstalled, read, remove, root, exec, write } = createWorkspace({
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
async function hashes(env, prepare = digest) {
  prepare();
  const names = JSON.parse(read('package.json')).scripts.check.split(' ').slice(3);
  const { tasks } = JSON.parse(
    (await exec([turboProgram(), 'run', ...names, '--dry-run=json'], { env })).stdout,
  );
  const real = tasks.filter(
    ({ command, task }) => command !== '<NONEXISTENT>' && task !== 'digest',
  );
  return new Map(real.map(({ taskId, hash }) => [taskId.replace('@p/', ''), hash]));
}

const before = isInstalled ? await hashes() : new Map();
const ALL = [...before.keys()].sort();
const FORMAT = '//#format:check';

async function rerun(env, prepare) {
  return [...(await hashes(env, prepare))]
    .filter(([task, hash]) => before.get(task) !== hash)
    .map(([task]) => task)
    .sort();
}

const touch = (file) => write(file, `${exists(file) ? read(file) : ''}\n`);
const tasksOf = (...packages) => ALL.filter((task) => packages.includes(task.split('#')[0]));
const sorted = (...tasks) => tasks.flat().sort();

afterEach(() => {
  if (!isInstalled) return;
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

test.each([
  ["Node's major version", process.versions, 'node', '99.0.0'],
  ['another processor', process, 'arch', 'vax'],
  ['another system', process, 'platform', 'multics'],
])('%s reruns every task', async (_, owner, name, value) => {
  const real = Object.getOwnPropertyDescriptor(owner, name);
  function digestElsewhere() {
    Object.defineProperty(owner, name, { value });
    digest();
    Object.defineProperty(owner, name, real);
  }
  expect(await rerun({}, digestElsewhere)).toEqual(ALL);
});

test('what Finder and Explorer leave reruns nothing, and git does not see it', async () => {
  const folders = [
    '.',
    'docs',
    'starter',
    'packages',
    'packages/io/src',
    'e2e/test',
    'inputs/bricks',
  ];
  // Windows has no names with a carriage return.
  const possible = CLUTTER.filter((name) => process.platform !== 'win32' || !name.endsWith('\r'));
  const names = possible.map((name) => name.replace('*', 'example.js'));
  const files = folders.flatMap((folder) => names.map((name) => `${folder}/${name}`));
  for (const file of files) write(file, '\0\x05\x16\x07');
  expect([await rerun(), git('status', '--porcelain')]).toEqual([[], '']);
  files.forEach(remove);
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
  write(
    'packages/io/copy.cjs',
    `const fs = require('node:fs');
     fs.rmSync('dist', { recursive: true, force: true });
     for (const name of fs.readdirSync('src'))
       for (const ending of ['js', 'd.ts']) fs.cpSync('src/' + name, 'dist/' + name.replace(/ts$/, ending));`,
  );
  const manifest = JSON.parse(read('packages/io/package.json'));
  write(
    'packages/io/package.json',
    JSON.stringify({ ...manifest, scripts: { build: 'node copy.cjs' } }),
  );
  function build() {
    digest();
    return exec('pnpm build --filter @p/io');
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
  remove('packages/io/copy.cjs');
});

test('a new puzzle runs only itself, and follows its inputs', async () => {
  await exec('pnpm new day01');
  expect(await rerun()).toEqual([FORMAT, 'day01#lint', 'day01#test', 'day01#typecheck']);
  const created = await hashes();
  touch('inputs/day01/input.txt');
  const changed = [...(await hashes())].filter(([task, hash]) => created.get(task) !== hash);
  expect(changed.map(([task]) => task)).toEqual(['day01#test']);
});
