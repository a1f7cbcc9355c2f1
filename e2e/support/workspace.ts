import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, sep } from 'node:path';
import { afterAll } from 'vitest';
import { OWN_PACKAGES } from '../../scripts/src/own-packages.js';

export const ROOT = join(import.meta.dirname, '../..');
export const LAUNCHER = join(ROOT, 'apps/runner/bin/puzzles.js');
const SHIPPED = OWN_PACKAGES.join('|');

/** What is built or private, and the user's own puzzles, which must not sway these tests. */
const LEFT_OUT = new RegExp(
  `(^|/)(node_modules|dist|\\.turbo|\\.digests|\\.cache|\\.git|\\.gitmodules|\\.env.*)$|^(packages|inputs)/(?!(${SHIPPED})(/|$))|^inputs/\\w+/(?!example)|^templates/puzzle/(?!package.json)`,
);

/** The environment, less whatever the surrounding run or the user's own settings put there. */
const BASE_ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(AOC_|TURBO_|PUZZLES_|CI$|NODE_EXTRA_CA_CERTS|INIT_CWD|FORCE_COLOR|VITEST|(HTTPS?|NO)_PROXY)/i.test(
        name,
      ),
  ),
);

/** A copy of the repository, in a folder whose name is as awkward as a user's may be. */
export function createWorkspace({ install = false, empty = false, name = 'my énigmes #1' } = {}) {
  const parent = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'e2e-')));
  const root = join(parent, name);
  const path = (file) => join(root, file);
  const started = new Set<ReturnType<typeof spawn>>();
  // A closed port, so that a test that forgets its mock still cannot reach the real site.
  const env = { ...BASE_ENV, NO_COLOR: '1', TMPDIR: parent, AOC_URL: 'http://127.0.0.1:1' };
  afterAll(() => {
    for (const child of started) child.kill();
    fs.rmSync(parent, { recursive: true, force: true, maxRetries: 5 });
  });

  const filter = (source) => !LEFT_OUT.test(relative(ROOT, source).replaceAll(sep, '/'));
  if (empty) fs.mkdirSync(root);
  else {
    // inputs/ may be a link, and no test may write through its copy.
    fs.cpSync(ROOT, root, { recursive: true, dereference: true, filter });
    // The template is the player's to change.
    fs.mkdirSync(path('templates/puzzle/src'));
    fs.writeFileSync(path('templates/puzzle/src/index.ts'), 'export function part1() {}\n');
  }

  function start(command, args, options = {}) {
    const child = spawn(command, args, {
      cwd: path(options.cwd ?? ''),
      env: { ...env, ...options.env },
      shell: options.shell,
    });
    started.add(child);
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
    }
    child.stdin.on('error', () => {});
    if (!options.typing) child.stdin.end(options.stdin);
    const done = once(child, 'close').then(([code]) => ({ code, ...output }));
    return { child, output, done };
  }

  const workspace = {
    root,
    env,
    path,
    read: (file) => fs.readFileSync(path(file), 'utf8'),
    exists: (file) => fs.existsSync(path(file)),
    remove: (file) => fs.rmSync(path(file), { recursive: true, force: true }),
    write(file, content) {
      fs.mkdirSync(dirname(path(file)), { recursive: true });
      fs.writeFileSync(path(file), content);
    },
    /** Words are split at spaces. Give an array where one has a space in it. */
    start: (words, options) =>
      start(
        process.execPath,
        [LAUNCHER, ...(Array.isArray(words) ? words : words.split(' '))],
        options,
      ),
    run: (words, options) => workspace.start(words, options).done,
    startShell: (line, options) => start(line, [], { ...options, shell: true }),
    shell: (line, options) => workspace.startShell(line, options).done,
    /** The command on a terminal of its own. Type with `child.stdin.write`. */
    startOnTerminal: (words, options) =>
      start('script', ['-qec', `exec "$NODE" "$LAUNCHER" ${words}`, '/dev/null'], {
        ...options,
        typing: true,
        env: { NODE: process.execPath, LAUNCHER, TERM: 'xterm', ...options?.env },
      }),
    git: (...args) =>
      execFileSync(
        'git',
        ['-c', 'user.name=test', '-c', 'user.email=', '-c', 'commit.gpgsign=false', ...args],
        {
          cwd: root,
          encoding: 'utf8',
          stdio: 'pipe',
        },
      ),
    commit() {
      workspace.git('init');
      workspace.git('add', '--all');
      workspace.git('commit', '--allow-empty', '--message', 'Snapshot');
    },
    /** A puzzle with this source, without the time that `new` takes to link it. */
    addPuzzle(name, source, { example = '1\n2\n3\n', aoc } = {}) {
      const manifest = { name: `@p/${name}`, type: 'module', puzzle: { title: name, aoc } };
      workspace.write(`packages/${name}/package.json`, JSON.stringify(manifest));
      workspace.write(`packages/${name}/src/index.ts`, source);
      workspace.write(`inputs/${name}/example.txt`, example);
    },
  };

  if (install || empty) {
    const store = execFileSync('pnpm', ['store', 'path'], { cwd: ROOT, encoding: 'utf8' }).trim();
    // As on a machine that has never asked the registry about anything.
    env.pnpm_config_cache_dir = join(parent, 'empty-cache');
    env.pnpm_config_store_dir = dirname(store);
  }
  if (install) {
    const ownImporters = new RegExp(`^  packages/(?!(${SHIPPED}):).*\\n(    .*\\n)*\\n`, 'gm');
    workspace.write('pnpm-lock.yaml', workspace.read('pnpm-lock.yaml').replace(ownImporters, ''));
    execFileSync('pnpm', ['install', '--offline', '--frozen-lockfile', '--trust-lockfile'], {
      cwd: root,
      env,
      stdio: 'pipe',
    });
  }
  return workspace;
}

/** A workspace as `init` makes it. `registry` is from registry.ts. */
export async function createPlayersWorkspace(registry) {
  const workspace = createWorkspace({ empty: true, name: 'my énigmes' });
  Object.assign(workspace.env, registry);
  const { code, stderr } = await workspace.run('init .');
  if (code !== 0) throw new Error(stderr);
  return workspace;
}

/** Waits for a condition. The limit is only a guard against hanging. */
export const PATIENTLY = { timeout: Number(process.env.PATIENCE ?? 60_000), interval: 20 };

export function isRunning(pid) {
  try {
    // A process that has ended but was not yet reaped is listed with the state Z.
    return !execFileSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).includes(
      'Z',
    );
  } catch (error) {
    if (error.code === 'ENOENT') throw error;
    return false;
  }
}
