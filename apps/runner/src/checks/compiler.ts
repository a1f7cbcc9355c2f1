// TypeScript 7, which is a native program that answers questions. `typecheck` and the loop both ask it.
// TypeScript 6 is installed too, but only because eslint's parser needs it as a library.
import { existsSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import type * as Syntax from 'typescript-native/ast';
import type * as Native from 'typescript-native/async';
import { refusal } from '../failure.ts';
import { lazily } from '../lazy.ts';
import { isWithin } from '../workspace/context.ts';
import { TOOL_LIBRARIES } from '../workspace/packages.ts';
import { Resolver } from '../workspace/resolve.ts';
import { SOURCE } from '../workspace/syntax.ts';

export const typescript = lazily<typeof Native>('typescript-native/async');
export const syntax = lazily<typeof Syntax>('typescript-native/ast');

/** A package's code as it is on the disk, with all that it imports. */
export interface Compilation {
  program: Native.Program;
  /** The package's files, and those that it imports from the workspace. The tool's libraries are left out. */
  sources: string[];
  /** Faults in tsconfig.json. */
  settingErrors: Native.Diagnostic[];
}

const STOPPED = 'the type checker has stopped';
const HEARTBEAT_MS = 500;
const ONLY_CHECK = { noEmit: true, declaration: false, rootDir: undefined, outDir: undefined };

/** Its process starts at the first question, and lasts until `close`. */
export class Compiler {
  readonly home: string;
  #api: Native.API | undefined;
  /** Parsing the built-in types is most of a small day's check. They stay parsed while one program has them. */
  #firstProgram: Native.Program | undefined;

  constructor(home: string) {
    this.home = home;
  }

  /** `overrides` replace settings of the package's tsconfig.json or, if it has none, the workspace's. */
  async withCompilation<T>(
    folder: string,
    overrides: Native.RawCompilerOptions,
    use: (compilation: Compilation) => Promise<T>,
  ): Promise<T> {
    const api = (this.#api ??= new (typescript().API)({ cwd: this.home }));
    const work = async (): Promise<T> => {
      const compilation = await compile(api, this.home, folder, overrides);
      const { program } = compilation;
      this.#firstProgram ??= program;
      try {
        return await use(compilation);
      } finally {
        if (program !== this.#firstProgram) await program.dispose();
      }
    };
    try {
      return await unlessStopped(api, work());
    } catch (error) {
      if (!(await hasStopped(api))) throw error;
      // So that the next question gets a new process.
      if (api === this.#api) await this.close();
      throw refusal(STOPPED);
    }
  }

  async close(): Promise<void> {
    const api = this.#api;
    this.#api = undefined;
    this.#firstProgram = undefined;
    // Closing fails if the process has died, and then nothing is left to close.
    if (api) await unlessStopped(api, api.close()).catch(() => {});
  }
}

/**
 * If the process dies, as for lack of memory, its open questions never settle, and Node would exit as
 * if the check had passed. A new question does fail then, so this keeps asking one.
 */
function unlessStopped<T>(api: Native.API, work: Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout;
  const stopped = new Promise<never>((_, reject) => {
    const beat = async (): Promise<void> => {
      if (await hasStopped(api)) reject(refusal(STOPPED));
    };
    timer = setInterval(() => void beat(), HEARTBEAT_MS);
  });
  return Promise.race([work, stopped]).finally(() => clearInterval(timer));
}

async function hasStopped(api: Native.API): Promise<boolean> {
  try {
    await api.parseCommandLine([]);
    return false;
  } catch {
    return true;
  }
}

/** The folder of the package whose src/ has a file. Undefined for shared code, which is in no package. */
export function packageOf(home: string, file: string): string | undefined {
  const [group, name = '', inner] = relative(home, file).split(sep);
  return group === 'packages' && inner === 'src' ? join(home, group, name) : undefined;
}

async function compile(
  api: Native.API,
  home: string,
  folder: string,
  overrides: Native.RawCompilerOptions,
): Promise<Compilation> {
  const own = join(folder, 'tsconfig.json');
  const config = existsSync(own)
    ? { extends: own }
    : { extends: join(home, 'tsconfig.json'), include: ['src'], exclude: ['src/**/*.test.ts'] };
  const parsed = await api.parseJsonConfigFileContent(config, { configDirectory: folder });
  const options = { ...parsed.options, ...ONLY_CHECK, ...overrides };

  const resolver = new Resolver({ home, installed: home });
  const toolFolders = TOOL_LIBRARIES.map((name) => join(home, 'packages', name));
  const isSource = (file: string): boolean => {
    const isTools = toolFolders.some((tool) => tool !== folder && isWithin(tool, file));
    return resolver.isSource(file) && isWithin(home, file) && !isTools;
  };

  // A day may import a file that a library's `exports` leave out, which TypeScript does not find. It is
  // then told where that file is, and starts again, since the file may have such imports too.
  const entries: Native.ModuleResolutionEntry[] = [];
  for (;;) {
    const moduleResolutions = { fallback: 'resolve' as const, entries };
    const moduleResolver = await api.createModuleResolver(options, { moduleResolutions });
    const program = await api.createProgram(parsed.fileNames, options, { moduleResolver });
    await moduleResolver.dispose();
    // `resolve`, since these paths have forward slashes on Windows too.
    const files = (await program.getSourceFileNames()).map((file) => resolve(file));
    const sources = files.filter(isSource);
    const knownCount = entries.length;
    for (const [moduleName, importer] of await unresolvedLibraries(program, sources)) {
      const resolvedFileName = resolver.sourceOf(moduleName, importer);
      const isKnown = entries.some((entry) => entry.moduleName === moduleName);
      if (resolvedFileName && !isKnown) entries.push({ moduleName, result: { resolvedFileName } });
    }
    if (entries.length === knownCount) return { program, sources, settingErrors: parsed.errors };
    await program.dispose();
  }
}

/** Each import of `@p/…` that TypeScript has not found, with the file that has it. */
async function unresolvedLibraries(
  program: Native.Program,
  files: string[],
): Promise<[specifier: string, importer: string][]> {
  const unresolved: [string, string][] = [];
  for (const file of files.filter((file) => SOURCE.test(file))) {
    const { imports } = (await program.getSourceFile(file))!;
    for (const specifier of imports as Syntax.StringLiteralLikeNode[]) {
      if (!specifier.text.startsWith('@p/')) continue;
      const found = await program.getResolvedModuleFromModuleSpecifier(specifier);
      if (!found) unresolved.push([specifier.text, file]);
    }
  }
  return unresolved;
}
