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
import { runProgram as run } from './programs.ts';

export { run };

export const ROOT = join(import.meta.dirname, '../..');

const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), 'puzzles-script-')));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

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
