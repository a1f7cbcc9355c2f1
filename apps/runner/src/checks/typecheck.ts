import { existsSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import type TypeScript from 'typescript';
import { lazily, memoised } from '../lazy.ts';
import { isWithin } from '../workspace/context.ts';
import { Resolver } from '../workspace/resolve.ts';
import type { CheckResult } from './checker.ts';

/** The code of TypeScript's error "No inputs were found in config file". */
const NO_FILES = 18003;

const typescript = lazily<typeof TypeScript>('typescript');

/** Reading the built-in types is most of a small day's check, so days with the same settings share it. */
const hosts = new Map<string, TypeScript.CompilerHost>();

/**
 * Checks the types of a package, and of the shared code that it imports, and reports as tsc would.
 * Unlike tsc it needs no tsconfig.json there, and leaves other packages to their own checks.
 */
export function typecheck(home: string, folder: string): CheckResult {
  const ts = typescript();
  const own = join(folder, 'tsconfig.json');
  const config = existsSync(own)
    ? { extends: own }
    : { extends: join(home, 'tsconfig.json'), include: ['src'], exclude: ['src/**/*.test.ts'] };
  const overrides = { noEmit: true, declaration: false, rootDir: undefined, outDir: undefined };
  const { options, fileNames, errors } = ts.parseJsonConfigFileContent(
    config,
    ts.sys,
    folder,
    overrides,
  );
  const resolver = new Resolver({ home, installed: home });
  const settings = JSON.stringify(options);
  const host = hosts.get(settings) ?? hostFor(options, resolver);
  hosts.set(settings, host);
  const program = ts.createProgram(fileNames, options, host);

  const isCheckedHere = (file: string): boolean => {
    const [group, , inner] = relative(home, file).split(sep);
    const isAnothers = group === 'packages' && inner === 'src' && !isWithin(folder, file);
    return isWithin(home, file) && resolver.isSource(file) && !isAnothers;
  };
  const diagnostics = program
    .getSourceFiles()
    .filter(({ fileName }) => isCheckedHere(resolve(fileName)))
    .flatMap((file) => [
      ...program.getSyntacticDiagnostics(file),
      ...program.getSemanticDiagnostics(file),
    ]);
  const all = [...errors, ...program.getOptionsDiagnostics(), ...diagnostics].filter(
    ({ code }) => code !== NO_FILES,
  );
  const output = ts.formatDiagnostics(all, { ...host, getCurrentDirectory: () => folder });
  return { output, passed: all.length === 0 };
}

function hostFor(options: TypeScript.CompilerOptions, resolver: Resolver): TypeScript.CompilerHost {
  const ts = typescript();
  const host = ts.createCompilerHost(options);
  const parsed = new Map<string, TypeScript.SourceFile | undefined>();
  const resolutions = ts.createModuleResolutionCache(host.getCurrentDirectory(), String, options);
  const resolveName = (name: string, importer: string, mode: TypeScript.ResolutionMode) =>
    ts.resolveModuleName(name, importer, options, host, resolutions, undefined, mode);
  return {
    ...host,
    fileExists: memoised((file) => host.fileExists(file)),
    directoryExists: memoised((folder) => host.directoryExists!(folder)),
    realpath: memoised((path) => host.realpath!(path)),
    getModuleResolutionCache: () => resolutions,
    jsDocParsingMode: ts.JSDocParsingMode.ParseForTypeErrors,
    getSourceFile(file, ...rest) {
      if (!parsed.has(file)) parsed.set(file, host.getSourceFile(file, ...rest));
      return parsed.get(file);
    },
    resolveModuleNameLiterals: (literals, importer, _project, _options, file) =>
      literals.map((literal) => {
        const mode = ts.getModeForUsageLocation(file, literal, options);
        const found = resolveName(literal.text, importer, mode);
        if (found.resolvedModule || !literal.text.startsWith('@p/')) return found;
        // A day may import a file that a library's `exports` leave out, which TypeScript does not find.
        const source = resolver.sourceOf(literal.text, resolve(importer));
        return source ? resolveName(source.replace(/ts$/, 'js'), importer, mode) : found;
      }),
  };
}
