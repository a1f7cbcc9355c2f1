// Loads a puzzle as Node does: each file is a real module, with only its types removed. The hooks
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
import type { Program } from '../../program.ts';
import { notify } from '../terminal.ts';
import { hookRequire } from './commonjs.ts';
import { type Hooks, type Loaded, registerHooks, type Resolved } from './hooks.ts';
import { buildFailure, javaScriptOf } from './strip.ts';
import { hookWorkers } from './workers.ts';

const TYPESCRIPT = /\.([cm]?ts|[jt]sx)$/;
const COMMONJS_NAMES = /\b(require\s*[(.]|module\.exports|__dirname|__filename)/;
const NOT_FOUND = /MODULE_NOT_FOUND|UNSUPPORTED_DIR_IMPORT|NOT_EXPORTED|IMPORT_NOT_DEFINED/;

const pathOf = memoised((url) => fileURLToPath(url));
const urlOf = memoised((file) => pathToFileURL(file).href);

// A worker loads one program.
let program: Program;
let resolver: Resolver;
let toolFolders: string[];

export async function loadProgram(toLoad: Program): Promise<unknown> {
  program = toLoad;
  resolver = new Resolver(program);
  const libraries = TOOL_LIBRARIES.map((name) => join(program.home, 'packages', name));
  toolFolders = [...libraries, program.cache].map((folder) => folder + sep);
  if (!existsSync(program.entry)) {
    throw new Failure({ kind: 'build', file: program.entry, message: 'there is no such file' });
  }
  process.setSourceMapsEnabled(true);
  registerHooks({ resolve: resolveImport, load });
  hookRequire({
    resolve: resolveRequire,
    compileTypeScript: (file) => compile(file, 'commonjs'),
    isTimed: isPuzzleCode,
  });
  hookWorkers(program, resolver);
  noteSource(program.entry);
  return import(pathToFileURL(program.entry).href);
}

/** What the player wrote, as against npm packages and the tool. */
function isPuzzleCode(file: string): boolean {
  return (
    file !== __filename &&
    resolver.isSource(file) &&
    !toolFolders.some((folder) => file.startsWith(folder))
  );
}

/** The name of the npm package or the tool's library that a file is in. Undefined for the player's own. */
export function libraryOf(file: string): string | undefined {
  if (isPuzzleCode(file)) return undefined;
  const source = Object.keys(program.built).find((entry) => program.built[entry] === file) ?? file;
  const path = source.replaceAll(sep, '/');
  if (resolver.isSource(source)) return `@p/${/.*\/packages\/([^/]+)/.exec(path)?.[1]}`;
  return /.*\/node_modules\/((@[^/]+\/)?[^/]+)/.exec(path)?.[1];
}

const resolveImport: Hooks['resolve'] = (specifier, parentURL, byNode) => {
  const importer = parentURL?.startsWith('file:') ? pathOf(parentURL) : undefined;
  if (!importer || !resolver.isSource(importer)) return byNode(parentURL);
  // An import is a URL, so it may have escapes, and a query that makes it a module of its own.
  const url = /^(\.\.?(\/|$)|\/|file:)/.test(specifier) ? new URL(specifier, parentURL) : undefined;
  const source = sourceOf(url ? pathOf(url.href) : specifier, importer);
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
  const installed = resolver.installedPath(parent);
  return (
    sourceOf(specifier, parent) ??
    (installed === parent ? byNode(specifier) : createRequire(installed).resolve(specifier))
  );
}

function sourceOf(specifier: string, importer: string): string | undefined {
  const source = resolver.sourceOf(specifier, importer);
  if (source) noteSource(source);
  return source && (program.built[source] ?? source);
}

function noteSource(source: string): void {
  if (!program.isWatched) return;
  const sources = program.built[source] ? filesUnder(dirname(source)) : [source];
  for (const source of sources) notify({ source });
}

function load(url: string, byNode: () => Loaded): Loaded {
  if (!url.startsWith('file:')) return byNode();
  const file = pathOf(url);
  if (failuresByURL.has(url) && !existsSync(file)) throw failuresByURL.get(url)!();
  if (/\.(json|txt)$/.test(file)) return { format: 'module', source: dataModule(file) };
  if (TYPESCRIPT.test(file)) {
    const format = isCommonJs(file) ? 'commonjs' : 'module';
    return { format, source: compile(file, format) };
  }
  const loaded = byNode();
  if (loaded.format === 'commonjs') return { format: 'commonjs' };
  const isOwnModule = loaded.format === 'module' && isPuzzleCode(file);
  return isOwnModule ? { format: 'module', source: compile(file, 'module') } : loaded;
}

/** Outside a package of ES modules, TypeScript may mix `import` with CommonJS's names. */
function isCommonJs(file: string): boolean {
  if (/\.[cm]ts$/.test(file)) return file.endsWith('.cts');
  if (resolver.scopeOf(file)?.manifest.type === 'module') return false;
  return COMMONJS_NAMES.test(readFileSync(file, 'utf8'));
}

function compile(file: string, format: 'module' | 'commonjs'): string {
  const { compilerOptions, cache } = program;
  const isTimed = format === 'module' && isPuzzleCode(file);
  return javaScriptOf({ file, source: textOf(file), format, isTimed, compilerOptions }, cache);
}

/** Data needs no import attribute, and the keys of a JSON object are exports too. */
function dataModule(file: string): string {
  const text = JSON.stringify(textOf(file));
  if (file.endsWith('.txt')) return `export default ${text};`;
  const named = keysIn(file).map(
    (key, index) => `const _${index} = data[${key}]; export { _${index} as ${key} };`,
  );
  return `const data = JSON.parse(${text}); export default data; ${named.join('')}`;
}

function keysIn(file: string): string[] {
  try {
    const keys = Object.keys((JSON.parse(textOf(file)) as object | null) ?? {});
    return keys.filter((key) => /^(?!default$|\d)[\w$]+$/.test(key)).map((key) => `"${key}"`);
  } catch (error) {
    throw new Failure({ kind: 'build', file, message: (error as Error).message });
  }
}

function textOf(file: string): string {
  return readFileSync(file, 'utf8').replace(/^\uFEFF/, '');
}
