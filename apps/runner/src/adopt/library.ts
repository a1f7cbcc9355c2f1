// A collection's code becomes one library, with its paths as they were, so that its imports still hold.
import { existsSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, dirname, join, posix } from 'node:path';
import { packageNameIn, readMentions } from '../checks/imports.ts';
import type { Changes } from '../setup/changes.ts';
import { install } from '../setup/install.ts';
import { withLinkingImporter } from '../setup/lockfile.ts';
import { isWithin, slashedPath } from '../workspace/context.ts';
import { readManifest } from '../workspace/packages.ts';
import { Resolver } from '../workspace/resolve.ts';
import { jsonText } from '../workspace/saving.ts';
import type { Collection } from './collection.ts';

type Versions = Record<string, string>;

/** What some entries import, directly or not. */
export interface Dependencies {
  files: string[];
  /** By name: a version range from npm, or a link. */
  packages: Versions;
}

const STAND_IN = `// Stands in for aocrunner, and hands the solutions to the day's adapter.
module.exports = (call) => globalThis[Symbol.for('aocrunner')]?.(call);
module.exports.default = module.exports;
`;

/** The same for the same folder, so that adopting it again adds to the same library. */
export function libraryName({ root }: Collection): string {
  return `from-${basename(root)
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')}`
    .slice(0, 36)
    .replace(/-$/, '');
}

export function dependenciesOf({ root, files }: Collection, entries: string[]): Dependencies {
  const resolver = new Resolver({ home: root, installed: root });
  const manifests = files.filter((file) => basename(file) === 'package.json');
  const local = new Map(
    manifests.map((file) => [readManifest(join(root, dirname(file))).name, dirname(file)]),
  );
  const reached = new Set(entries);
  const packages: Versions = {};
  for (const file of reached) {
    const isAbove = (settings: string): boolean =>
      isWithin(join(root, dirname(settings)), join(root, file));
    const settings = files.filter(
      (other) => /(^|\/)(package|tsconfig[^/]*)\.json$/.test(other) && isAbove(other),
    );
    for (const one of settings) reached.add(one);
    for (const specifier of readMentions(join(root, file)).specifiers.filter(
      (specifier) => !isBuiltin(specifier),
    )) {
      const name = packageNameIn(specifier);
      const inner = local.get(name);
      const source = inner
        ? resolver.filesIn(join(root, inner), specifier.slice(name.length + 1))[0]
        : resolver.sourceOf(specifier, join(root, file));
      if (source && isWithin(root, source)) reached.add(slashedPath(root, source));
      const range = settings
        .filter((one) => manifests.includes(one))
        .map((one) => readManifest(join(root, dirname(one))))
        .map(
          ({ dependencies, devDependencies }) =>
            ({ ...(devDependencies as Versions), ...(dependencies as Versions) })[name],
        )
        .findLast(Boolean);
      if (name === 'aocrunner') packages[name] = 'link:aocrunner';
      else if (inner) packages[name] = `link:${posix.join('src', inner)}`;
      else if (range && !source) packages[name] = range;
    }
  }
  return { files: [...reached], packages };
}

/** Adds the files that the library lacks, and returns those. */
export function copyInto(
  changes: Changes,
  folder: string,
  { root }: Collection,
  files: string[],
): string[] {
  const missing = files.filter((file) => !existsSync(join(folder, 'src', file)));
  for (const file of missing)
    changes.write(join(folder, 'src', file), readFileSync(join(root, file)));
  return missing;
}

/** Links need no registry, so they go first. Resolves to what went wrong with the npm packages, if anything. */
export async function installLibrary(
  changes: Changes,
  home: string,
  name: string,
  packages: Versions,
): Promise<string | undefined> {
  const [folder, lockfile] = [join(home, 'packages', name), join(home, 'pnpm-lock.yaml')];
  const isNew = !existsSync(join(folder, 'package.json'));
  const links = Object.fromEntries(
    Object.entries(packages).filter(([, range]) => range.startsWith('link:')),
  );
  // The manifest has no "type", so Node tells CommonJS from ES modules by each file's syntax or nearest
  // package.json.
  const fresh = {
    name: `@p/${name}`,
    private: true,
    scripts: { test: 'puzzles test' },
    dependencies: links,
  };
  const manifest = isNew ? fresh : readManifest(folder);
  if (packages.aocrunner) changes.write(join(folder, 'aocrunner/index.js'), STAND_IN);
  if (packages.aocrunner)
    changes.write(join(folder, 'aocrunner/package.json'), jsonText({ name: 'aocrunner' }));
  changes.write(join(folder, 'package.json'), jsonText(manifest));
  changes.expect(join(folder, 'node_modules'));
  changes.write(
    lockfile,
    withLinkingImporter(readFileSync(lockfile, 'utf8'), `packages/${name}`, links),
  );
  await install(home, '--offline --frozen-lockfile');

  const dependencies = { ...packages, ...(manifest.dependencies as Versions) };
  if (Object.keys(dependencies).length === Object.keys(manifest.dependencies as Versions).length)
    return undefined;
  changes.write(join(folder, 'package.json'), jsonText({ ...manifest, dependencies }));
  return install(home, '--prefer-offline --no-frozen-lockfile --ignore-scripts').then(
    () => undefined,
    (error: Error) => (
      changes.write(join(folder, 'package.json'), jsonText(manifest)),
      error.message
    ),
  );
}
