import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Diagnostic, Program } from 'typescript-native/async';
import type { Context } from '../workspace/context.ts';
import { unlessGone } from '../workspace/files.ts';
import { isPrivate } from '../workspace/privacy.ts';
import type { CheckResult } from './checker.ts';
import { type Compiler, packageOf, typescript } from './compiler.ts';

/** The code of TypeScript's error "No inputs were found in config file". */
const NO_FILES = 18003;
const HIDDEN = 'Under CI, the message is not shown, since this code imports a private file.';

/**
 * Checks the types of a package, and of the shared code that it imports, and reports as tsc would.
 * Unlike tsc it needs no tsconfig.json there, and leaves other packages to their own checks.
 */
export function typecheck(
  context: Context,
  compiler: Compiler,
  folder: string,
): Promise<CheckResult> {
  return compiler.withCompilation(folder, {}, async ({ program, sources, settingErrors }) => {
    const files = sources.filter((file) => (packageOf(context.home, file) ?? folder) === folder);
    const ofSettings = [...settingErrors, ...(await program.getProgramDiagnostics())];
    let ofCode = [
      ...(await program.getSyntacticDiagnostics(files)),
      ...(await program.getSemanticDiagnostics(files)),
    ];
    if (process.env.CI && ofCode.length > 0 && (await importsPrivateFile(context, program))) {
      ofCode = ofCode.map(withoutMessage);
    }
    const all = [...ofSettings, ...ofCode].filter(({ code }) => code !== NO_FILES);
    const output = typescript().formatDiagnostics(all, {
      getCurrentDirectory: () => folder,
      getCanonicalFileName: (file) => program.getCanonicalFileName(file),
      getNewLine: () => '\n',
    });
    return { output, passed: all.length === 0 };
  });
}

async function importsPrivateFile(context: Context, program: Program): Promise<boolean> {
  const files = (await program.getSourceFileNames()).map((file) => resolve(file));
  const linkTargets = files.flatMap((file) => unlessGone(() => realpathSync.native(file)) ?? []);
  return [...files, ...linkTargets].some((file) => isPrivate(context, file));
}

/** Any message may spell out a type, and the type of imported data has its keys. */
function withoutMessage(diagnostic: Diagnostic): Diagnostic {
  return { ...diagnostic, text: HIDDEN, messageChain: undefined };
}
