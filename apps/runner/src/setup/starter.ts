// What a player's workspace is made of, as this installation of the tool has it.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { usageFailure } from '../failure.ts';
import type { Context } from '../workspace/context.ts';
import { TOOL_LIBRARIES } from '../workspace/packages.ts';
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

/** Inputs, hidden files, editors' backups and saved pages must not be copied out of a checkout. */
function isPrivate(path: string): boolean {
  const name = basename(path);
  const isInput = /^input.*\.(txt|json)$/.test(name);
  const isBackup = name.startsWith('#') || name.endsWith('~');
  return isInput || isBackup || name.startsWith('.') || name.endsWith('.html');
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

  return {
    version,
    packages,
    settings,
    own: new Map([
      ...filesOf(source, [TEMPLATE], (path) => !isPrivate(path)),
      ['README.md', read('starter/README.md')],
    ]),
    manifest: JSON.parse(read('starter/manifest.json')) as Starter['manifest'],
    gitignore: read('starter/gitignore'),
  };
}
