// The library's package.json, and installing what it names.
import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Changes } from '../setup/changes.ts';
import { install } from '../setup/install.ts';
import { withLinkingImporter } from '../setup/lockfile.ts';
import { readManifest, type Versions } from '../workspace/packages.ts';
import { jsonText } from '../workspace/saving.ts';
import { STAND_INS } from './stand-ins.ts';

/** Empty for a library that is not there yet. */
export function packagesIn(folder: string): Versions {
  if (!existsSync(join(folder, 'package.json'))) return {};
  return (readManifest(folder).dependencies ?? {}) as Versions;
}

/** Gives the library exactly these packages. Resolves to what went wrong with those from npm, if anything. */
export async function installPackages(
  changes: Changes,
  home: string,
  folder: string,
  packages: Versions,
): Promise<string | undefined> {
  for (const [name, code] of Object.entries(STAND_INS)) {
    const isNeeded = packages[name] === `link:${name}`;
    if (!isNeeded && packagesIn(folder)[name] !== `link:${name}`) continue;
    changes.write(join(folder, name, 'index.js'), isNeeded ? code : undefined);
    changes.write(join(folder, name, 'package.json'), isNeeded ? jsonText({ name }) : undefined);
  }
  changes.willCreate(join(folder, 'node_modules'));
  if (!existsSync(join(folder, 'package.json')))
    await createPackage(changes, home, folder, packages);
  if (isDeepStrictEqual(packagesIn(folder), packages)) return undefined;

  const manifest = readManifest(folder);
  changes.write(join(folder, 'package.json'), jsonText({ ...manifest, dependencies: packages }));
  // pnpm is about to change the lockfile. Writing it as it is lets an undo bring it back.
  changes.write(join(home, 'pnpm-lock.yaml'), readFileSync(join(home, 'pnpm-lock.yaml')));
  try {
    await install(home, '--prefer-offline --no-frozen-lockfile --ignore-scripts');
    return undefined;
  } catch (error) {
    changes.write(join(folder, 'package.json'), jsonText(manifest));
    return (error as Error).message;
  }
}

/** With the links alone, which need no registry. */
async function createPackage(
  changes: Changes,
  home: string,
  folder: string,
  packages: Versions,
): Promise<void> {
  const name = basename(folder);
  const links = Object.entries(packages).filter(([, range]) => range.startsWith('link:'));
  const dependencies = Object.fromEntries(links);
  // With no "type", Node tells CommonJS from ES modules by each file's syntax or nearest package.json.
  const manifest = {
    name: `@p/${name}`,
    private: true,
    scripts: { test: 'puzzles test' },
    dependencies,
  };
  changes.write(join(folder, 'package.json'), jsonText(manifest));
  const lockfile = join(home, 'pnpm-lock.yaml');
  const locked = readFileSync(lockfile, 'utf8');
  changes.write(lockfile, withLinkingImporter(locked, `packages/${name}`, dependencies));
  await install(home, '--offline --frozen-lockfile');
}
