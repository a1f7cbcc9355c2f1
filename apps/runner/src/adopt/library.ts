// A collection's code becomes one library, with its paths as they were, so that its imports still hold.
import { existsSync, mkdirSync, readFileSync, rmdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Changes } from '../setup/changes.ts';
import { ignoredAmong } from '../tools/git.ts';
import type { Context } from '../workspace/context.ts';
import { namesIn } from '../workspace/files.ts';
import type { Versions } from '../workspace/packages.ts';
import { readText } from '../workspace/text.ts';
import { type Collection, type FoundDay, likelyInput } from './collection.ts';
import { CollectionImports } from './imports.ts';
import { type Replacement, replacementsFor } from './imported-inputs.ts';
import { installPackages, packagesIn } from './packages.ts';
import { CODE, SECRET } from './paths.ts';
import { mayBeSecret } from './privacy.ts';

/** Files that are not code, in full. */
export interface DataFiles {
  own: string[];
  /** Those that belong to no day. Another day's input.txt is never this one's. */
  shared: string[];
  likely: string | undefined;
}

export class Library {
  /** The same for the same folder, so that adopting it again adds to the same library. */
  readonly name: string;
  readonly folder: string;
  readonly #context: Context;
  readonly #changes: Changes;
  readonly #collection: Collection;
  readonly #imports: CollectionImports;
  readonly #earlierPackages: Versions;
  readonly #replacements = new Map<string, Replacement>();
  /** For each module that held an input, a file with that input. */
  readonly #extracted = new Map<string, string>();
  /** The collection's files that this command has copied. */
  readonly #added = new Set<string>();

  constructor(context: Context, changes: Changes, collection: Collection) {
    const words = basename(collection.root)
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, '-');
    this.name = `from-${words}`.slice(0, 36).replace(/-$/, '');
    this.folder = join(context.home, 'packages', this.name);
    this.#context = context;
    this.#changes = changes;
    this.#collection = collection;
    this.#imports = new CollectionImports(collection);
    this.#earlierPackages = packagesIn(this.folder);
    for (const day of collection.days) this.#replaceImportedInputs(day);
  }

  originalOf(file: string): string {
    return join(this.#collection.root, file);
  }

  pathOf(file: string): string {
    return join(this.folder, 'src', file);
  }

  filesNeededBy(entries: string[]): string[] {
    return this.#imports.filesOf(entries);
  }

  /** The original source files that an entry needs, in full. Those that only held an input are left out. */
  codeOf(entry: string): string[] {
    const files = this.filesNeededBy([entry]).filter((file) => CODE.test(file));
    return files.filter((file) => !this.isReplaced(file)).map((file) => this.originalOf(file));
  }

  /** What to say of an import that works only on a disk that ignores letter case, if the entry needs one. */
  misspeltImportIn(entry: string): string | undefined {
    return this.#imports.misspeltImportsOf(this.filesNeededBy([entry]))[0];
  }

  isReplaced(file: string): boolean {
    return this.#replacements.has(file);
  }

  dataFilesOf(day: FoundDay): DataFiles {
    const { files, days } = this.#collection;
    const claimed = new Set(days.flatMap(({ data }) => data));
    const unclaimed = files.filter((file) => !CODE.test(file) && !claimed.has(file));
    const inFull = (some: string[]): string[] =>
      some.filter((file) => !SECRET.test(basename(file))).map((file) => this.originalOf(file));
    const extracted = day.inputModules.flatMap((module) => this.#extracted.get(module) ?? []);
    const likely = likelyInput(this.#collection.root, day);
    return {
      own: [...inFull(day.data), ...extracted],
      shared: inFull(unclaimed),
      likely: likely ? this.originalOf(likely) : extracted[0],
    };
  }

  /** Copies those that the library lacks, and returns them. */
  add(files: string[]): string[] {
    const missing = files.filter((file) => this.#isMissing(file));
    for (const file of missing) {
      const content = this.#replacements.get(file)?.source ?? readFileSync(this.originalOf(file));
      this.#changes.write(this.#copyOf(file), content);
      this.#added.add(file);
    }
    return missing;
  }

  /** Removes again what this command has copied, but for `needed`. */
  keepOnly(needed: string[]): void {
    for (const file of [...this.#added].filter((one) => !needed.includes(one))) {
      const path = this.#copyOf(file);
      this.#changes.write(path, undefined);
      this.#added.delete(file);
      for (let folder = dirname(path); namesIn(folder).length === 0; folder = dirname(folder)) {
        rmdirSync(folder);
      }
    }
  }

  /** What these files import, besides what the library had. Resolves to what went wrong, if anything. */
  installFor(files: string[]): Promise<string | undefined> {
    const packages = { ...this.#imports.packagesOf(files), ...this.#earlierPackages };
    return installPackages(this.#changes, this.#context.home, this.folder, packages);
  }

  /** Has git ignore the copied files that are private, and returns them. `inputs` are those that are known. */
  async ignorePrivateFiles(inputs: string[]): Promise<string[]> {
    const copies = [...this.#added].filter((file) => !this.isReplaced(file));
    if (copies.length === 0) return [];
    const ignored = await ignoredAmong(this.#context, this.#collection.root, copies);
    const files = copies.filter(
      (file) => ignored.includes(file) || mayBeSecret(file, readText(this.pathOf(file)), inputs),
    );
    if (files.length === 0) return files;
    // git on macOS matches a name with its accents composed, and elsewhere as the disk has it.
    const spellings = new Set(files.flatMap((file) => [file, file.normalize()]));
    const rules = [...spellings].map((file) => `/src/${file.replace(/[[\]*?\\ ]/g, '\\$&')}\n`);
    const path = join(this.folder, '.gitignore');
    const earlier = existsSync(path) ? readFileSync(path, 'utf8') : '';
    this.#changes.write(path, earlier + rules.join(''));
    return files.map((file) => `packages/${this.name}/src/${file}`);
  }

  /** Where the library has the file, or what replaces it. */
  #copyOf(file: string): string {
    return this.pathOf(this.#replacements.get(file)?.file ?? file);
  }

  #isMissing(file: string): boolean {
    if (existsSync(this.#copyOf(file))) return false;
    return this.isReplaced(file) || existsSync(this.originalOf(file));
  }

  #replaceImportedInputs(day: FoundDay): void {
    for (const replacement of replacementsFor(this.#collection.root, this.#imports, day)) {
      const { original, extracted } = replacement;
      this.#replacements.set(original, replacement);
      if (!extracted) continue;
      const path = join(this.#context.scratch, 'extracted', dirname(original), extracted.name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, extracted.text);
      this.#extracted.set(original, path);
    }
  }
}
