// What a player's workspace is made of, as this installation of the tool has it.
import { existsSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { usageFailure } from '../failure.ts';
import { filesUnder } from './files.ts';
import { readManifest } from './packages.ts';
import { jsonText } from './saving.ts';
import { TEMPLATE } from './scaffold.ts';

/** Contents by path, with forward slashes. */
export type Files = Map<string, Buffer>;

export interface Starter {
  /** An update replaces these. */
  tool: Files;
  /** These are the player's from the start. */
  own: Files;
  /** These two belong to both, so an update merges them. */
  manifest: object;
  lockfile: string;
}

export const TOOL_PACKAGES = ['apps/runner', 'packages/io', 'packages/kit', 'packages/puzzle'];

const AS_THEY_ARE = [
  'apps/runner/bin',
  ...TOOL_PACKAGES.flatMap((folder) => [`${folder}/src`, `${folder}/tsconfig.json`]),
  ...['tsconfig.json', 'tsconfig.base.json', 'tsconfig.strict.json', 'vitest.config.js'],
  ...['.gitattributes', '.prettierrc.json', 'docs/playing'],
];

/** npm renames or leaves out some files, so those are kept under other names. */
const RENAMED = {
  'starter/gitignore': '.gitignore',
  'starter/prettierignore': '.prettierignore',
  'starter/workflow.yml': '.github/workflows/ci.yml',
  'starter/workspace.yaml': 'pnpm-workspace.yaml',
  'starter/turbo.json': 'turbo.json',
  'eslint.days.js': 'eslint.config.js',
  LICENSE: 'apps/runner/LICENSE',
};

/** A checkout may hold these anywhere, and they are nobody else's business. */
const PRIVATE = /(^|\/)(input\.|\.env)[^/]*$/;

export function readStarter(root: string): Starter {
  if (!existsSync(join(root, 'starter'))) {
    throw usageFailure('init needs the tool itself: its clone, its tarball or its git URL');
  }
  const read = (path: string): Buffer => readFileSync(join(root, path));
  const under = (paths: string[]): [string, Buffer][] =>
    paths
      .flatMap((path) => filesUnder(join(root, path)))
      .map((file) => relative(root, file).replaceAll(sep, '/'))
      .filter((path) => !PRIVATE.test(path))
      .map((path) => [path, read(path)]);

  const tool = new Map(under(AS_THEY_ARE).filter(([path]) => !path.includes('.test.')));
  for (const [source, target] of Object.entries(RENAMED)) tool.set(target, read(source));
  for (const folder of TOOL_PACKAGES) {
    // Without scripts, the player's checks spend no time on the tool.
    const manifest = { ...readManifest(join(root, folder)), scripts: undefined };
    tool.set(`${folder}/package.json`, Buffer.from(jsonText(manifest)));
  }
  return {
    tool,
    own: new Map([...under([TEMPLATE]), ['README.md', read('starter/README.md')]]),
    manifest: JSON.parse(read('starter/manifest.json').toString()) as object,
    lockfile: read('starter/lockfile.yaml').toString(),
  };
}
