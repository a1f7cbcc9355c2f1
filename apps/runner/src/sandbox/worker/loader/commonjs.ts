// The hooks for `require`. These three internals are the same in every version of Node.
import Module from 'node:module';
import { sourceTextOf } from './sources.ts';
import { whileLoading } from './stopwatch.ts';

interface CommonJsModule {
  filename: string | null;
  exports: unknown;
  _compile(code: string, file: string, ...rest: unknown[]): unknown;
}

interface CommonJsLoader {
  _resolveFilename(request: string, parent: CommonJsModule | null, ...rest: unknown[]): string;
  _extensions: Record<string, (module: CommonJsModule, file: string) => void>;
}

export interface RequireHooks {
  resolve(specifier: string, parent: string, byNode: (specifier: string) => string): string;
  compileTypeScript(file: string): string;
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
    return parent?.filename ? hooks.resolve(request, parent.filename, byNode) : byNode(request);
  };

  // Not enumerable, or npm packages would find these files for a name with no ending.
  const handle = (ending: string, value: CommonJsLoader['_extensions'][string]): unknown =>
    Object.defineProperty(loader._extensions, ending, { value, writable: true, enumerable: false });
  for (const ending of ['.ts', '.cts', '.mts', '.tsx', '.jsx']) {
    handle(ending, (module, file) => module._compile(hooks.compileTypeScript(file), file));
  }
  handle('.txt', (module, file) => {
    module.exports = sourceTextOf(file);
  });

  const prototype = Module.prototype as Module & CommonJsModule;
  // eslint-disable-next-line @typescript-eslint/unbound-method
  const compile = prototype._compile;
  prototype._compile = function (code, file, ...rest) {
    const finished = hooks.finish(file, code);
    return whileLoading(hooks.isTimed(file), () => compile.call(this, finished, file, ...rest));
  };
}
