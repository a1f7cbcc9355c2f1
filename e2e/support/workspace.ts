import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { afterAll } from 'vitest';
import { argumentsOf, createFolder } from '../../apps/runner/test/support/folder.ts';
import { OWN_PACKAGES } from '../../scripts/src/own-packages.js';
import { startCommand } from './command.ts';

export const ROOT = join(import.meta.dirname, '../..');
export const LAUNCHER = join(ROOT, 'apps/runner/bin/puzzles.js');
const SHIPPED = OWN_PACKAGES.join('|');

/** What is built or private, and the user's own puzzles, which must not sway these tests. */
const LEFT_OUT = new RegExp(
  `(^|/)(node_modules|dist|\\.turbo|\\.digests|\\.cache|\\.git|\\.gitmodules|\\.env.*)$|^(packages|inputs)/(?!(${SHIPPED})(/|$))|^(apps|packages)/\\w+/test$|^e2e/programs$|^inputs/\\w+/(?!example)|^templates/puzzle/(?!package.json)`,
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

/** A copy of the repository, and the real commands in it. Installing only links pnpm's store. */
export function createWorkspace({ install = false, empty = false, name } = {}) {
  const folder = createFolder(name);
  const { parent, root, path } = folder;
  const started = [];
  // A closed port, so that a test that forgets its mock still cannot reach the real site.
  const env = { ...BASE_ENV, NO_COLOR: '1', TMPDIR: parent, AOC_URL: 'http://127.0.0.1:1' };
  afterAll(() => started.forEach(({ child }) => child.kill()));

  if (!empty) {
    const filter = (source) => !LEFT_OUT.test(relative(ROOT, source).replaceAll(sep, '/'));
    // inputs/ may be a link, and no test may write through its copy.
    cpSync(ROOT, root, { recursive: true, dereference: true, filter });
    // The template is the player's to change.
    folder.write('templates/puzzle/src/index.ts', 'export function part1() {}\n');
  }

  function start(command, args, options = {}) {
    const place = { cwd: path(options.cwd ?? ''), env: { ...env, ...options.env } };
    started.push(startCommand(command, args, { ...options, ...place }));
    return started.at(-1);
  }

  const workspace = {
    ...folder,
    env,
    start: (words, options) => start(process.execPath, [LAUNCHER, ...argumentsOf(words)], options),
    run: (words, options) => workspace.start(words, options).done,
    json: async (words, options) =>
      JSON.parse((await workspace.run([...argumentsOf(words), '--json'], options)).stdout),
    startShell: (line, options) => start(line, [], { ...options, shell: true }),
    shell: (line, options) => workspace.startShell(line, options).done,
    /** The command on a terminal of its own. Type with `child.stdin.write`. */
    startOnTerminal: (words, options) =>
      start('script', ['-qec', `exec "$NODE" "$LAUNCHER" ${words}`, '/dev/null'], {
        ...options,
        typing: true,
        env: { NODE: process.execPath, LAUNCHER, TERM: 'xterm', ...options?.env },
      }),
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
