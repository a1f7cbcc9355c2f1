// Players get each of the tool's libraries as one file, which loads in a fraction of the time that
// its dozens of sources take. Where the sources are at hand, solvers get that same file.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { lazily } from '../lazy.ts';
import { writeCache } from './cache.ts';
import { filesUnder } from './files.ts';
import { TOOL_LIBRARIES } from './packages.ts';

/** rolldown keeps `const` and the names of classes, which esbuild's bundles do not. */
export async function buildLibrary(entry: string): Promise<string> {
  const { build } = lazily<typeof import('rolldown')>('rolldown')();
  const { output } = await build({
    input: entry,
    external: /^(@p\/|node:)/,
    platform: 'node',
    tsconfig: false,
    logLevel: 'silent',
    write: false,
    output: { topLevelVar: false, comments: false },
  });
  return output[0].code;
}

/** For the entry of each library, a file with its current build. */
export async function builtLibraries(home: string, cache: string): Promise<Record<string, string>> {
  const built: Record<string, string> = {};
  for (const name of TOOL_LIBRARIES) {
    const [entry, file] = [
      join(home, 'packages', name, 'src/index.ts'),
      join(cache, `${name}.mjs`),
    ];
    const stamps = filesUnder(dirname(entry)).map((source) => [source, statSync(source).ctimeMs]);
    const stamp = JSON.stringify(stamps);
    try {
      if (!existsSync(`${file}.stamp`) || readFileSync(`${file}.stamp`, 'utf8') !== stamp) {
        writeCache(file, await buildLibrary(entry));
        writeCache(`${file}.stamp`, stamp);
      }
      built[entry] = file;
    } catch {
      // Its sources are then loaded one by one, which names the fault if there is one.
    }
  }
  return built;
}
