// Loads a puzzle as Node does: each file is a real module, and is compiled by itself. The hooks
// add what tsx adds, such as imports without an ending, and leave npm packages to Node.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Failure } from '../../../failure.ts';
import { memoised } from '../../../lazy.ts';
import { Resolver } from '../../../workspace/resolve.ts';
import type { LoadPlan } from '../../load-plan.ts';
import { notify } from '../terminal.ts';
import { hookForks, hookWorkers } from './children.ts';
import { commonJsStub, hookRequire, type RequireHooks } from './commonjs.ts';
import { buildFailure } from './compile.ts';
import { type Hooks, type Loaded, registerHooks, type Resolved } from './hooks.ts';
import { Origins } from './origins.ts';
import { dataModule, Sources } from './sources.ts';

const NEEDS_COMPILING = /\.([cm]?ts|[jt]sx)$/;
const NOT_FOUND = /MODULE_NOT_FOUND|UNSUPPORTED_DIR_IMPORT|NOT_EXPORTED|IMPORT_NOT_DEFINED/;
/** A specifier that is a relative path, an absolute one or a `file:` URL, and so names no package. */
const PATH_OR_URL = /^(\.\.?(\/|$)|\/|file:)/;
const STARTS_PROGRAMS = /^(node:)?(child_process|cluster)$/;

const pathOf = memoised((url) => fileURLToPath(url));
const urlOf = memoised((file) => pathToFileURL(file).href);

/** A thread loads one program. */
let installed: Loader | undefined;

/** With `isCounted`, V8 is going to count how often each branch runs. */
export function installLoader(plan: LoadPlan, isCounted = false): Loader {
  installed = new Loader(plan, isCounted);
  process.setSourceMapsEnabled(true);
  registerHooks(installed);
  hookRequire(installed);
  hookWorkers(plan, installed.resolver);
  return installed;
}

export function origins(): Origins {
  return installed!.origins;
}

class Loader implements Hooks, RequireHooks {
  readonly resolver: Resolver;
  readonly origins: Origins;
  readonly #plan: LoadPlan;
  readonly #sources: Sources;
  readonly #isCounted: boolean;
  /** The player's files that have been loaded as ES modules, and those that they import. */
  readonly #modules = new Set<string>();
  readonly #importedByModules = new Set<string>();
  /** By the URL of a file that is not there. */
  readonly #failures = new Map<string, () => Failure>();

  constructor(plan: LoadPlan, isCounted: boolean) {
    this.#plan = plan;
    this.#isCounted = isCounted;
    this.resolver = new Resolver(plan);
    this.origins = new Origins(plan, this.resolver);
    this.#sources = new Sources(plan, this.resolver);
  }

  async loadEntry(): Promise<unknown> {
    const { entry } = this.#plan;
    if (!existsSync(entry))
      throw new Failure({ kind: 'build', file: entry, message: 'there is no such file' });
    this.#noteSource(entry);
    return import(urlOf(entry));
  }

