// What source files need from outside themselves. Each import is resolved just as it is when the code runs.
import { existsSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { memoised } from '../lazy.ts';
import { reachable } from '../reachable.ts';
import { isWithin } from '../workspace/context.ts';
import { filesUnder, statsOf } from '../workspace/files.ts';
import { TOOL_LIBRARIES } from '../workspace/packages.ts';
import { packageNameIn, Resolver } from '../workspace/resolve.ts';
import { SOURCE } from '../workspace/syntax.ts';
import { type Mentions, mentionsIn } from './mentions.ts';

export interface Needs {
  files: string[];
  /** The real folders of npm packages. */
  packages: string[];
  /** It can read files that no import names. */
  mayRead: boolean;
  /** It can also run them. */
  mayRun: boolean;
}

const READING_BUILTINS = /^(node:)?(fs|sqlite|wasi)\b/;
const RUNNING_BUILTINS = /^(node:)?(child_process|cluster|module|worker_threads|vm)$/;
/** Any other npm package may read files for its caller. */
const NOT_READING = ['vitest', 'fast-check', ...TOOL_LIBRARIES.map((name) => `@p/${name}`)];
/** What a test gets from vitest's settings, though it is not installed. */
const PROVIDED = ['@jest/globals'];
/** In the name of pnpm's folder for a `file:` dependency that is a folder, and not a tarball. */
const COPIED_FOLDER = /@file\+(?!.*\.tgz)/;
const DECLARATIONS = /\.d\.[cm]?ts$/;
const NO_MENTIONS: Mentions = { specifiers: [], strings: [], loadsAnything: false };

export function readMentions(file: string): Mentions {
  return SOURCE.test(file) ? mentionsIn(file, readFileSync(file, 'utf8')) : NO_MENTIONS;
}

/** Every day reaches the same libraries, so each file is looked at once. */
export class ImportGraph {
  readonly resolver: Resolver;
  readonly mentionsOf: (file: string) => Mentions;
  readonly needsOf = memoised((file) => this.#findNeeds(file));
  readonly #declarationsIn = memoised((folder) =>
    filesUnder(folder).filter((file) => DECLARATIONS.test(file)),
  );
  readonly #home: string;

  constructor(home: string, mentionsOf = readMentions) {
    this.#home = home;
    this.resolver = new Resolver({ home, installed: home });
    this.mentionsOf = memoised((file) => (SOURCE.test(file) ? mentionsOf(file) : NO_MENTIONS));
  }

  /** These files, and all that they import, directly or not. */
  reachedFrom(files: string[]): string[] {
    return reachable(files, (file) => this.needsOf(file).files);
  }

  /** The files and folders that a file's strings spell, from its own folder or the workspace's, or from a package's, where vitest runs. */
  pathsNamedIn(file: string): string[] {
    // A text with no letter is seldom a path, but for the `../../` that a computed name follows.
    const texts = this.mentionsOf(file).strings.filter((text) => /\w|\.\.\/$/.test(text));
    return texts.flatMap((text) => {
      // Of a pattern such as `../*/data.txt`, the folder in which it looks.
      const fixed = text.replace(/(?<=\/)[^/]*\*.*/, '');
      const bases = [dirname(file), this.#home, join(this.#home, 'packages/any')];
      const paths = bases.map((base) => resolve(base, fixed));
      // A folder such as `/` or `..` would bring in everything.
      const isNarrow = (path: string): boolean => !isAbsolute(text) && !isWithin(path, this.#home);
      return paths.filter(
        (path) => existsSync(path) && (statsOf(path)?.isFile() || isNarrow(path)),
      );
    });
  }

  #findNeeds(file: string): Needs {
    const { specifiers, loadsAnything } = this.mentionsOf(file);
    const needs: Needs = { files: [], packages: [], mayRead: false, mayRun: loadsAnything };
    const scope = SOURCE.test(file) ? this.resolver.scopeOf(file) : undefined;
    if (scope) needs.files.push(join(scope.folder, 'package.json'));
    for (const specifier of specifiers) this.#addImport(needs, specifier, file);
    needs.mayRead ||= needs.mayRun;
    return needs;
  }

  #addImport(needs: Needs, specifier: string, importer: string): void {
    if (isBuiltin(specifier)) {
      needs.mayRead ||= READING_BUILTINS.test(specifier);
      needs.mayRun ||= RUNNING_BUILTINS.test(specifier);
      return;
    }
    const sources = this.resolver.possibleSourcesOf(specifier, importer);
    // The type checker also looks for a declaration file.
    const stem = (sources[0] ?? resolve(dirname(importer), specifier)).replace(SOURCE, '');
    const declarations = ['.d.ts', '.d.mts', '.d.cts', '/index.d.ts'].map(
      (ending) => stem + ending,
    );
    // `vi.mock` puts these in place of the sources.
    const mocks = sources.map((file) => join(dirname(file), '__mocks__', basename(file)));
    needs.files.push(...sources, ...[...declarations, ...mocks].filter((path) => existsSync(path)));
    // A library's package.json may say that its types are in any other of its files.
    const library = sources[0] && !specifier.startsWith('.') && this.resolver.scopeOf(sources[0]);
    if (library && library.folder !== this.#home)
      needs.files.push(...this.#declarationsIn(library.folder));
    if (sources.length > 0 || specifier.startsWith('.')) return;

    const name = packageNameIn(specifier);
    const folder = this.resolver.packageFolder(name, importer);
    if (!folder) {
      // It may be an alias that only vitest knows.
      needs.mayRun ||= !PROVIDED.includes(name) && !NOT_READING.includes(name);
      return;
    }
    needs.packages.push(folder);
    // pnpm copies a `file:` folder, and the lockfile says nothing of its content.
    if (COPIED_FOLDER.test(folder)) needs.files.push(...filesUnder(folder));
    needs.mayRead ||= !NOT_READING.includes(name);
  }
}
