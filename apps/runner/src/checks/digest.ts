// turbo sees a package's tracked files and its declared npm packages, and nothing else. All that a
// package really depends on is hashed here, into two git-ignored files that turbo reads just before
// each task: `code` for every task, and `run` for what only running the code can meet.
import { createHash } from 'node:crypto';
import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync } from 'node:fs';
import { basename, join, relative, resolve, sep } from 'node:path';
import { memoised } from '../lazy.ts';
import { writeCache } from '../workspace/cache.ts';
import type { Context } from '../workspace/context.ts';
import { filesUnder, isGenerated, TEST_FILE } from '../workspace/files.ts';
import { listPuzzles, packageNames, TOOL_LIBRARIES } from '../workspace/packages.ts';
import { Resolver } from '../workspace/resolve.ts';
import { mentionsIn, needsOf, SOURCE } from './imports.ts';

/** These change when a day is added or played, and no solver has a use for them. */
const IRRELEVANT_FILES = /^(pnpm-lock\.yaml|\.cache|\.env.*|.*\.cpuprofile)$/;

export function writeDigests(context: Context): void {
  const scan = new DependencyScan(context);
  for (const folder of scan.folders) {
    for (const [name, lines] of Object.entries(scan.dependenciesOf(folder))) {
      const [file, digest] = [join(folder, '.digests', name), hashText(lines.join('\n'))];
      if (!existsSync(file) || readFileSync(file, 'utf8') !== digest) writeCache(file, digest);
    }
  }
}