  resolve(
    specifier: string,
    parentURL: string | undefined,
    byNode: (from?: string) => Resolved,
  ): Resolved {
    const importer = parentURL?.startsWith('file:') ? pathOf(parentURL) : undefined;
    // An adapter resolves an adopted program's entry, which marks that as imported by a module. But it is
    // the tool's library that then imports it, so the mark is taken back.
    if (importer && specifier.startsWith('file:') && !this.origins.isPlayers(importer))
      this.#importedByModules.delete(pathOf(specifier));
    if (importer) this.noteImport(specifier, importer);
    if (!importer || !this.resolver.isSource(importer)) return byNode(parentURL);
    // An import is a URL, so it may have escapes, and a query that makes it a module of its own.
    const url = PATH_OR_URL.test(specifier) ? new URL(specifier, parentURL) : undefined;
    const source = this.#sourceOf(url ? pathOf(url.href) : specifier, importer);
    if (source && this.#modules.has(importer)) this.#importedByModules.add(source);
    if (source) return { url: urlOf(source) + (url?.search ?? '') + (url?.hash ?? '') };
    if (url) {
      // This fails when it is loaded, and not before, since `import.meta.resolve` may name any file.
      this.#failures.set(url.href, () => unresolved(specifier, importer));
      return { url: url.href };
    }
    const from = urlOf(this.resolver.installedPath(importer));
    try {
      return byNode(from);
    } catch (error) {
      if (!NOT_FOUND.test((error as NodeJS.ErrnoException).code ?? '')) throw error;
      return { url: urlOf(withoutEnding(specifier, from, importer)) };
    }
  }

  load(url: string, byNode: () => Loaded): Loaded {
    if (!url.startsWith('file:')) return byNode();
    const file = pathOf(url);
    if (this.#failures.has(url) && !existsSync(file)) throw this.#failures.get(url)!();
    if (/\.(json|txt)$/.test(file)) return { format: 'module', source: dataModule(file) };
    if (NEEDS_COMPILING.test(file) || this.mixesFormats(file)) {
      const format = this.#sources.formatOf(file, this.#importedByModules.has(file));
      if (format === 'module') return this.#loadModule(file);
      return { format, source: commonJsStub(this.#sources.javaScriptOf(file, format, false)) };
    }
    const loaded = byNode();
    if (loaded.format === 'commonjs') return { format: 'commonjs' };
    const isOwnModule = loaded.format === 'module' && this.origins.isPlayers(file);
    return isOwnModule ? this.#loadModule(file) : loaded;
  }

  resolveRequire(specifier: string, parent: string, byNode: (name: string) => string): string {
    if (parent === __filename || !this.resolver.isSource(parent)) return byNode(specifier);
    const source = this.#sourceOf(specifier, parent);
    if (source) return source;
    const installed = this.resolver.installedPath(parent);
    return installed === parent ? byNode(specifier) : createRequire(installed).resolve(specifier);
  }

  compileForRequire(file: string): string {
    // A file that is declared an ES module may also run as CommonJS, as it does under tsx. Any other runs
    // only once there, so it must not run twice here.
    if (this.#modules.has(file) && !this.#sources.isDeclaredModule(file)) {
      const message =
        'this file is used both as an ES module and from CommonJS, so it would run twice. Add "type": "module" to its package, and write import.meta.dirname for __dirname';
      throw new Failure({ kind: 'build', file, message });
    }
    return this.#sources.javaScriptOf(file, 'commonjs', false);
  }

  noteImport(specifier: string, importer: string): void {
    if (!STARTS_PROGRAMS.test(specifier) || importer === __filename) return;
    if (this.origins.libraryOf(importer) === 'esbuild') return;
    notify({ startsPrograms: true });
    hookForks(this.#plan);
  }

  mixesFormats(file: string): boolean {
    return this.origins.isPlayers(file) && this.#sources.mixesFormats(file);
  }

  isTimed(file: string): boolean {
    return this.origins.isPlayers(file);
  }

  finish(file: string, code: string): string {
    const isCounted = this.#isCounted && this.origins.isPlayers(file);
    return isCounted ? this.#sources.countable(file, code) : code;
  }

  #loadModule(file: string): Loaded {
    const isOwn = this.origins.isPlayers(file);
    if (isOwn) this.#modules.add(file);
    const code = this.#sources.javaScriptOf(file, 'module', isOwn);
    return { format: 'module', source: this.finish(file, code) };
  }

  #sourceOf(specifier: string, importer: string): string | undefined {
    this.origins.usesKit ||= specifier === '@p/kit';
    const source = this.resolver.sourceOf(specifier, importer);
    if (!source) return undefined;
    this.#noteSource(source);
    return this.#plan.built[source] ?? source;
  }

  #noteSource(source: string): void {
    if (!this.#plan.isWatched) return;
    notify(this.#plan.built[source] ? { library: dirname(source) } : { source });
  }
}

/** Such as `lodash/range`, which only `require` can find. */
function withoutEnding(specifier: string, from: string, importer: string): string {
  try {
    return createRequire(from).resolve(specifier);
  } catch {
    throw unresolved(specifier, importer);
  }
}

function unresolved(specifier: string, importer: string): Failure {
  const source = readFileSync(importer, 'utf8');
  const offsets = ["'", '"'].map((mark) => source.indexOf(mark + specifier + mark));
  const before = source.slice(0, Math.max(0, ...offsets));
  const failure = buildFailure(`Could not resolve "${specifier}"`, importer, before);
  return Object.assign(failure, { code: 'ERR_MODULE_NOT_FOUND' });
}
