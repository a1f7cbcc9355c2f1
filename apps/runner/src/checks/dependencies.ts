// The files that a package's tasks depend on. When in doubt, a file is included.
//
// 1. Every task depends on the code and settings outside the packages, on its own package, and on all
//    that those import.
// 2. Tests also depend on the inputs, and on the data files of the packages that they import from.
// 3. A test of code that can read files also depends on all data outside the other days, and on any
//    path or day that the code names.
// 4. A test of code that can run files, as with a computed import, depends on every file.
import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isClutter } from '../../config/clutter.js';
import { memoised, onDemand } from '../lazy.ts';
import { reachable } from '../reachable.ts';
import { type Context, slashedPath } from '../workspace/context.ts';
import { filesUnder, isGenerated, namesIn, statsOf, TEST_FILE } from '../workspace/files.ts';
import { RECEIPT_NAME, SEALED_NAME } from '../workspace/inputs.ts';
import { listPuzzles, packageNames, TOOL_LIBRARIES } from '../workspace/packages.ts';
import { SOURCE } from '../workspace/syntax.ts';
import type { ImportGraph } from './imports.ts';
import { type Lockfile, readLockfile } from './lockfile.ts';

export interface Dependencies {
  /** For every task. */
  code: string[];
  /** For tests, besides those. */
  data: string[];
  /** Whether the package's own code can read files. */
  readsFiles: boolean;
  /** Whether it can run them too. Its tests then depend on `everything` as well. */
  runsFiles: boolean;
}

const SETTINGS = /\.(jsonc?|ya?ml|toml)$|^\.\w+rc$/;
/** These change when a day is added or played. So they count only for a solver whose code names them. */
const BYPRODUCTS = [
  /^pnpm-lock\.yaml$/,
  /^readme\.md$/i,
  /^calendar-\d+\.svg$/,
  /^\.cache$/,
  /^\.env/,
  /\.cpuprofile$/,
];
const TOOL_CONFIG = /\.config\.[cm]?[jt]s$/;

