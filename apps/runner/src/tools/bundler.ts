// Players get each of the tool's libraries as one file, which loads in a fraction of the time that
// its dozens of sources take. Where the sources are at hand, solvers get that same file.
import { dirname, join } from 'node:path';
import { bundle, keepBuilt } from '../../bin/builds.js';
import { TOOL_LIBRARIES } from '../workspace/packages.ts';

/** What the kit takes from `@p/io/for-kit` goes into its build, which spares every run one more file. */
export async function buildLibrary(home: string, entry: string): Promise<string> {
  const [file] = await bundle({
    cwd: dirname(entry),
    input: entry,
    external: /^(@p\/(?!io\/for-kit)|node:)/,
    resolve: { alias: { '@p/io/for-kit': join(home, 'packages/io/src/for-kit.ts') } },
  });
  const [, code] = file!;
  return code;
}

/** For the entry of each library, a file with its current build. */
export async function builtLibraries(home: string, cache: string): Promise<Record<string, string>> {
  const built: Record<string, string> = {};
  for (const name of TOOL_LIBRARIES) {
    const entry = join(home, 'packages', name, 'src/index.ts');
    const folder = join(cache, name);
    try {
      await keepBuilt(folder, [dirname(entry), join(home, 'packages/io/src')], async () => [
        ['index.mjs', await buildLibrary(home, entry)],
      ]);
      built[entry] = join(folder, 'index.mjs');
    } catch {
      // Its sources are then loaded one by one, which names the fault if there is one.
    }
  }
  return built;
}
