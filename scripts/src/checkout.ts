import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  statSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../..');

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'puzzles-script-')));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

interface RunOptions {
  env?: NodeJS.ProcessEnv;
  input?: string;
  /** The exit statuses that are no failure. */
  accept?: number[];
}

/** Runs a program to its end, without a shell. Throws, with all its output, if it fails. */
export function run(
  cwd: string,
  [program, ...args]: string[],
  options: RunOptions = {},
): { stdout: string; stderr: string; status: number } {
  const { env, input, accept = [0] } = options;
  const { status, stdout, stderr, error } = spawnSync(program!, args, {
    cwd,
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    env: { ...process.env, INIT_CWD: undefined, ...env },
  });
  if (status !== null && accept.includes(status)) return { stdout, stderr, status };
  throw new Error(
    `${program} ${args.join(' ')} failed in ${cwd}\n${error?.message ?? stdout + stderr}`,
  );
}

/** A folder that is removed when the script ends. */
export function temporaryFolder(): string {
  return mkdtempSync(join(scratch, 'folder-'));
}

/** An installed clone of the working tree, uncommitted changes included, with no caches. */
export function freshCheckout(): string {
  const folder = temporaryFolder();
  const listed = run(ROOT, ['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  // inputs/ may be a submodule or a link, and must never be written to through its copy.
  const files = listed.stdout
    .split('\0')
    .filter((file) => !/^(inputs(\/|$)|\.gitmodules$|$)/.test(file));
  const examples = readdirSync(join(ROOT, 'inputs'))
    .filter((name) => statSync(join(ROOT, 'inputs', name)).isDirectory())
    .flatMap((name) =>
      readdirSync(join(ROOT, 'inputs', name)).map((file) => `inputs/${name}/${file}`),
    )
    .filter((file) => /^inputs\/[^/]+\/example/.test(file));
  for (const file of [...files, ...examples].filter((file) => existsSync(join(ROOT, file)))) {
    cpSync(join(ROOT, file), join(folder, file), { recursive: true, dereference: true });
  }
  run(folder, ['git', 'init']);
  commitAll(folder);
  run(folder, ['pnpm', 'install', '--frozen-lockfile']);
  return folder;
}

export function commitAll(folder: string): void {
  const settings = ['user.name=script', 'user.email=', 'commit.gpgsign=false'];
  run(folder, ['git', 'add', '--all']);
  run(folder, [
    'git',
    ...settings.flatMap((setting) => ['-c', setting]),
    'commit',
    '-m',
    'Snapshot',
  ]);
}

/** An installed clone of an earlier commit. */
export function checkoutOf(commit: string): string {
  const folder = temporaryFolder();
  run(folder, ['git', 'clone', '--quiet', ROOT, '.']);
  run(folder, ['git', 'checkout', '--quiet', '-B', 'main', commit]);
  run(folder, ['pnpm', 'install', '--frozen-lockfile']);
  return folder;
}