export class DependencyScan {
  /** Of every package but the root. */
  readonly folders: string[];
  readonly lockfile: Lockfile;
  readonly #context: Context;
  readonly #graph: ImportGraph;
  readonly #filesUnder = memoised((path) => filesUnder(path).filter((file) => !isOfSealing(file)));
  readonly #pathFromRoot = memoised((file) => slashedPath(this.#context.home, file));
  readonly #days = onDemand(() => listPuzzles(this.#context.home));
  readonly #outsideDays = onDemand(() =>
    filesOutside(
      this.#context.home,
      this.#days().flatMap(({ folder, inputs }) => [folder, inputs]),
    ),
  );
  /** All that is no byproduct, and all that it imports. */
  readonly everything = onDemand(() => {
    const days = this.#days().flatMap(({ folder, inputs }) => [folder, inputs]);
    return this.#graph.reachedFrom([...this.#outsideDays(), ...days.flatMap(this.#filesUnder)]);
  });
  readonly #toolConfigs = onDemand(() => this.#findToolConfigs());
  readonly #looseCode = onDemand(() => this.#findLooseCode());

  constructor(context: Context, graph: ImportGraph) {
    const { home } = context;
    this.#context = context;
    this.#graph = graph;
    this.lockfile = readLockfile(home);
    const inPackages = packageNames(home).map((name) => join(home, 'packages', name));
    this.folders = [...new Set([...this.lockfile.links.keys(), ...inPackages])].filter(
      (folder) => folder !== home && existsSync(join(folder, 'package.json')),
    );
  }

  dependenciesOf(folder: string): Dependencies {
    const own = [...this.#filesUnder(folder), ...this.#listedByTsconfig(folder)];
    const reached = this.#graph.reachedFrom([...own, ...this.#declaredCode(folder)]);
    const isPlayers = this.#isPlayers(join(folder, 'package.json'));
    const players = isPlayers ? this.#playersCode(reached) : [];
    const readable = this.#readable(players);
    const beyondImports = isPlayers ? [...this.#dataBeside(reached), ...readable] : [];
    return {
      readsFiles: readable.length > 0,
      runsFiles: players.some((file) => this.#graph.needsOf(file).mayRun),
      code: [...this.#looseCode(), ...this.#toolConfigs(), ...reached],
      data: [...this.#runnerCode(), ...this.#inputsOf(folder), ...beyondImports],
    };
  }

  /** The code and settings outside the packages. Hidden folders, which are for git, editors and CI, are left out. */
  #findLooseCode(): string[] {
    const { home } = this.#context;
    const hidden = namesIn(home).filter((name) => name.startsWith('.') && !SETTINGS.test(name));
    const leftOut = [...this.folders, ...['inputs', ...hidden].map((name) => join(home, name))];
    return filesOutside(home, leftOut).filter(
      (file) => SOURCE.test(file) || SETTINGS.test(basename(file)),
    );
  }

  /** The config files of eslint and vitest, the setup files that vitest's config names, and all that those import. */
  #findToolConfigs(): string[] {
    const { home } = this.#context;
    const configs = namesIn(home).filter((name) => TOOL_CONFIG.test(name));
    const vitestConfigs = configs.filter((name) => name.startsWith('vite'));
    const reachedFrom = (names: string[]): string[] =>
      this.#graph.reachedFrom(names.map((name) => join(home, name)));
    const settings = reachedFrom(vitestConfigs);
    // vitest's settings have names such as `.DS_Store` in their list of files to pass over.
    const named = settings
      .flatMap((file) => this.#codeNamedIn(file))
      .filter((file) => !isClutter(basename(file)));
    // A path that is joined from parts could lead into any library.
    const joinsPaths = (file: string): boolean =>
      this.#isPlayers(file) &&
      this.#graph.mentionsOf(file).specifiers.some((name) => /^(node:)?path\b/.test(name));
    if (settings.some(joinsPaths))
      named.push(...this.#outsideDays().filter((file) => SOURCE.test(file)));
    return [...reachedFrom(configs), ...this.#graph.reachedFrom(named)];
  }

  /** A path in vitest's settings may leave out its ending, and may start from the root or from a package. */
  #codeNamedIn(file: string): string[] {
    const { home } = this.#context;
    const importers = [file, join(home, 'any.js'), join(home, 'packages/any/any.js')];
    const texts = this.#graph.mentionsOf(file).strings.filter((text) => /\w/.test(text));
    return texts.flatMap((text) =>
      importers.flatMap((importer) =>
        this.#graph.resolver.possibleSourcesOf(`./${text}`, importer),
      ),
    );
  }

  /** The root's `include` is for editors, and a package with no tsconfig.json of its own does not use it. */
  #listedByTsconfig(folder: string): string[] {
    const tsconfig = this.#graph.resolver.tsconfigOf(join(folder, 'package.json'));
    if (!tsconfig) return [];
    const {
      files = [],
      include = [],
      compilerOptions: { types = [], typeRoots = [] } = {},
    } = tsconfig.config;
    // `resolve`, since this path has forward slashes on Windows too.
    const base = dirname(resolve(tsconfig.path));
    const ownTypes = types
      .filter((name) => name.startsWith('.'))
      .flatMap((name) => [name, `${name}.d.ts`]);
    const patterns = [...files, ...(base === folder ? include : []), ...ownTypes, ...typeRoots];
    const withoutWildcards = (pattern: string): string => pattern.replace(/[^/]*[*?].*/, '');
    // `src/**/*.ts` stands for all of `src/`.
    const paths = patterns.map((pattern) => resolve(base, withoutWildcards(pattern)));
    return paths
      .filter((path) => !path.includes('node_modules'))
      .flatMap(this.#filesUnder)
      .filter((file) => SOURCE.test(file));
  }

  /** The code of the workspace's packages that a package declares, directly or not. */
  #declaredCode(folder: string): string[] {
    const linksOf = (one: string): string[] => this.lockfile.links.get(one) ?? [];
    return reachable(linksOf(folder), linksOf).flatMap((one) => this.#codeIn(one));
  }

  #codeIn(folder: string): string[] {
    const paths = ['package.json', 'src', 'bin', 'config'].map((inner) => join(folder, inner));
    return paths.flatMap(this.#filesUnder).filter((file) => !TEST_FILE.test(file));
  }

  /** Where the runner is an installed package, turbo sees its version in the lockfile. */
  #runnerCode(): string[] {
    const runner = join(this.#context.home, 'apps/runner');
    return [...this.#codeIn(runner), ...this.#declaredCode(runner)];
  }

  /** A package's own inputs, and the examples of the puzzles that it declares. */
  #inputsOf(folder: string): string[] {
    const inputsOf = (one: string): string[] =>
      this.#filesUnder(join(this.#context.home, 'inputs', basename(one)));
    const others = (this.lockfile.links.get(folder) ?? []).flatMap(inputsOf);
    return [...inputsOf(folder), ...others.filter((file) => basename(file).startsWith('example'))];
  }

  /** The data files in the src/ of each package that is reached. An adopted program may read them. */
  #dataBeside(reached: string[]): string[] {
    const names = new Set<string>();
    for (const file of reached) {
      const [group, name] = this.#pathFromRoot(file).split('/');
      if (group === 'packages' && name && this.#isPlayers(file)) names.add(name);
    }
    return [...names]
      .flatMap((name) => this.#filesUnder(join(this.#context.home, 'packages', name, 'src')))
      .filter((file) => !SOURCE.test(file));
  }

  /** The player's files among those that a package's tests run. */
  #playersCode(reached: string[]): string[] {
    // A setup file runs with the tests. The settings themselves import only their tools.
    const setup = this.#toolConfigs().filter((file) => !TOOL_CONFIG.test(file));
    return [...reached, ...setup].filter((file) => this.#isPlayers(file));
  }

  /** The files of rule 3. Empty if none of this code can read files. */
  #readable(players: string[]): string[] {
    const graph = this.#graph;
    if (!players.some((file) => graph.needsOf(file).mayRead)) return [];

    const isLibraryCode = (file: string): boolean =>
      SOURCE.test(file) && this.#pathFromRoot(file).startsWith('packages/');
    const outside = this.#outsideDays().filter((file) => !isLibraryCode(file));

    const words = new Set(
      players.flatMap((file) =>
        graph.mentionsOf(file).strings.flatMap((text) => text.split(/[\\/]/)),
      ),
    );
    const days = this.#days().filter(({ name }) => words.has(name));
    const named = [
      ...days.flatMap(({ folder, inputs }) => [folder, inputs]),
      ...players.flatMap((file) => graph.pathsNamedIn(file)),
    ];
    return [...outside, ...graph.reachedFrom(named.flatMap(this.#filesUnder))];
  }

  /**
   * Whether a file is the player's, and not the tool's. Only the player's code may read any file: the tool's
   * libraries read what they are given, and its other packages list their inputs for turbo.
   */
  #isPlayers(file: string): boolean {
    const { home, source } = this.#context;
    const [group = '', name = ''] = this.#pathFromRoot(file).split('/');
    if (group === 'packages') return !TOOL_LIBRARIES.includes(name);
    const isInPackage = [join(home, group), join(home, group, name)].some((folder) =>
      this.lockfile.links.has(folder),
    );
    return !(source && isInPackage);
  }
}

/** Tests read the files that these stand for, so sealing runs no test again. */
function isOfSealing(file: string): boolean {
  return [SEALED_NAME, RECEIPT_NAME].includes(basename(file));
}

/** The files under a folder, less byproducts and the paths in `leftOut`. */
function filesOutside(folder: string, leftOut: string[]): string[] {
  return namesIn(folder).flatMap((name) => {
    const path = join(folder, name);
    const isByproduct = BYPRODUCTS.some((pattern) => pattern.test(name));
    if (isGenerated(folder, name) || isByproduct || leftOut.includes(path)) return [];
    // docs/ has the calendar's pictures.
    const hasPartsLeftOut = name === 'docs' || leftOut.some((other) => dirname(other) === path);
    return hasPartsLeftOut && statsOf(path)?.isDirectory()
      ? filesOutside(path, leftOut)
      : filesUnder(path);
  });
}
