// Node's own module loader links and runs a solver's files. This is the way into it.
import { readFileSync } from 'node:fs';
import Module from 'node:module';
import { lazily } from '../../../lazy.ts';

export interface Resolved {
  url: string;
}

export interface Loaded {
  format: string;
  /** Without it, a CommonJS file is left to the real `require`. */
  source?: string | Uint8Array | null;
}

/** They see `import` alone. commonjs.ts does the same for `require`. */
export interface Hooks {
  resolve(
    specifier: string,
    parentURL: string | undefined,
    byNode: (parentURL: string | undefined) => Resolved,
  ): Resolved;
  load(url: string, byNode: () => Loaded): Loaded;
}

interface HookContext {
  parentURL?: string;
  conditions?: Iterable<string>;
}

type Next<Result> = (name: string, context: HookContext) => Result;

/**
 * Node 22.10 to 22.22, 24.0 to 24.11, and 25.0 refuse a result with no source. They need the format
 * `commonjs-sync`, with the source.
 */
const NEEDS_SOURCE = /^(22\.(1\d|2[0-2])|24\.(\d|1[01])|25\.0)\./.test(process.versions.node);

export function registerHooks(hooks: Hooks): void {
  const { registerHooks } = Module as { registerHooks?: (hooks: object) => void };
  if (!registerHooks) return patchLoader(hooks);
  const isRequire = ({ conditions = [] }: HookContext): boolean =>
    [...conditions].includes('require');
  registerHooks({
    resolve(specifier: string, context: HookContext, next: Next<Resolved>) {
      if (isRequire(context)) return next(specifier, context);
      const byNode = (parentURL?: string): Resolved => next(specifier, { ...context, parentURL });
      return { ...hooks.resolve(specifier, context.parentURL, byNode), shortCircuit: true };
    },
    load(url: string, context: HookContext, next: Next<Loaded>) {
      if (isRequire(context)) return next(url, context);
      const loaded = hooks.load(url, () => next(url, context));
      if (loaded.source !== undefined || !NEEDS_SOURCE) return { ...loaded, shortCircuit: true };
      return { format: 'commonjs-sync', source: readFileSync(new URL(url)), shortCircuit: true };
    },
  });
}

interface InternalLoader {
  defaultResolve: (specifier: string, parentURL: string | undefined, rest: unknown) => Resolved;
  load: (url: string, context: object) => Loaded | Promise<Loaded>;
}

/**
 * For Node before 22.15, whose public hooks need a second thread, which doubles the cost of each
 * part. Those releases are finished, so their internals stay as they are.
 */
function patchLoader(hooks: Hooks): void {
  const loaders = lazily<{ getOrInitializeCascadedLoader: () => InternalLoader }>(
    'internal/modules/esm/loader',
  );
  const loader = loaders().getOrInitializeCascadedLoader();
  const loading = lazily<{ defaultLoadSync: (url: string, context: object) => Loaded }>(
    'internal/modules/esm/load',
  );
  const resolveByNode = loader.defaultResolve.bind(loader);
  loader.defaultResolve = (specifier, parentURL, rest) =>
    hooks.resolve(specifier, parentURL, (from) => resolveByNode(specifier, from, rest));
  loader.load = (url, context) => ({
    responseURL: url,
    ...hooks.load(url, () => loading().defaultLoadSync(url, context)),
  });
}
