// What a collection's files import, directly or not. Paths are from its root.
import { isBuiltin } from 'node:module';
import { basename, dirname, join, posix, resolve } from 'node:path';
import { readMentions } from '../checks/imports.ts';
import { memoised } from '../lazy.ts';
import { reachable } from '../reachable.ts';
import { isWithin, slashedPath } from '../workspace/context.ts';
import { readManifest, type Versions } from '../workspace/packages.ts';
import { packageNameIn, Resolver } from '../workspace/resolve.ts';
import type { Collection } from './collection.ts';
import { isSettings } from './paths.ts';
import { STAND_INS } from './stand-ins.ts';

interface Imports {
  files: string[];
  packages: Versions;
  /** What to say of each import whose letter case is not its file's. */
  misspelt: string[];
}

const IMPORT_ENDING = /(\/index)?\.([cm]?[jt]sx?|json)$|\/index$|\/$/;

export class CollectionImports {
  readonly #root: string;
  readonly #resolver: Resolver;
  readonly #settings: string[];
  /** The collection's files, by what an import may call them, in lower case. */
  readonly #filesByName = new Map<string, string[]>();
  /** The folders of the collection's own packages, by name. */
  readonly #packages = new Map<unknown, string>();
  readonly #importsOf = memoised((file) => this.#findImports(file));

  constructor({ root, files }: Collection) {
    this.#root = root;
    this.#resolver = new Resolver({ home: root, installed: root });
    this.#settings = files.filter(isSettings);
    for (const file of files.filter((one) => IMPORT_ENDING.test(one))) {
      const name = importedNameOf(file).toLowerCase();
      this.#filesByName.set(name, [...(this.#filesByName.get(name) ?? []), file]);
    }
    for (const file of this.#settings.filter((one) => basename(one) === 'package.json')) {
      this.#packages.set(readManifest(join(root, dirname(file))).name, dirname(file));
    }
  }

  /** With the entries themselves. An imported text file is among them even if it is missing. */
  filesOf(entries: string[]): string[] {
    return reachable(entries, (file) => this.#importsOf(file).files);
  }

  packagesOf(files: string[]): Versions {
    return Object.assign({}, ...files.map((file) => this.#importsOf(file).packages)) as Versions;
  }

  misspeltImportsOf(files: string[]): string[] {
    return files.flatMap((file) => this.#importsOf(file).misspelt);
  }

  isInEsPackage(file: string): boolean {
    return this.#resolver.scopeOf(join(this.#root, file))?.manifest.type === 'module';
  }

  #findImports(file: string): Imports {
    const path = join(this.#root, file);
    const above = this.#settings.filter((one) => isWithin(join(this.#root, dirname(one)), path));
    const imports: Imports = { files: [...above], packages: {}, misspelt: [] };
    for (const specifier of readMentions(path).specifiers) {
      if (isBuiltin(specifier)) continue;
      const meant = this.#fileInOtherCase(specifier, file);
      if (meant)
        imports.misspelt.push(`imports ${specifier}, whose letter case is not that of ${meant}`);
      const name = packageNameIn(specifier);
      const folder = this.#packages.get(name);
      const source = folder
        ? this.#resolver.filesIn(join(this.#root, folder), specifier.slice(name.length + 1))[0]
        : (this.#resolver.sourceOf(specifier, path) ?? missingText(specifier, path));
      if (source && isWithin(this.#root, source))
        imports.files.push(slashedPath(this.#root, source));

      const range = source ? undefined : this.#rangeOf(name, above);
      if (Object.hasOwn(STAND_INS, name)) imports.packages[name] = `link:${name}`;
      else if (folder) imports.packages[name] = `link:${posix.join('src', folder)}`;
      else if (range) imports.packages[name] = range;
    }
    return imports;
  }

  /** It goes by the names alone, so that the result is the same on every disk. */
  #fileInOtherCase(specifier: string, importer: string): string | undefined {
    const path = join(this.#root, importer);
    const targets = specifier.startsWith('.')
      ? [resolve(dirname(path), specifier)]
      : this.#resolver.aliasTargetsOf(specifier, path);
    const names = targets.map((target) => importedNameOf(slashedPath(this.#root, target)));
    const files = names.flatMap((name) => this.#filesByName.get(name.toLowerCase()) ?? []);
    return files.some((file) => names.includes(importedNameOf(file))) ? undefined : files[0];
  }

  /** From the nearest package.json that has the name. */
  #rangeOf(name: string, settings: string[]): string | undefined {
    const manifests = settings.filter((file) => basename(file) === 'package.json');
    for (const file of manifests.sort((a, b) => b.length - a.length)) {
      const { dependencies, devDependencies } = readManifest(join(this.#root, dirname(file)));
      const ranges = { ...(devDependencies as Versions), ...(dependencies as Versions) };
      if (Object.hasOwn(ranges, name)) return ranges[name];
    }
    return undefined;
  }
}

/** `a/b` for a/b.ts and a/b/index.js. */
function importedNameOf(path: string): string {
  return path.replace(IMPORT_ENDING, '');
}

/** Inputs are often left out of a repository. */
function missingText(specifier: string, importer: string): string | undefined {
  return /^\.\.?\/.*\.txt$/.test(specifier) ? resolve(dirname(importer), specifier) : undefined;
}
