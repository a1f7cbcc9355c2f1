// The hooks for `require`. These internals are the same in every version of Node.
import Module from 'node:module';
import { sourceTextOf } from './sources.ts';
import { whileLoading } from './stopwatch.ts';

interface CommonJsModule {
  filename: string | null;
  exports: unknown;
  require(specifier: string): unknown;
  _compile(code: string, file: string, ...rest: unknown[]): unknown;
}

interface CommonJsLoader {
  _resolveFilename(request: string, parent: CommonJsModule | null, ...rest: unknown[]): string;
  _extensions: Record<string, (module: CommonJsModule, file: string) => void>;
}

export interface RequireHooks {
  resolveRequire(specifier: string, parent: string, byNode: (specifier: string) => string): string;
  /** Also hears of `node:` modules, which are never resolved. */
  noteImport(specifier: string, importer: string): void;
  compileForRequire(file: string): string;
  /** Whether a JavaScript file has to be compiled, as TypeScript is. */
  mixesFormats(file: string): boolean;
  /** The last step for the code of every file. */
  finish(file: string, code: string): string;
  isTimed(file: string): boolean;
}

/**
 * What an `import` of CommonJS TypeScript gives to Node. Code that comes from a load hook gets a `require`
 * that cannot load TypeScript, so this hands the file on to the real one. The compiled code never runs
 * here: Node reads it for the names of the exports.
 */
export function commonJsStub(compiled: string): string {
  const withoutMap = compiled.slice(0, compiled.lastIndexOf('\n'));
  return `module.constructor._extensions['.ts'](module, __filename); function unused() {\n${withoutMap}\n}`;
}

export function hookRequire(hooks: RequireHooks): void {
  // Node's types leave these internals out.
  const loader = Module as typeof Module & CommonJsLoader;
  const resolveByNode = loader._resolveFilename.bind(loader);
  loader._resolveFilename = (request, parent, ...rest) => {
    const byNode = (specifier: string): string => resolveByNode(specifier, parent, ...rest);
    return parent?.filename
      ? hooks.resolveRequire(request, parent.filename, byNode)
      : byNode(request);
  };

  // Not enumerable, or npm packages would find these files for a name with no ending.
  const handle = (ending: string, value: CommonJsLoader['_extensions'][string]): unknown =>
    Object.defineProperty(loader._extensions, ending, { value, writable: true, enumerable: false });
  const loadCompiled = (module: CommonJsModule, file: string): unknown =>
    module._compile(hooks.compileForRequire(file), file);
  for (const ending of ['.ts', '.cts', '.mts', '.tsx', '.jsx']) handle(ending, loadCompiled);
  const loadByNode = loader._extensions['.js']!;
  loader._extensions['.js'] = (module, file) =>
    hooks.mixesFormats(file) ? loadCompiled(module, file) : loadByNode(module, file);
  handle('.txt', (module, file) => {
    module.exports = sourceTextOf(file);
  });

  const prototype = Module.prototype as Module & CommonJsModule;
  // eslint-disable-next-line @typescript-eslint/unbound-method
  const { _compile: compile, require: requireByNode } = prototype as CommonJsModule;
  prototype.require = function (specifier: string) {
    if (this.filename) hooks.noteImport(specifier, this.filename);
    return requireByNode.call(this, specifier);
  };
  prototype._compile = function (code, file, ...rest) {
    const finished = hooks.finish(file, code);
    return whileLoading(hooks.isTimed(file), () => compile.call(this, finished, file, ...rest));
  };
}
