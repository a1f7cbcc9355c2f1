import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, delimiter, dirname, join } from 'node:path';
import { isSeq, parseDocument } from 'yaml';
import { refusal, usageFailure } from '../failure.ts';
import { slashed } from '../workspace/context.ts';
import { namesIn } from '../workspace/files.ts';
import { type Manifest, TOOL_LIBRARIES } from '../workspace/packages.ts';
import { jsonText } from '../workspace/saving.ts';
import { runTool } from '../tools/run.ts';
import { allOrNothing, type Changes } from './changes.ts';
import { install } from './install.ts';
import type { Starter } from './starter.ts';
import { isSameTarball, TOOLCHAIN } from './tarballs.ts';

const PNPM_SETTINGS = `packages:
  - packages/*
  - templates/*

# Lets any script be the first command on a fresh clone.
verifyDepsBeforeRun: install

# esbuild's binary comes as an optional dependency, so its install script has nothing to do.
allowBuilds:
  esbuild: false

# Any day can use these without declaring them: your libraries, and what the tool brings.
publicHoistPattern:
  - '@p/*'
`;

export async function createWorkspace(starter: Starter, folder: string): Promise<void> {
  requireFitForPnpm(folder);
  if (existsSync(folder) && !isEmptyFolder(folder)) {
    throw usageFailure(`${slashed(folder)} has content; name a new folder, or add --update`);
  }
  await allOrNothing(async (changes) => {
    for (const [path, content] of [...starter.settings, ...starter.own]) {
      changes.write(join(folder, path), content);
    }
    changes.willCreate(join(folder, '.git'));
    const git = await runTool('git', ['init', '--initial-branch=main'], { cwd: folder });
    if (git.status !== 0) throw refusal(git.output.trim());
    await installTool(changes, starter, folder, {
      name: 'my-puzzles',
      private: true,
      type: 'module',
    });
  }).catch((error: Error) => {
    throw refusal(`nothing was created: ${error.message}`);
  });
}

function isEmptyFolder(path: string): boolean {
  return statSync(path).isDirectory() && namesIn(path).length === 0;
}

/** pnpm puts a workspace's path, as it is, into URLs and into PATH. */
function requireFitForPnpm(folder: string): void {
  const path = slashed(withoutLinks(folder));
  const [unfit] = new RegExp(`[#?\\\\${delimiter}]|%[\\da-f]{2}`, 'i').exec(path) ?? [];
  if (unfit === undefined) return;
  throw usageFailure(
    `nothing was created: pnpm cannot work in ${path}, since "${unfit}" has a meaning of its own in a URL or in PATH. Name a folder without it`,
  );
}

/** The real path of a folder that may not exist yet. */
function withoutLinks(path: string): string {
  if (existsSync(path) || dirname(path) === path) return realpathSync.native(path);
  return join(withoutLinks(dirname(path)), basename(path));
}

/** Adds the tool to package.json, pnpm-workspace.yaml and .gitignore, and installs it. */
export async function installTool(
  changes: Changes,
  starter: Starter,
  folder: string,
  manifest: Manifest,
): Promise<void> {
  const read = (path: string): string | undefined =>
    existsSync(join(folder, path)) ? readFileSync(join(folder, path), 'utf8') : undefined;
  const write = (path: string, content?: string | Buffer): void =>
    changes.write(join(folder, path), content);

  const pnpm = parseDocument(read('pnpm-workspace.yaml') ?? PNPM_SETTINGS);
  const hoisted = pnpm.get('publicHoistPattern');
  const patterns = isSeq(hoisted) ? (hoisted.toJSON() as string[]) : [];
  for (const pattern of ['@p/*', ...TOOLCHAIN].filter((name) => !patterns.includes(name))) {
    if (pnpm.has('publicHoistPattern')) pnpm.addIn(['publicHoistPattern'], pattern);
    else pnpm.set('publicHoistPattern', pnpm.createNode([pattern]));
  }
  const devDependencies: Record<string, string> = { ...(manifest.devDependencies as object) };
  for (const [name, tarball] of starter.packages) {
    const path = `vendor/${name}.tgz`;
    if (!isSameTarball(join(folder, path), tarball)) write(path, tarball);
    devDependencies[`@p/${name}`] = `file:${path}`;
    // A day says `workspace:*` for a library, as it does in the tool's own repository.
    if (TOOL_LIBRARIES.includes(name)) pnpm.setIn(['overrides', `@p/${name}`], `file:${path}`);
  }
  const scripts = { ...starter.manifest.scripts, ...(manifest.scripts as object) };
  write('package.json', jsonText({ ...manifest, ...starter.manifest, scripts, devDependencies }));
  write('pnpm-workspace.yaml', pnpm.toString({ singleQuote: true }));
  write('.gitignore', withRules(read('.gitignore') ?? '', starter.gitignore));

  const lockfile = read('pnpm-lock.yaml');
  // pnpm is about to change it. Writing it as it is makes an undo restore it.
  if (lockfile) write('pnpm-lock.yaml', lockfile);
  for (const path of ['pnpm-lock.yaml', 'node_modules']) changes.willCreate(join(folder, path));
  await install(folder, '--prefer-offline --no-frozen-lockfile');
}

/** The tool's rules come first, so that the player's own still override them. */
export function withRules(gitignore: string, rules: string): string {
  const known = new Set(rules.split('\n'));
  const lines = gitignore.split(/\r?\n/);
  // After a `!` of the player's, one of the tool's rules may be there to ignore a file again.
  const firstNegation = lines.findIndex((line) => line.startsWith('!') && !known.has(line));
  const isNeeded = (line: string, at: number): boolean =>
    line !== '' && firstNegation >= 0 && at > firstNegation;
  const own = lines.filter((line, at) => !known.has(line) || isNeeded(line, at));
  return own.length > 0 ? `${rules}\n${own.join('\n')}\n` : rules;
}
