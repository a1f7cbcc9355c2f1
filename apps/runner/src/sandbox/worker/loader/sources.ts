// The JavaScript for each of a program's source files, and whether it is CommonJS or an ES module.
import { readFileSync } from 'node:fs';
import { Failure } from '../../../failure.ts';
import { memoised } from '../../../lazy.ts';
import { reachable } from '../../../reachable.ts';
import type { Resolver } from '../../../workspace/resolve.ts';
import { parse, TYPESCRIPT } from '../../../workspace/syntax.ts';
import { compilerOptionsOf, type LoadPlan } from '../../load-plan.ts';
import { cached } from './cached.ts';
import { compile, type Format, withCountableAssignments } from './compile.ts';
import { type ModuleFeatures, moduleFeaturesOf } from './features.ts';

const IDENTIFIER = /^[a-z_$][\w$]*$/i;
const MOST_QUOTED_EXPORTS = 10_000;

export class Sources {
  readonly #plan: LoadPlan;
  readonly #resolver: Resolver;
  readonly #featuresOf = memoised((file) => this.#readFeatures(file));

  constructor(plan: LoadPlan, resolver: Resolver) {
    this.#plan = plan;
    this.#resolver = resolver;
  }

  /**
   * As under tsx, TypeScript outside a package of ES modules is CommonJS. But it stays a module where
   * tsx would fail, and where an ES module imports it and it has no need of CommonJS.
   */
  formatOf(file: string, isImportedByModule: boolean): Format {
    if (file.endsWith('.cts')) return 'commonjs';
    if (this.isDeclaredModule(file)) return 'module';
    const { usesCommonJs, needsModule } = this.#featuresOf(file);
    if (usesCommonJs && !needsModule) return 'commonjs';
    return isImportedByModule || this.#needsModule(file) ? 'module' : 'commonjs';
  }

  /** Whether a .js file has `import` or `export` beside `require`. Node runs that in neither format. */
  mixesFormats(file: string): boolean {
    if (!file.endsWith('.js') || this.isDeclaredModule(file)) return false;
    const { needsCommonJs, hasModuleSyntax } = this.#featuresOf(file);
    return needsCommonJs && hasModuleSyntax;
  }

  isDeclaredModule(file: string): boolean {
    return /\.m[jt]s$/.test(file) || this.#resolver.scopeOf(file)?.manifest.type === 'module';
  }

  javaScriptOf(file: string, format: Format, isTimed: boolean): string {
    const source = sourceTextOf(file);
    const compilerOptions = /\.[cm]?js$/.test(file) ? {} : this.#compilerOptionsOf(file);
    const recipe = { file, product: format, source, settings: { isTimed, compilerOptions } };
    return cached(this.#plan.cache, recipe, () =>
      compile({ file, source, format, isTimed, compilerOptions }),
    );
  }

  /** The same code, with every branch in a form that V8 counts. */
  countable(file: string, code: string): string {
    // This only spares the parsing of files that cannot have such an assignment.
    if (!code.includes('??=') && !code.includes('||=') && !code.includes('&&=')) return code;
    const recipe = { file, product: 'countable', source: code };
    return cached(this.#plan.cache, recipe, () => withCountableAssignments(code));
  }

  #compilerOptionsOf(file: string): LoadPlan['compilerOptions'] {
    const { entry, compilerOptions } = this.#plan;
    // The runner has read the entry's, which spares most workers the library that reads one.
    const isEntrys =
      this.#resolver.tsconfigFolderOf(file) === this.#resolver.tsconfigFolderOf(entry);
    return isEntrys ? compilerOptions : compilerOptionsOf(this.#resolver, file);
  }

  /** CommonJS cannot wait for a file that it requires, so the need passes to all that import it. */
  #needsModule(start: string): boolean {
    return reachable([start], (file) => this.#codeImportedBy(file)).some((file) => {
      const { needsModule, imports } = this.#featuresOf(file);
      // On Node 20, an ES module in JavaScript cannot import TypeScript once `require` has loaded it.
      const isRunAsItIs = !TYPESCRIPT.test(file) && !this.mixesFormats(file);
      return needsModule || (isRunAsItIs && imports.length > 0);
    });
  }

  #codeImportedBy(file: string): string[] {
    const { imports } = this.#featuresOf(file);
    const sources = imports.flatMap((specifier) => this.#resolver.sourceOf(specifier, file) ?? []);
    const isCode = (source: string): boolean => TYPESCRIPT.test(source) || /\.m?js$/.test(source);
    return sources.filter((source) => isCode(source) && !this.#plan.built[source]);
  }

  #readFeatures(file: string): ModuleFeatures {
    const source = sourceTextOf(file);
    const find = (): string =>
      JSON.stringify(moduleFeaturesOf(parse(file, source, { sourceType: 'module' })));
    return JSON.parse(
      cached(this.#plan.cache, { file, product: 'features', source }, find),
    ) as ModuleFeatures;
  }
}

/** Data needs no import attribute, and the keys of a JSON object are exports too. */
export function dataModule(file: string): string {
  const text = JSON.stringify(sourceTextOf(file));
  if (file.endsWith('.txt')) return `export default ${text};`;
  const names = exportableKeysIn(file).map((key) => JSON.stringify(key));
  const named = names.map(
    (name, at) => `const _${at} = data[${name}]; export { _${at} as ${name} };`,
  );
  return `const data = JSON.parse(${text}); export default data; ${named.join('')}`;
}

function exportableKeysIn(file: string): string[] {
  try {
    const data: unknown = JSON.parse(sourceTextOf(file));
    if (typeof data !== 'object' || data === null || Array.isArray(data)) return [];
    // An export's name has to be valid Unicode.
    const keys = Object.keys(data).filter(
      (key) => key !== 'default' && !/\p{Surrogate}/u.test(key),
    );
    // Each export takes time, and a large table is used through its default export.
    return keys.length <= MOST_QUOTED_EXPORTS ? keys : keys.filter((key) => IDENTIFIER.test(key));
  } catch (error) {
    throw new Failure({ kind: 'build', file, message: (error as Error).message });
  }
}

export function sourceTextOf(file: string): string {
  return readFileSync(file, 'utf8').replace(/^\uFEFF/, '');
}
