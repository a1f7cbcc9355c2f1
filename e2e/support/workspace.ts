import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { afterAll } from 'vitest';
import { argumentsOf, createFolder } from '../../apps/runner/test/support/folder.ts';
import { needs } from '../../apps/runner/test/support/system.ts';
import { OWN_PACKAGES } from '../../scripts/src/own-packages.js';
import { runProgram } from '../../scripts/src/programs.ts';
import { startCommand } from './command.ts';

export const ROOT = join(import.meta.dirname, '../..');
export const LAUNCHER = join(ROOT, 'apps/runner/bin/puzzles.js');
export const TSX = join(ROOT, 'node_modules/tsx/dist/cli.mjs');
const TERMINAL = join(import.meta.dirname, 'terminal.js');
const SHIPPED = OWN_PACKAGES.join('|');

/** What is built or private, and the user's own puzzles, which must not sway these tests. */
const LEFT_OUT = new RegExp(
  `(^|/)(node_modules|dist|\\.turbo|\\.digests|\\.cache|\\.git|\\.gitmodules|\\.env.*)$|^(packages|inputs)/(?!(${SHIPPED})(/|$))|^(apps|packages)/\\w+/test$|^e2e/programs$|^inputs/\\w+/(?!example)|^templates/puzzle/(?!package.json)`,
);

const SURROUNDINGS =
  /^(AOC_|TURBO_|PUZZLES_|INPUTS_KEY|CI$|NODE_EXTRA_CA_CERTS|INIT_CWD|FORCE_COLOR|VITEST|(HTTPS?|NO)_PROXY)/i;

/** The environment, less whatever the surrounding run or the user's own settings put there. */
const BASE_ENV = Object.fromEntries(
  Object.entries(process.env).map(([name, value]) => [
    // Windows ignores the case of a name, so its `Path` would compete with a test's `PATH`.
    process.platform === 'win32' ? name.toUpperCase() : name,
    SURROUNDINGS.test(name) ? undefined : value,
  ]),
);

/** The variables that name the temporary folder, on all systems. */
export const temporaryFolderAt = (path) => ({ TMPDIR: path, TEMP: path, TMP: path });

/** A copy of the repository, and the real commands in it. Installing only links pnpm's store. */
export function createWorkspace({ install = false, empty = false, name } = {}) {
  const folder = createFolder(name);
  const { parent, root, path } = folder;
  const started = [];
  // A closed port, so that a test that forgets its mock still cannot reach the real site.
  const env = {
    ...BASE_ENV,
    NO_COLOR: '1',
    ...temporaryFolderAt(parent),
    AOC_URL: 'http://127.0.0.1:1',
  };
  // Windows cannot remove a folder while a process is in it.
  afterAll(async () => {
    const running = started.filter(({ child }) => child.exitCode === null && !child.signalCode);
    for (const { child } of running) child.kill();
    await Promise.all(running.map(({ child }) => once(child, 'exit')));
  });

  if (!empty) {
    const filter = (source) => !LEFT_OUT.test(relative(ROOT, source).replaceAll(sep, '/'));
    // inputs/ may be a link, and no test may write through its copy.
    cpSync(ROOT, root, { recursive: true, dereference: true, filter });
    // The template is the player's to change.
    folder.write('templates/puzzle/src/index.ts', 'export function part1() {}\n');
  }

  function startProgram(words, options = {}) {
    const place = { cwd: path(options.cwd ?? ''), env: { ...env, ...options.env } };
    started.push(startCommand(argumentsOf(words), { ...options, ...place }));
    return started.at(-1);
  }
  const node = (...words) => [process.execPath, ...words.flat()];

  const workspace = {
    ...folder,
    env,
    /** Whether this system could install it. If not, the file's tests are skipped. */
    isInstalled: (install || empty) && needs('git', 'links to folders'),
    start: (words, options) => startProgram(node(LAUNCHER, argumentsOf(words)), options),
    run: (words, options) => workspace.start(words, options).done,
    json: async (words, options) =>
      JSON.parse((await workspace.run([...argumentsOf(words), '--json'], options)).stdout),
    /** Any program, such as `pnpm test`. There is no shell. */
    startProgram,
    exec: (words, options) => startProgram(words, options).done,
    /** The command on a terminal of its own. Type with `child.stdin.write`. */
    startOnTerminal(words, options) {
      needs('terminals');
      return startProgram(node(TERMINAL, LAUNCHER, argumentsOf(words)), {
        ...options,
        typing: true,
        env: { TERM: 'xterm', ...options?.env },
      });
    },
  };
  if (!workspace.isInstalled) return workspace;

  // As on a machine that has never asked the registry about anything.
  env.pnpm_config_cache_dir = join(parent, 'empty-cache');
  env.pnpm_config_store_dir = dirname(runProgram(ROOT, ['pnpm', 'store', 'path']).stdout.trim());
  if (install) {
    const ownImporters = new RegExp(`^  packages/(?!(${SHIPPED}):).*\\n(    .*\\n)*\\n`, 'gm');
    workspace.write('pnpm-lock.yaml', workspace.read('pnpm-lock.yaml').replace(ownImporters, ''));
    runProgram(root, argumentsOf('pnpm install --offline --frozen-lockfile --trust-lockfile'), {
      env,
    });
  }
  return workspace;
}

/** A workspace as `init` makes it. `registry` is from registry.ts. */
export async function createPlayersWorkspace(registry) {
  const workspace = createWorkspace({ empty: true, name: 'my énigmes' });
  if (!workspace.isInstalled) return workspace;
  Object.assign(workspace.env, registry);
  const { code, stderr } = await workspace.run('init .');
  if (code !== 0) throw new Error(stderr);
  return workspace;
}
