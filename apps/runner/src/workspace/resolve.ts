// Which source file an import means. The sandbox runs by this, and the cache and the checks follow it.
import type { TsConfigResult } from 'get-tsconfig';
import { existsSync, realpathSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { resolve as resolveEntry } from 'resolve.exports';
import { lazily, memoised } from '../lazy.ts';
import { statsOf } from './files.ts';
import { type Manifest, readManifest } from './packages.ts';
import { TYPESCRIPT } from './syntax.ts';

export interface Homes {
  /** Has the sources. It may be an installed package, or an export of an old commit. */
  home: string;
  /** Has the npm packages. */
  installed: string;
}

const ENDINGS = ['.ts', '.tsx', '.jsx', '.js', '.json'];
const CONDITIONS = { conditions: ['@p/source'] };
/** `.`, `..`, and what begins with `./` or `../`. */
const RELATIVE = /^\.\.?(\/|$)/;
/** A path that ends in a slash, `.` or `..` can only be a folder. */
const FOLDER_PATH = /(^|[/\\])\.{0,2}$/;

const getTsconfig = lazily<typeof import('get-tsconfig')>('get-tsconfig');

/** One for each run, since it remembers what it has found on disk. */
export class Resolver {
  readonly #homes: Homes;
  readonly #manifestIn = memoised(readManifest);
  readonly #filesMeantBy = memoised(filesMeantBy);
  readonly #tsconfigFolderAbove = memoised((folder) => folderWith('tsconfig.json', folder));
  readonly #tsconfigIn = memoised(readTsconfig);

  constructor(homes: Homes) {
    this.#homes = homes;
  }

  /** Undefined for what is left to Node: its own modules, npm packages, and what does not exist. */
  sourceOf(specifier: string, importer: string): string | undefined {
    const sources = this.possibleSourcesOf(specifier, importer);
    const asWritten = sources.find((source) => basename(source) === basename(specifier));
    if (asWritten === undefined || asWritten === sources[0]) return sources[0];
    // Both a.ts and a.js exist. `./a.js` means a.ts only in a file that TypeScript checks.
    const isChecked =
      TYPESCRIPT.test(importer) || this.tsconfigOf(importer)?.config.compilerOptions?.allowJs;
    return isChecked ? sources[0] : asWritten;
  }

  /** The likeliest first. The runner, the type checker and vitest do not always take the same one. */
  possibleSourcesOf(specifier: string, importer: string): string[] {
    if (isBuiltin(specifier)) return [];
    if (RELATIVE.test(specifier) || isAbsolute(specifier)) {
      const path = resolve(dirname(importer), specifier);
      return this.#filesMeantBy(FOLDER_PATH.test(specifier) ? path + sep : path);
    }
    const name = packageNameIn(specifier);
    const inner = specifier.slice(`${name}/`.length);
    const sibling = join(this.#homes.home, 'packages', name.slice('@p/'.length));
    if (name.startsWith('@p/') && existsSync(join(sibling, 'package.json'))) {
      return this.filesIn(sibling, inner);
    }
    const linked = this.packageFolder(name, importer);
    const isFromNpm = linked !== undefined && !this.isSource(linked);
    if (isFromNpm && name.startsWith('@p/')) return [];
    const aliased = this.#firstFound(this.aliasTargetsOf(specifier, importer));
    if (aliased.length > 0) return aliased;
    return linked && !isFromNpm ? this.filesIn(linked, inner) : [];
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

  tsconfigFolderOf(file: string): string | undefined {
    return this.#tsconfigFolderAbove(dirname(file));
  }

  tsconfigOf(file: string): TsConfigResult | null {
    const folder = this.tsconfigFolderOf(file);
    return folder === undefined ? null : this.#tsconfigIn(folder);
  }

  /** By tsconfig's `paths`, or by package.json's `imports`, whether they exist or not. */
  aliasTargetsOf(specifier: string, importer: string): string[] {
    const tsconfig = this.tsconfigOf(importer);
    const matchPaths = tsconfig && getTsconfig().createPathsMatcher(tsconfig);
    const paths = matchPaths?.(specifier) ?? [];
    const scope = specifier.startsWith('#') ? this.scopeOf(importer) : undefined;
    if (!scope) return paths;
    const targets = targetsOf(scope.manifest, specifier).map((target) =>
      join(scope.folder, target),
    );
    return [...paths, ...targets];
  }

  /** What the path `inner` means in a library. Any of its files can be imported, whatever its `exports` say. */
  filesIn(folder: string, inner: string): string[] {
    const manifest = existsSync(join(folder, 'package.json')) ? this.#manifestIn(folder) : {};
    const exported = targetsOf(manifest, inner ? `./${inner}` : '.');
    const main = !inner && typeof manifest.main === 'string' ? [manifest.main] : [];
    const ways = [...exported, ...main, join('src', inner), inner];
    return this.#firstFound(ways.map((way) => join(folder, way)));
  }

  #firstFound(paths: string[]): string[] {
    const path = paths.find((path) => this.#filesMeantBy(path).length > 0);
    return path === undefined ? [] : this.#filesMeantBy(path);
  }
}

/** `lodash` for `lodash/range`, and `@p/kit` for `@p/kit/grid`. */
export function packageNameIn(specifier: string): string {
  return specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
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
function filesMeantBy(path: string): string[] {
  const withEndings = (stem: string): string[] => ENDINGS.map((ending) => stem + ending);
  if (!path.endsWith(sep)) {
    const asNamed = realFilesAmong([...typeScriptTwinsOf(path), path]);
    if (asNamed.length > 0) return asNamed;
    const withEnding = realFilesAmong(withEndings(path));
    if (withEnding.length > 0) return withEnding;
  }
  return realFilesAmong(withEndings(join(path, 'index')));
}

/** The real paths of those that are files. */
function realFilesAmong(paths: string[]): string[] {
  return paths.filter((path) => statsOf(path)?.isFile()).map((file) => realpathSync.native(file));
}

function typeScriptTwinsOf(path: string): string[] {
  if (/\.jsx?$/.test(path)) return ['ts', 'tsx'].map((ending) => path.replace(/jsx?$/, ending));
  return /\.[cm]js$/.test(path) ? [path.replace(/js$/, 'ts')] : [];
}

/** The nearest folder, from `start` upwards, that has the path `inner`. */
function folderWith(inner: string, start: string): string | undefined {
  if (existsSync(join(start, inner))) return start;
  return dirname(start) === start ? undefined : folderWith(inner, dirname(start));
}
