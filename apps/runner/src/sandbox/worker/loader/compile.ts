// Turns one source file into JavaScript. Where only the types have to go, oxc erases them, which is
// quickest. Any other file goes to esbuild, as every file does under tsx.
import type { BuildFailure } from 'esbuild';
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Failure } from '../../../failure.ts';
import { lazily } from '../../../lazy.ts';
import { parse, TYPESCRIPT } from '../../../workspace/syntax.ts';
import { lineOf, placeInLine } from '../../excerpt.ts';
import type { CompilerOptions } from '../../load-plan.ts';
import { isErasable, moduleFeaturesOf } from './features.ts';
import { withoutSlowHelpers } from './helpers.ts';
import { START, STOP } from './stopwatch.ts';

export type Format = 'module' | 'commonjs';

export interface Job {
  file: string;
  source: string;
  format: Format;
  isTimed: boolean;
  compilerOptions: CompilerOptions;
}

interface Output {
  code: string;
  mappings: string;
}

/** An adopted program may expect more of `import.meta`, and @p/puzzle then sets a function of this name. */
const COMPLETE_META = "globalThis[globalThis.Symbol.for('puzzles.meta')]?.";

const oxc = lazily<typeof import('oxc-transform')>('oxc-transform');
const esbuild = lazily<typeof import('esbuild')>('esbuild');

/** For a worker that has time to spare. */
export function warmUpCompiler(): void {
  const source = 'export const ready: boolean = true;';
  compile({ file: 'warm-up.ts', source, format: 'module', isTimed: false, compilerOptions: {} });
}

/** With its source map. */
export function compile(job: Job): string {
  // Only a file's first line may begin with #!, and this code will not be the first.
  const commented = { ...job, source: job.source.replace(/^#!/, '//') };
  const { code, mappings } = erased(commented) ?? transpiled(commented);
  // In a source map, a semicolon skips a line.
  const map = {
    version: 3,
    sources: [pathToFileURL(job.file).href],
    names: [],
    mappings: job.isTimed ? `;${mappings}` : mappings,
  };
  const data = Buffer.from(JSON.stringify(map)).toString('base64');
  const firstLine = `${START}${COMPLETE_META}(import.meta);`;
  const lines = job.isTimed ? [firstLine, code, `;${STOP}`] : [code];
  // The word is split so that Node does not take this line for the source map of the runner's own bundle.
  return `${lines.join('\n')}\n//# source${'MappingURL'}=data:application/json;base64,${data}`;
}

/** V8's block coverage does not see whether `a ??= b` has run `b`. It does for `a ?? (a = b)`. */
export function withCountableAssignments(code: string): string {
  const settings = { supported: { 'logical-assignment': false }, logLevel: 'silent' } as const;
  return esbuild().transformSync(code, settings).code;
}

/** `before` is the file's text up to the fault. */
export function buildFailure(message: string, file: string, before: string): Failure {
  const lines = before.split('\n');
  const text = lineOf(readFileSync(file, 'utf8'), lines.length);
  const place = placeInLine(text, lines.length, lines.at(-1)!.length + 1);
  return new Failure({ kind: 'build', message, file, place });
}

/** By oxc. Undefined where erasing the types is not enough. */
function erased({ file, source, format, compilerOptions }: Job): Output | undefined {
  if (format === 'commonjs') return undefined;
  const parsed = parse(file, source, { sourceType: 'module' });
  if (!isErasable(parsed, source, compilerOptions)) return undefined;
  // Where TypeScript sets `module.exports`, esbuild makes that its default export.
  const mayBeCommonJs = TYPESCRIPT.test(file) && parsed.module.staticExports.length === 0;
  if (mayBeCommonJs && moduleFeaturesOf(parsed).usesCommonJs) return undefined;
  const { code, map, errors } = oxc().transformSync(file, source, {
    sourceType: 'module',
    sourcemap: true,
    typescript: { onlyRemoveTypeImports: compilerOptions.verbatimModuleSyntax },
  });
  // After even a warning, the code may be wrong.
  return errors.length > 0 ? undefined : { code, mappings: map?.mappings ?? '' };
}

/** `import()` of a file that was compiled to CommonJS finds its real exports one level down. */
function withImportInterop(file: string, source: string): string {
  const unwrap = '.then((loaded) => (loaded.default?.__esModule ? loaded.default : loaded))';
  const ends = parse(file, source, { sourceType: 'module' }).module.dynamicImports.map(
    ({ end }) => end,
  );
  let code = source;
  // From the last to the first, so that the earlier offsets stay right.
  for (const end of ends.sort((a, b) => b - a))
    code = code.slice(0, end) + unwrap + code.slice(end);
  return code;
}

/** There, a CommonJS file may declare `require` or `__dirname` for itself. */
function inOwnFunction(file: string, { code, mappings }: Output): Output {
  const meta = { url: pathToFileURL(file).href, filename: file, dirname: dirname(file) };
  const firstLine = `const __meta = ${JSON.stringify(meta)}; ${COMPLETE_META}(__meta); (() => {`;
  return { code: `${firstLine}\n${code}})();`, mappings: `;${mappings}` };
}

/** By esbuild. */
function transpiled({ file, source, format, compilerOptions }: Job): Output {
  const isCommonJs = format === 'commonjs';
  try {
    const { code, map } = esbuild().transformSync(
      isCommonJs ? withImportInterop(file, source) : source,
      {
        // esbuild would take the module format from the endings .cts and .mts.
        sourcefile: file.replace(/\.[cm](?=[jt]s$)/, '.'),
        loader: 'default',
        format: isCommonJs ? 'cjs' : 'esm',
        platform: 'node',
        target: `node${process.versions.node}`,
        keepNames: true,
        sourcemap: true,
        tsconfigRaw: { compilerOptions },
        define: isCommonJs ? { 'import.meta': '__meta' } : {},
      },
    );
    const output = {
      code: withoutSlowHelpers(code),
      mappings: (JSON.parse(map) as Output).mappings,
    };
    return isCommonJs ? inOwnFunction(file, output) : output;
  } catch (error) {
    const { text, location } = (error as BuildFailure).errors?.[0] ?? {};
    if (!text || !location) throw error;
    // esbuild counts columns in bytes.
    const head = Buffer.from(location.lineText).subarray(0, location.column).toString();
    throw buildFailure(text, file, '\n'.repeat(location.line - 1) + head);
  }
}
