// What a player's workspace is made of, as this installation of the tool has it.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { usageFailure } from '../failure.ts';
import type { Context } from '../workspace/context.ts';
import { readManifest, TOOL_LIBRARIES } from '../workspace/packages.ts';
import { isPrivate } from '../workspace/privacy.ts';
import { TEMPLATE } from './scaffold.ts';
import { type Files, filesOf, packLibrary, packRunner } from './tarballs.ts';

export interface Starter {
  version: string;
  /** The tarballs, by the name of the runner or a library. */
  packages: Map<string, Buffer>;
  /** The settings and the manual. An update replaces those that the player has not edited. */
  settings: Files;
  /** These are the player's from the start. */
  own: Files;
  /** What package.json has to have. */
  manifest: { packageManager: unknown; engines: unknown; scripts: Record<string, string> };
  /** The lines that .gitignore has to have. */
  gitignore: string;
}

const SHARED_WITH_THE_TOOL = [
  'tsconfig.json',
  'tsconfig.base.json',
  '.gitattributes',
  '.prettierrc.json',
];

/** Hidden files, editors' backups and saved pages may hold an input or a token. */
function isLeftOver(path: string): boolean {
  return /^[.#]|~$|\.html$/.test(basename(path));
}

/** A workspace also gets a script for each command that has an alias. */
function manifestFor(source: string): Starter['manifest'] {
  const text = readFileSync(join(source, 'starter/manifest.json'), 'utf8');
  const manifest = JSON.parse(text) as Starter['manifest'];
  const commands = Object.keys(readManifest(join(source, 'apps/runner')).bin as object);
  const aliased = commands.filter((name) => name !== 'puzzles');
  const scripts = Object.fromEntries(aliased.map((name) => [name, `puzzles ${name}`]));
  return { ...manifest, scripts: { ...scripts, ...manifest.scripts } };
}

function isManualPage(path: string): boolean {
  return /^\w.*\.md$/.test(basename(path));
}

export async function readStarter({ source, version }: Context): Promise<Starter> {
  if (!source)
    throw usageFailure('init needs the tool itself: its clone, its tarball or its git URL');
  const read = (path: string): string => readFileSync(join(source, path), 'utf8');
  const settings: Files = new Map([
    ...filesOf(source, SHARED_WITH_THE_TOOL),
    ...filesOf(source, ['docs/playing'], isManualPage),
    ['turbo.json', read('starter/turbo.json')],
    ['eslint.config.js', "export { default } from '@p/runner/eslint';\n"],
    ['vitest.config.js', "export { default } from '@p/runner/vitest';\n"],
    ['.github/workflows/ci.yml', read('starter/workflow.yml')],
    ['.vscode/launch.json', read('starter/launch.json')],
  ]);
  const packages = new Map([['runner', await packRunner(source, settings)]]);
  for (const name of TOOL_LIBRARIES) packages.set(name, await packLibrary(source, name));

  const isForPlayers = (path: string): boolean =>
    !isPrivate({ home: source }, join(source, path)) && !isLeftOver(path);

  return {
    version,
    packages,
    settings,
    own: new Map([
      ...filesOf(source, [TEMPLATE], isForPlayers),
      ['README.md', read('starter/README.md')],
    ]),
    manifest: manifestFor(source),
    gitignore: read('starter/gitignore'),
  };
}
