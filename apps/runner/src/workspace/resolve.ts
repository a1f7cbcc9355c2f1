// Which source file an import means. The sandbox runs by this, and the cache and the checks follow it.
import type { TsConfigResult } from 'get-tsconfig';
import { existsSync, realpathSync, statSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { resolve as resolveEntry } from 'resolve.exports';
import { lazily, memoised } from '../lazy.ts';
import { type Manifest, readManifest } from './packages.ts';

export interface Homes {
  /** Has the sources. It may be an installed package, or an export of an old commit. */
  home: string;
  /** Has the npm packages. */
  installed: string;
}

const ENDINGS = ['.tsx', '.ts', '.jsx', '.js', '.json'];
const CONDITIONS = { conditions: ['@p/source'] };

const getTsconfig = lazily<typeof import('get-tsconfig')>('get-tsconfig');

/** One for each run, since it remembers what it has found on disk. */
export class Resolver {
  readonly #homes: Homes;
  readonly #manifestIn = memoised(readManifest);
  readonly #fileMeantBy = memoised(fileMeantBy);
  readonly #tsconfigIn = memoised(readTsconfig);

  constructor(homes: Homes) {
    this.#homes = homes;
  }

  /** Undefined for what is left to Node: its own modules, npm packages, and what does not exist. */
  sourceOf(specifier: string, importer: string): string | undefined {
    if (isBuiltin(specifier)) return undefined;
    const folder = dirname(importer);
    if (/^\.\.?(\/|$)/.test(specifier) || isAbsolute(specifier)) {
      return this.#fileMeantBy(resolve(folder, specifier));
    }
    const [, name = '', inner = ''] = /^((?:@[^/]*\/)?[^/]*)\/?(.*)/.exec(specifier)!;
    const sibling = join(this.#homes.home, 'packages', name.slice('@p/'.length));
    if (name.startsWith('@p/') && existsSync(join(sibling, 'package.json'))) {
      return this.fileIn(sibling, inner);
    }
    const linked = this.packageFolder(name, importer);
    const isFromNpm = linked !== undefined && !this.isSource(linked);
    if (isFromNpm && name.startsWith('@p/')) return undefined;
    return (
      this.#aliased(specifier, importer) ??
      (linked && !isFromNpm ? this.fileIn(linked, inner) : undefined)
    );
  }

  /** Whether a file is the player's, or a linked library's, and not a copy that was installed. */
  isSource(path: string): boolean {
    const { home } = this.#homes;
    const rest = path.startsWith(home + sep) ? path.slice(home.length) : path;
    return !rest.includes(`${sep}node_modules${sep}`);
  }

  /** The same path under the folder that has the npm packages, from which Node can resolve them. */
  installedPath(file: string): string {
    const { home, installed } = this.#homes;
    return file.startsWith(home + sep) ? join(installed, relative(home, file)) : file;
  }

  /** The real folder of the package that node_modules has under a name. */
  packageFolder(name: string, importer: string): string | undefined {
    const inner = join('node_modules', name);
    const above = folderWith(inner, dirname(this.installedPath(importer)));
    if (!above) return undefined;
    const { home, installed } = this.#homes;
    const folder = realpathSync.native(join(above, inner));
    const inHome = join(home, relative(installed, folder));
    return folder.startsWith(installed + sep) && existsSync(inHome) ? inHome : folder;
  }

  /** The nearest package.json above a file. */
  scopeOf(file: string): { folder: string; manifest: Manifest } | undefined {
    const folder = folderWith('package.json', dirname(file));
    return folder === undefined ? undefined : { folder, manifest: this.#manifestIn(folder) };
  }

  tsconfigOf(file: string): TsConfigResult | null {
    const folder = folderWith('tsconfig.json', dirname(file));
    return folder === undefined ? null : this.#tsconfigIn(folder);
  }

  /** By tsconfig's `paths`, or by package.json's `imports`. */
  #aliased(specifier: string, importer: string): string | undefined {
    const tsconfig = this.tsconfigOf(importer);
    const paths = (tsconfig && getTsconfig().createPathsMatcher(tsconfig)?.(specifier)) ?? [];
    const scope = specifier.startsWith('#') ? this.scopeOf(importer) : undefined;
    const targets = scope ? targetsOf(scope.manifest, specifier) : [];
    return this.#firstFile([...paths, ...targets.map((target) => join(scope!.folder, target))]);
  }

  /** A library's every file can be imported, whatever its `exports` say. */
  fileIn(folder: string, inner: string): string | undefined {
    const manifest = existsSync(join(folder, 'package.json')) ? this.#manifestIn(folder) : {};
    const exported = targetsOf(manifest, inner ? `./${inner}` : '.');
    const main = !inner && typeof manifest.main === 'string' ? [manifest.main] : [];
    const ways = [...exported, ...main, join('src', inner), inner];
    return this.#firstFile(ways.map((way) => join(folder, way)));
  }

  #firstFile(paths: string[]): string | undefined {
    const path = paths.find((path) => this.#fileMeantBy(path));
    return path && this.#fileMeantBy(path);
  }
}

function readTsconfig(folder: string): TsConfigResult | null {
  try {
    return getTsconfig().getTsconfig(folder);
  } catch {
    // Adopted code may extend one that did not come along. The type checker names any other fault.
    return null;
  }
}

function targetsOf(manifest: Manifest, specifier: string): string[] {
  try {
    return resolveEntry({ name: '', ...manifest }, specifier, CONDITIONS) ?? [];
  } catch {
    // The library throws where nothing matches.
    return [];
  }
}

/** An import may leave out the ending, say .js for .ts, or name a folder with an index. */
function fileMeantBy(path: string): string | undefined {
  if (isFile(path)) return realpathSync.native(path);
  const file = [
    path.replace(/(?<=\.[cm]?)js(?=x?$)/, 'ts'),
    ...ENDINGS.map((ending) => path + ending),
    ...ENDINGS.map((ending) => join(path, `index${ending}`)),
  ].find(isFile);
  return file && realpathSync.native(file);
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

function folderWith(inner: string, start: string): string | undefined {
  if (existsSync(join(start, inner))) return start;
  return dirname(start) === start ? undefined : folderWith(inner, dirname(start));
}
