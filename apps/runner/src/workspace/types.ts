import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type TypeScript from 'typescript';
import { isWithin } from './context.ts';

/**
 * Checks the types of a package's own files, and returns the errors as tsc would print them. Unlike
 * tsc it needs no tsconfig.json there, and does not check each imported library again for each day.
 */
export function typeErrors(home: string, folder: string): string {
  // An import would have the bundle copy each of the compiler's thousands of exports.
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const ts = require('typescript') as typeof TypeScript;
  const own = join(folder, 'tsconfig.json');
  const config = { extends: existsSync(own) ? own : join(home, 'tsconfig.base.json') };
  const overrides = { noEmit: true, declaration: false, rootDir: home };
  const parsed = ts.parseJsonConfigFileContent(config, ts.sys, folder, overrides);
  const host = ts.createCompilerHost(parsed.options);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  const program = ts.createProgram(parsed.fileNames, parsed.options, host);
  const errors = program
    .getSourceFiles()
    .filter(({ fileName }) => isWithin(folder, resolve(fileName)))
    .flatMap((file) => [
      ...program.getSyntacticDiagnostics(file),
      ...program.getSemanticDiagnostics(file),
    ]);
  return ts.formatDiagnostics(
    [...parsed.errors, ...program.getOptionsDiagnostics(), ...errors],
    host,
  );
}