/** Every day reaches the same libraries, so each file is looked at once. */
class DependencyScan {
  readonly folders: string[];
  readonly #context: Context;
  readonly #resolver: Resolver;
  /** For each package's folder, the folders of the workspace packages that it declares. */
  readonly #declared: Map<string, string[]>;
  readonly #lockedVersions: string;
  readonly #needsOf = memoised((file) => needsOf(file, this.#resolver));
  readonly #fingerprint = memoised((file) => `${this.#shorten(file)} ${hashFile(file)}`);
  readonly #codeIn = memoised((folder) =>
    ['package.json', 'src', 'bin', 'config'].flatMap((inner) => filesUnder(join(folder, inner))),
  );
  /** With and without the code of libraries. */
  readonly #outsideDays = new Map<boolean, string>();
  #runner: string | undefined;

  constructor(context: Context) {
    const { home } = (this.#context = context);
    this.#resolver = new Resolver({ home, installed: home });
    const lockfile = readFileSync(join(home, 'pnpm-lock.yaml'), 'utf8').replaceAll('\r', '');
    const [importers = '', ...versions] = lockfile
      .split(/^importers:/m)
      .at(-1)!
      .split(/^packages:/m);
    this.#lockedVersions = hashText(versions.join());
    this.#declared = declaredLinks(home, importers);
    const libraries = packageNames(home).map((name) => join(home, 'packages', name));
    this.folders = [...new Set([...this.#declared.keys(), ...libraries])].filter(
      (folder) => folder !== home && existsSync(join(folder, 'package.json')),
    );
  }

  /** Lines that change whenever a task's outcome could. */
  dependenciesOf(folder: string): { code: string[]; run: string[] } {
    const own = filesUnder(folder);
    const reached = this.#reachedFrom([...own, ...this.#declaredCode(folder)]);
    const packages = reached.flatMap((file) => this.#needsOf(file).packages);
    const tsconfig = this.#resolver.tsconfigOf(join(folder, 'src/index.ts'))?.config;
    const readers = reached.filter((file) => this.#isPlayers(file) && this.#needsOf(file).mayRead);
    const isPlayers = this.#isPlayers(join(folder, 'package.json'));
    return {
      code: [
        `Node ${parseInt(process.versions.node)}`,
        JSON.stringify(tsconfig?.compilerOptions),
        ...reached.map(this.#fingerprint),
        ...new Set(packages.map((path) => this.#shorten(path))),
        // An npm package may have got a new version of one of its own.
        readers.length > 0 && packages.length > 0 ? this.#lockedVersions : '',
      ],
      run: [
        this.#runnerDigest(),
        `timeout ${process.env.PUZZLES_TEST_TIMEOUT}`,
        ...this.#inputsOf(folder).map(this.#fingerprint),
        // vitest refuses `it.only` under CI, and lets it pass elsewhere.
        own.some((file) => TEST_FILE.test(file)) ? `CI ${Boolean(process.env.CI)}` : '',
        ...(isPlayers && readers.length > 0 ? this.#readable(reached) : []),
      ],
    };
  }

  /** Its own, and the examples of the puzzles that it declares. */
  #inputsOf(folder: string): string[] {
    const [own = [], ...others] = [folder, ...(this.#declared.get(folder) ?? [])].map((one) =>
      filesUnder(join(this.#context.home, 'inputs', basename(one))),
    );
    return [...own, ...others.flat().filter((file) => basename(file).startsWith('example'))];
  }

  #reachedFrom(files: string[]): string[] {
    // A set also visits what is added to it during the loop.
    const reached = new Set(files);
    for (const file of reached) for (const next of this.#needsOf(file).files) reached.add(next);
    return [...reached];
  }

  #declaredCode(folder: string): string[] {
    const declared = new Set(this.#declared.get(folder));
    for (const one of declared)
      for (const next of this.#declared.get(one) ?? []) declared.add(next);
    return [...declared].flatMap(this.#codeIn).filter((file) => !TEST_FILE.test(file));
  }

  /** Code that reads files depends on every file outside the days, and on any day or path that it names. */
  #readable(reached: string[]): string[] {
    const { home } = this.#context;
    const days = listPuzzles(home);
    const mayImport = reached.some(
      (file) => this.#isPlayers(file) && this.#needsOf(file).mayImport,
    );
    if (!this.#outsideDays.has(mayImport)) {
      const outside = filesOutside(
        home,
        new Set(days.flatMap(({ folder, inputs }) => [folder, inputs])),
      );
      const isLibraryCode = (file: string): boolean =>
        SOURCE.test(file) && this.#shorten(file).startsWith('packages/');
      this.#outsideDays.set(
        mayImport,
        this.#digestOf(outside.filter((file) => mayImport || !isLibraryCode(file))),
      );
    }
    const mentions = reached
      .filter((file) => this.#isPlayers(file))
      .map((file) => mentionsIn(file, home));
    const words = new Set(mentions.flatMap(({ words }) => words));
    const named = days
      .filter(({ name }) => words.has(name))
      .flatMap(({ folder, inputs }) => [...filesUnder(folder), ...filesUnder(inputs)]);
    const files = this.#reachedFrom([...named, ...mentions.flatMap(({ files }) => files)]);
    return [this.#outsideDays.get(mayImport)!, this.#digestOf(files)];
  }

  /** Where the runner is an installed package, turbo sees its version in the lockfile. */
  #runnerDigest(): string {
    const runner = join(this.#context.home, 'apps/runner');
    return (this.#runner ??= this.#digestOf([
      ...this.#codeIn(runner),
      ...this.#declaredCode(runner),
    ]));
  }

  /** The tool's own code reads only what it is given, and its other packages list their inputs. */
  #isPlayers(file: string): boolean {
    const [group = '', name = ''] = this.#shorten(file).split('/');
    if (group === 'packages') return !TOOL_LIBRARIES.includes(name);
    const folders = [group, join(group, name)].map((way) => join(this.#context.home, way));
    return !this.#context.source || !folders.some((folder) => this.#declared.has(folder));
  }

  #digestOf(files: string[]): string {
    return hashText(files.map(this.#fingerprint).join('\n'));
  }

  /** The same on every machine. */
  #shorten(path: string): string {
    const { home } = this.#context;
    const way = path.startsWith(home + sep) ? path.slice(home.length + 1) : relative(home, path);
    return way.replaceAll(sep, '/');
  }
}

/** Parsing the lockfile as YAML would take longer than all the rest. */
function declaredLinks(home: string, importers: string): Map<string, string[]> {
  const entries = importers.split(/^ {2}(?=\S)/m).slice(1);
  return new Map(
    entries.map((entry) => {
      const folder = resolve(home, /^'?(.*?)'?:/.exec(entry)![1]!);
      const links = entry.matchAll(/specifier: workspace:.*\n +version: link:(.*)/g);
      return [folder, Array.from(links, ([, way]) => resolve(folder, way!))];
    }),
  );
}

function filesOutside(folder: string, leftOut: Set<string>): string[] {
  return readdirSync(folder)
    .filter((name) => !isGenerated(name) && !IRRELEVANT_FILES.test(name))
    .sort()
    .map((name) => join(folder, name))
    .filter((path) => !leftOut.has(path))
    .flatMap((path) =>
      /^(packages|inputs)$/.test(basename(path)) ? filesOutside(path, leftOut) : filesUnder(path),
    );
}

function hashText(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

const piece = Buffer.allocUnsafe(2 ** 16);

/** In pieces, as an input may be huge, and without a stream, which costs more than a small file does. */
function hashFile(file: string): string {
  const hash = createHash('sha256');
  const descriptor = openSync(file, 'r');
  for (let length; (length = readSync(descriptor, piece)) > 0;) {
    hash.update(piece.subarray(0, length));
  }
  closeSync(descriptor);
  return hash.digest('hex');
}
