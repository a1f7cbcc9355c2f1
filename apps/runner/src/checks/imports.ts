// What a source file needs from outside itself. Imports are found by a pattern, and a false match costs
// a rerun at worst. Each is then resolved just as it is when the code runs.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { isWithin } from '../workspace/context.ts';
import { filesUnder } from '../workspace/files.ts';
import { TOOL_LIBRARIES } from '../workspace/packages.ts';
import type { Resolver } from '../workspace/resolve.ts';

export interface Needs {
  files: string[];
  /** The real folders of npm packages. */
  packages: string[];
  /** It can read files that no import names. */
  mayRead: boolean;
  /** It can also run them. */
  mayImport: boolean;
}

export const SOURCE = /\.[cm]?[jt]sx?$/;
const SPECIFIER =
  /\b(?:from|import|require|resolve|mock|path=)\s*\(?\s*['"`]([^'"`\n\0]{1,300})['"`]/g;
/** An import whose target is computed, or a way round importing. */
const DYNAMIC_IMPORT =
  /\b(?:import|require)\s*\((?!\s*(['"])[^'"\n]*\1\s*[),])|getBuiltinModule|import\.meta\.glob|FileSnapshot/;
const READING_BUILTINS = /^(node:)?(fs|child_process|cluster|module|worker_threads|sqlite|wasi)\b/;
const RUNNING_BUILTINS = /^(node:)?(child_process|cluster|module|worker_threads|vm)$/;
/** Any other npm package may read files for its caller. */
const NOT_READING = ['vitest', 'fast-check', ...TOOL_LIBRARIES.map((name) => `@p/${name}`)];
/** Text in quotes, or the start of it if the rest is computed. */
const LITERAL = /(?<=['"`])([^'"`\n\0$]{1,300})(?=(\$\{|['"`]\s*\+)|['"`])/g;

export function specifiersIn(file: string): string[] {
  return SOURCE.test(file) ? specifiersOf(readFileSync(file, 'utf8')) : [];
}

export function packageNameIn(specifier: string): string {
  return /^(@[^/]*\/)?[^/]*/.exec(specifier)![0];
}

function specifiersOf(text: string): string[] {
  return Array.from(text.matchAll(SPECIFIER), ([, written = '']) => written.replace(/\?.*/, ''));
}

export function needsOf(file: string, resolver: Resolver): Needs {
  const needs: Needs = { files: [], packages: [], mayRead: false, mayImport: false };
  if (!SOURCE.test(file)) return needs;
  const text = readFileSync(file, 'utf8');
  const scope = resolver.scopeOf(file);
  if (scope) needs.files.push(join(scope.folder, 'package.json'));
  needs.mayRead = needs.mayImport = DYNAMIC_IMPORT.test(text);

  for (const specifier of specifiersOf(text)) {
    const name = packageNameIn(specifier);
    const source = resolver.sourceOf(specifier, file);
    // The type checker also looks for a declaration file.
    const declaration = (source ?? resolve(dirname(file), specifier)).replace(/(\.js)?$/, '.d.ts');
    needs.files.push(...(source ? [source] : []), ...filesUnder(declaration));
    needs.mayImport ||= RUNNING_BUILTINS.test(specifier);
    if (isBuiltin(specifier)) needs.mayRead ||= READING_BUILTINS.test(specifier);
    else if (!source && /^[\w@]/.test(name)) {
      const folder = resolver.packageFolder(name, file);
      if (!folder) continue;
      needs.packages.push(folder);
      // pnpm copies a `file:` folder, and the lockfile says nothing of its content.
      if (/@file\+(?!.*\.tgz)/.test(folder)) needs.files.push(...filesUnder(folder));
      needs.mayRead ||= !NOT_READING.includes(name);
    }
  }
  return needs;
}

/** The words in quotes in a file, and the files at any path that they spell or begin. */
export function mentionsIn(file: string, home: string): { words: string[]; files: string[] } {
  const literals = SOURCE.test(file) ? [...readFileSync(file, 'utf8').matchAll(LITERAL)] : [];
  const paths = literals
    .map(([, text = '', goesOn]) => (goesOn ? text.replace(/[^/]*$/, '') : text))
    .filter((text) => /\w/.test(text));
  const files = [...new Set(paths)].flatMap((text) =>
    [resolve(home, text), resolve(dirname(file), text)]
      .filter((path) => existsSync(path))
      .filter((path) => statSync(path).isFile() || !(isAbsolute(text) || isWithin(path, home)))
      .flatMap((path) => filesUnder(path)),
  );
  return { words: literals.flatMap(([, text = '']) => text.split(/[\\/]/)), files };
}
