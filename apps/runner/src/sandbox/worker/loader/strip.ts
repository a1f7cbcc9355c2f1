// Turns one source file into JavaScript. oxc only removes the types, and renames nothing.
import { quote } from '@p/io';
import type { BuildFailure } from 'esbuild';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Failure } from '../../../failure.ts';
import { lazily } from '../../../lazy.ts';
import { writeCache } from '../../../workspace/cache.ts';
import { lineOf, placeInLine } from '../../excerpt.ts';
import type { Program } from '../../program.ts';
import { START, STOP } from './stopwatch.ts';

interface Job {
  file: string;
  source: string;
  format: 'module' | 'commonjs';
  isTimed: boolean;
  compilerOptions: Program['compilerOptions'];
}

type Output = { code: string; mappings: string };

const oxc = lazily<typeof import('oxc-transform')>('oxc-transform');
const esbuild = lazily<typeof import('esbuild')>('esbuild');

/** Decorators, `accessor` and `using`, which Node 20 lacks. A false alarm only costs time. */
const NEEDS_TRANSPILING =
  /(^\s*|^export (default )?|= )@[\w(]|^\s*(await using|using|(static )?accessor) #?\w/m;

export function prepareStripper(): void {
  oxc().transformSync('warm-up.ts', 'export const ready: boolean = true;', { sourcemap: true });
}

/** Loading oxc takes longer than most solvers, so each file's last result is kept. */
export function javaScriptOf(job: Job, cache: string): string {
  const entry = join(cache, hashOf(job.file + job.format));
  // An entry begins with all that it was made from, so it can never be out of date.
  const key = `${JSON.stringify({ ...job, source: job.source.length })}\n${job.source}`;
  try {
    const kept = readFileSync(entry, 'utf8');
    if (kept.startsWith(key)) return kept.slice(key.length);
  } catch {
    // There is none yet.
  }
  const code = withSourceMap(job, compile(job));
  try {
    writeCache(entry, key + code);
  } catch {
    // A workspace may be read-only.
  }
  return code;
}

export function buildFailure(message: string, file: string, before: string): Failure {
  const lines = before.split('\n');
  const text = lineOf(readFileSync(file, 'utf8'), lines.length);
  const place = placeInLine(text, lines.length, lines.at(-1)!.length + 1);
  return new Failure({ kind: 'build', message, file, place });
}

function compile(job: Job): Output {
  const { file, source, format, compilerOptions } = job;
  if (format === 'commonjs' || file.endsWith('x')) return transpiled(job);
  const assignsFields = compilerOptions.useDefineForClassFields === false;
  const { code, map, errors } = oxc().transformSync(file, source, {
    sourceType: 'module',
    sourcemap: true,
    assumptions: { setPublicClassFields: assignsFields },
    typescript: {
      onlyRemoveTypeImports: compilerOptions.verbatimModuleSyntax,
      removeClassFieldsWithoutInitializer: assignsFields,
    },
  });
  const error = errors.find(({ severity }) => String(severity) === 'Error');
  if (error) {
    const [bytes, { start = 0, end = 0 } = {}] = [Buffer.from(source), error.labels.at(-1)];
    const found = end > start ? quote(bytes.toString('utf8', start, end)) : 'end of file';
    const message = error.message.replace(/(?<=^Unexpected )token$/, () => found);
    throw buildFailure(message, file, bytes.toString('utf8', 0, start));
  }
  return NEEDS_TRANSPILING.test(code) ? transpiled(job) : { code, mappings: map?.mappings ?? '' };
}

/** For what has to be rewritten, and not just stripped. This is what tsx does with every file. */
function transpiled({ file, source, format, compilerOptions }: Job): Output {
  try {
    const { code, map } = esbuild().transformSync(source, {
      sourcefile: file,
      loader: 'default',
      format: format === 'commonjs' ? 'cjs' : undefined,
      platform: 'node',
      target: 'node20.19',
      keepNames: true,
      sourcemap: true,
      tsconfigRaw: { compilerOptions },
      define: format === 'commonjs' ? commonJsMeta(file) : {},
    });
    return { code, mappings: (JSON.parse(map) as Output).mappings };
  } catch (error) {
    const { text, location } = (error as BuildFailure).errors?.[0] ?? {};
    if (!text || !location) throw error;
    const head = Buffer.from(location.lineText).subarray(0, location.column).toString();
    throw buildFailure(text, file, '\n'.repeat(location.line - 1) + head);
  }
}

function commonJsMeta(file: string): Record<string, string> {
  return {
    'import.meta.url': JSON.stringify(pathToFileURL(file).href),
    'import.meta.filename': '__filename',
    'import.meta.dirname': '__dirname',
  };
}

function withSourceMap({ file, isTimed }: Job, { code, mappings }: Output): string {
  const lines = isTimed ? [START, code.replace(/^#!/, '//'), `;${STOP}`] : [code];
  // In a source map, a semicolon skips a line.
  const map = {
    version: 3,
    sources: [pathToFileURL(file).href],
    names: [],
    mappings: isTimed ? `;${mappings}` : mappings,
  };
  const data = Buffer.from(JSON.stringify(map)).toString('base64');
  return `${lines.join('\n')}\n//# source${'MappingURL'}=data:application/json;base64,${data}`;
}

/** FNV-1a. A collision is harmless: the two files would only replace each other in the cache. */
function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return (hash >>> 0).toString(36);
}
