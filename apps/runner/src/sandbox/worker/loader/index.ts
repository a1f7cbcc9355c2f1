// Loads a puzzle as Node does: each file is a real module, and is compiled by itself. The hooks
// add what tsx adds, such as imports without an ending, and leave npm packages to Node.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Failure } from '../../../failure.ts';
import { memoised } from '../../../lazy.ts';
import { filesUnder } from '../../../workspace/files.ts';
import { Resolver } from '../../../workspace/resolve.ts';
import { TOOL_LIBRARIES } from '../../../workspace/packages.ts';
import type { LoadPlan } from '../../load-plan.ts';
import { notify } from '../terminal.ts';
import { commonJsStub, hookRequire } from './commonjs.ts';
import { buildFailure } from './compile.ts';
import { type Hooks, type Loaded, registerHooks, type Resolved } from './hooks.ts';
import { dataModule, Sources } from './sources.ts';
import { hookWorkers } from './workers.ts';

const NEEDS_COMPILING = /\.([cm]?ts|[jt]sx)$/;
const NOT_FOUND = /MODULE_NOT_FOUND|UNSUPPORTED_DIR_IMPORT|NOT_EXPORTED|IMPORT_NOT_DEFINED/;
/** A specifier that is a relative path, an absolute one or a `file:` URL, and so names no package. */
const PATH_OR_URL = /^(\.\.?(\/|$)|\/|file:)/;
/** These find the name after the last `packages/` or `node_modules/` of a path. */
const WORKSPACE_PACKAGE = /.*\/packages\/([^/]+)/;
const NPM_PACKAGE = /.*\/node_modules\/((@[^/]+\/)?[^/]+)/;

const pathOf = memoised((url) => fileURLToPath(url));
const urlOf = memoised((file) => pathToFileURL(file).href);

// A worker loads one program.
let plan: LoadPlan;
let resolver: Resolver;
let sources: Sources;
let toolFolders: string[];
/** Whether V8 is going to count how often each branch runs. */
let isCounted = false;
/** The player's files that have been loaded as ES modules, and those that they import. */
const modules = new Set<string>();
const importedByModules = new Set<string>();
let usesKit = false;

export function installLoader(toLoad: LoadPlan, withCounts = false): void {
  plan = toLoad;
  resolver = new Resolver(plan);
  sources = new Sources(plan, resolver);
  isCounted = withCounts;
  const libraries = TOOL_LIBRARIES.map((name) => join(plan.home, 'packages', name));
  toolFolders = [...libraries, plan.cache].map((folder) => folder + sep);
  process.setSourceMapsEnabled(true);
  registerHooks({ resolve: resolveImport, load });
  hookRequire({
    resolve: resolveRequire,
    compileTypeScript: compileForRequire,
    finish,
    isTimed: isPuzzleCode,
  });
  hookWorkers(plan, resolver);
}

export async function loadEntry(): Promise<unknown> {
  if (!existsSync(plan.entry)) {
    throw new Failure({ kind: 'build', file: plan.entry, message: 'there is no such file' });
  }
  noteSource(plan.entry);
  return import(pathToFileURL(plan.entry).href);
}

/** The last step for all code. */
function finish(file: string, code: string): string {
  return isCounted && isPuzzleCode(file) ? sources.countable(file, code) : code;
}

/** What the player wrote, as against npm packages and the tool. */
export function isPuzzleCode(file: string): boolean {
  return (
    file !== __filename &&
    resolver.isSource(file) &&
    !toolFolders.some((folder) => file.startsWith(folder))
  );
}

/** The name of the npm package or the tool's library that a file is in. Undefined for the player's own. */
export function libraryOf(file: string): string | undefined {
  if (isPuzzleCode(file)) return undefined;
  const source = Object.keys(plan.built).find((entry) => plan.built[entry] === file) ?? file;
  const path = source.replaceAll(sep, '/');
  const name = resolver.isSource(source)
    ? `@p/${WORKSPACE_PACKAGE.exec(path)?.[1]}`
    : NPM_PACKAGE.exec(path)?.[1];
  // The kit re-exports io's functions, so a player who uses the kit knows them as the kit's.
  return name === '@p/io' && usesKit ? '@p/kit' : name;
}

