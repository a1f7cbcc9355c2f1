// Turns a puzzle's sources, and the workspace libraries that they import, into one file to run.
import { build, type BuildFailure, type Format, type Plugin } from 'esbuild';
import { existsSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Context, displayPath } from './context.ts';
import { placeInLine } from './excerpt.ts';
import { Failure } from './failure.ts';
import type { PuzzlePackage } from './packages.ts';

export interface Bundle {
  file: string;
  sources: string[];
}

let bundleCount = 0;

/**
 * esbuild turns top-level constants into variables. At the top of an ES module V8 then no longer
 * treats them as constant, which costs springs a third of its speed; inside CommonJS's wrapper
 * function it still does. So the ES form is only for what needs it: top-level await and npm packages.
 */
export function bundlePuzzle(context: Context, puzzle: PuzzlePackage): Promise<Bundle> {
  return bundleAs('cjs', context, puzzle)
    .catch(() => bundleAs('esm', context, puzzle))
    .catch((error: unknown) => {
      throw buildFailure(context, puzzle, error as BuildFailure);
    });
}

async function bundleAs(format: Format, context: Context, puzzle: PuzzlePackage): Promise<Bundle> {
  const entry = join(puzzle.folder, 'src/index.ts');
  const file = join(context.scratch, `puzzle-${bundleCount++}.${format === 'cjs' ? 'cjs' : 'mjs'}`);
  const { metafile } = await build({
    absWorkingDir: puzzle.home,
    entryPoints: [entry],
    outfile: file,
    format,
    bundle: true,
    platform: 'node',
    target: `node${process.versions.node}`,
    conditions: ['@p/source'],
    define: {
      'import.meta.url': JSON.stringify(pathToFileURL(entry)),
      'import.meta.filename': JSON.stringify(entry),
      'import.meta.dirname': JSON.stringify(dirname(entry)),
    },
    banner: { js: "'use strict';" },
    plugins: [packageResolver(format, puzzle.home, context.home)],
    sourcemap: 'inline',
    sourcesContent: false,
    metafile: true,
    logLevel: 'silent',
  });
  return { file, sources: Object.keys(metafile.inputs).map((path) => resolve(puzzle.home, path)) };
}

/**
 * `@p/` packages come from `home`, which needs no node_modules: it may be an installed package or
 * an export of an old commit. npm packages stay outside the bundle, at their place in `installed`.
 */
function packageResolver(format: Format, home: string, installed: string): Plugin {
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

function buildFailure(context: Context, puzzle: PuzzlePackage, error: BuildFailure): Failure {
  const { text = error.message, location } = error.errors?.[0] ?? {};
  if (!location) return new Failure({ kind: 'build', message: text });
  const { file, lineText, line, column } = location;
  // esbuild counts columns in bytes.
  const characters = Buffer.from(lineText).subarray(0, column).toString().length;
  return new Failure({
    kind: 'build',
    message: text,
    file: displayPath(context, resolve(puzzle.home, file)),
    place: placeInLine(lineText, line, characters + 1),
  });
}
