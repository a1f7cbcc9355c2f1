// Turns a source file, and the workspace files that it imports, into one file to run.
import { build, type BuildFailure, type Format, type OutputFile, type Plugin } from 'esbuild';
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, relative, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { threadId } from 'node:worker_threads';
import { Failure } from '../failure.ts';
import { placeInLine } from './excerpt.ts';

export interface Places {
  /** For the bundles of one puzzle: its entry's, and those of the workers that it starts. */
  folder: string;
  /** Has the `@p/` packages. It may be an installed package, or an export of an old commit. */
  home: string;
  /** Has the npm packages. */
  installed: string;
}

export interface Bundle {
  entry: string;
  file: string;
  places: Places;
}

const SOURCE_LIST = 'sources';

/**
 * esbuild turns top-level constants into variables. At the top of an ES module V8 then no longer
 * treats them as constant, which costs springs a third of its speed; inside CommonJS's wrapper
 * function it still does. So the ES form is only for what needs it: top-level await and npm packages.
 */
export async function bundleFile(entry: string, places: Places): Promise<Bundle> {
  const { path, contents } = await bundleAs('cjs', entry, places)
    .catch(() => bundleAs('esm', entry, places))
    .catch((error: unknown) => failBuild(error as BuildFailure, places.home));
  writeFileSync(path, contents);
  return { entry, file: path, places };
}

export function sourcesIn(folder: string): string[] {
  const list = join(folder, SOURCE_LIST);
  return existsSync(list) ? readFileSync(list, 'utf8').split('\0').slice(0, -1) : [];
}

async function bundleAs(format: Format, entry: string, places: Places): Promise<OutputFile> {
  // The runner bundles the entry, and a solver's worker the one file that it starts from.
  const name = `${threadId}.${format === 'cjs' ? 'cjs' : 'mjs'}`;
  const { outputFiles } = await build({
    absWorkingDir: places.home,
    entryPoints: [entry],
    outfile: join(places.folder, name),
    write: false,
    format,
    bundle: true,
    platform: 'node',
    target: `node${process.versions.node}`,
    conditions: ['@p/source'],
    define: { 'import.meta': '__meta', __dirname: '__meta.dirname', __filename: '__meta.filename' },
    banner: { js: "'use strict';" },
    plugins: [packageResolver(format, places), sourceLoader(places)],
    sourcemap: 'inline',
    sourcesContent: false,
    logLevel: 'silent',
  });
  return outputFiles[0]!;
}

/** Notes each file that is read, and gives it the `import.meta` that it would have by itself. */
function sourceLoader({ folder }: Places): Plugin {
  return {
    name: 'sources',
    setup(plugin) {
      plugin.onLoad({ filter: /./, namespace: 'file' }, ({ path }) => {
        appendFileSync(join(folder, SOURCE_LIST), `${path}\0`);
        const source = /\.[cm]?[jt]sx?$/.test(path) ? readFileSync(path, 'utf8') : '';
        if (!/import\s*\.\s*meta|__dirname|__filename/.test(source)) return null;
        // On the first line, so that every line keeps its number. worker/plain-node.ts has the rest.
        const meta = `var __meta = globalThis[Symbol.for('import.meta')](${JSON.stringify(path)});`;
        return { contents: meta + source.replace(/^#!/, '//'), loader: 'default' };
      });
    },
  };
}

/** `@p/` packages need no node_modules. npm packages stay outside the bundle, where they are. */
function packageResolver(format: Format, { home, installed }: Places): Plugin {
  return {
    name: 'packages',
    setup(plugin) {
      plugin.onResolve({ filter: /^[^./]/ }, async ({ path, kind, resolveDir, pluginData }) => {
        if (pluginData || kind === 'entry-point' || isBuiltin(path)) return null;
        const ownFolder = join(home, 'packages', /^@p\/([^/]+)/.exec(path)?.[1] ?? '');
        const isOwn = existsSync(join(ownFolder, 'package.json'));
        const from = isOwn ? ownFolder : join(installed, relative(home, resolveDir));
        const found = await plugin.resolve(path, { kind, resolveDir: from, pluginData: true });
        if (found.errors.length > 0) return { errors: found.errors };
        const isFromNpm = !isOwn && found.path.includes(`${sep}node_modules${sep}`);
        if (!isFromNpm || found.path.endsWith('.json')) return { path: found.path };
        if (format === 'cjs') return { errors: [{ text: 'npm packages load as ES modules' }] };
        return { path: pathToFileURL(found.path).href, external: true };
      });
    },
  };
}

async function failBuild({ errors, message }: BuildFailure, home: string): Promise<never> {
  const [first] = errors ?? [];
  // Ctrl-C also ends esbuild, and word of that can arrive before the signal does.
  if (!first) await new Promise((resolve) => setTimeout(resolve, 100));
  if (!first?.location) throw new Failure({ kind: 'build', message: first?.text ?? message });
  const { file, lineText, line, column } = first.location;
  // esbuild counts columns in bytes.
  const characters = Buffer.from(lineText).subarray(0, column).toString().length;
  const place = placeInLine(lineText, line, characters + 1);
  throw new Failure({ kind: 'build', message: first.text, file: resolve(home, file), place });
}
