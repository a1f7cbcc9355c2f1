// The hooks for `require`. These three internals are the same in every version of Node.
import Module from 'node:module';
import { whileLoading } from './stopwatch.ts';

interface CommonJsModule {
  filename: string | null;
  _compile(code: string, file: string, ...rest: unknown[]): unknown;
}

interface CommonJsLoader {
  _resolveFilename(request: string, parent: CommonJsModule | null, ...rest: unknown[]): string;
  _extensions: Record<string, (module: CommonJsModule, file: string) => void>;
  prototype: CommonJsModule;
}

export interface RequireHooks {
  resolve(specifier: string, parent: string, byNode: (specifier: string) => string): string;
  compileTypeScript(file: string): string;
  isTimed(file: string): boolean;
}

export function hookRequire(hooks: RequireHooks): void {
  const loader = Module as unknown as CommonJsLoader;
  const resolveByNode = loader._resolveFilename.bind(loader);
  loader._resolveFilename = (request, parent, ...rest) => {
    const byNode = (specifier: string): string => resolveByNode(specifier, parent, ...rest);
    return parent?.filename ? hooks.resolve(request, parent.filename, byNode) : byNode(request);
  };

  for (const ending of ['.ts', '.cts', '.mts', '.tsx']) {
    const value = (module: CommonJsModule, file: string): unknown =>
      module._compile(hooks.compileTypeScript(file), file);
    // Not enumerable, or npm packages would find these files for a name with no ending.
    Object.defineProperty(loader._extensions, ending, { value, writable: true, enumerable: false });
  }

  // eslint-disable-next-line @typescript-eslint/unbound-method
  const compile = loader.prototype._compile;
  loader.prototype._compile = function (code, file, ...rest) {
    return whileLoading(hooks.isTimed(file), () => compile.call(this, code, file, ...rest));
  };
}