const resolveImport: Hooks['resolve'] = (specifier, parentURL, byNode) => {
  const importer = parentURL?.startsWith('file:') ? pathOf(parentURL) : undefined;
  // An adapter resolves an adopted program's entry, which marks that as imported by a module. But it is
  // the tool's library that then imports it, so the mark is taken back.
  if (importer && specifier.startsWith('file:') && !isPuzzleCode(importer))
    importedByModules.delete(pathOf(specifier));
  if (!importer || !resolver.isSource(importer)) return byNode(parentURL);
  // An import is a URL, so it may have escapes, and a query that makes it a module of its own.
  const url = PATH_OR_URL.test(specifier) ? new URL(specifier, parentURL) : undefined;
  const source = sourceOf(url ? pathOf(url.href) : specifier, importer);
  if (source && modules.has(importer)) importedByModules.add(source);
  if (source) return { url: urlOf(source) + (url?.search ?? '') + (url?.hash ?? '') };
  // This fails when it is loaded, and not before, since `import.meta.resolve` may name any file.
  if (url) return missing(url, specifier, importer);
  const from = pathToFileURL(resolver.installedPath(importer)).href;
  try {
    return byNode(from);
  } catch (error) {
    if (!NOT_FOUND.test((error as NodeJS.ErrnoException).code ?? '')) throw error;
    return { url: pathToFileURL(withoutEnding(specifier, from, importer)).href };
  }
};

/** Such as `lodash/range`, which only `require` can find. */
function withoutEnding(specifier: string, from: string, importer: string): string {
  try {
    return createRequire(from).resolve(specifier);
  } catch {
    throw unresolved(specifier, importer);
  }
}

const failuresByURL = new Map<string, () => Failure>();

function missing({ href }: URL, specifier: string, importer: string): Resolved {
  failuresByURL.set(href, () => unresolved(specifier, importer));
  return { url: href };
}

function unresolved(specifier: string, importer: string): Failure {
  const source = readFileSync(importer, 'utf8');
  const offsets = ["'", '"'].map((mark) => source.indexOf(mark + specifier + mark));
  const before = source.slice(0, Math.max(0, ...offsets));
  const failure = buildFailure(`Could not resolve "${specifier}"`, importer, before);
  return Object.assign(failure, { code: 'ERR_MODULE_NOT_FOUND' });
}

function resolveRequire(
  specifier: string,
  parent: string,
  byNode: (name: string) => string,
): string {
  if (parent === __filename || !resolver.isSource(parent)) return byNode(specifier);
  const source = sourceOf(specifier, parent);
  if (source) return source;
  const installed = resolver.installedPath(parent);
  return installed === parent ? byNode(specifier) : createRequire(installed).resolve(specifier);
}

function sourceOf(specifier: string, importer: string): string | undefined {
  usesKit ||= specifier === '@p/kit';
  const source = resolver.sourceOf(specifier, importer);
  if (!source) return undefined;
  noteSource(source);
  return plan.built[source] ?? source;
}

function noteSource(source: string): void {
  if (!plan.isWatched) return;
  const files = plan.built[source] ? filesUnder(dirname(source)) : [source];
  for (const file of files) notify({ source: file });
}

function load(url: string, byNode: () => Loaded): Loaded {
  if (!url.startsWith('file:')) return byNode();
  const file = pathOf(url);
  if (failuresByURL.has(url) && !existsSync(file)) throw failuresByURL.get(url)!();
  if (/\.(json|txt)$/.test(file)) return { format: 'module', source: dataModule(file) };
  if (NEEDS_COMPILING.test(file)) {
    if (sources.formatOf(file, importedByModules.has(file)) === 'module') return loadModule(file);
    return {
      format: 'commonjs',
      source: commonJsStub(sources.javaScriptOf(file, 'commonjs', false)),
    };
  }
  const loaded = byNode();
  if (loaded.format === 'commonjs') return { format: 'commonjs' };
  if (loaded.format !== 'module') return loaded;
  return isPuzzleCode(file) ? loadModule(file) : loaded;
}

function compileForRequire(file: string): string {
  // A file that is declared an ES module may also run as CommonJS, as it does under tsx. Any other runs
  // only once there, so it must not run twice here.
  if (modules.has(file) && !sources.isDeclaredModule(file)) {
    const message =
      'this file is used both as an ES module and from CommonJS, so it would run twice. Add "type": "module" to its package, and write import.meta.dirname for __dirname';
    throw new Failure({ kind: 'build', file, message });
  }
  return sources.javaScriptOf(file, 'commonjs', false);
}

function loadModule(file: string): Loaded {
  const isOwn = isPuzzleCode(file);
  if (isOwn) modules.add(file);
  return { format: 'module', source: finish(file, sources.javaScriptOf(file, 'module', isOwn)) };
}
