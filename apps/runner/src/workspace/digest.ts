// turbo sees a package's own files and its declared dependencies, and hashes a link as its target's
// path. What else a package reads is hashed here, into git-ignored files that turbo.json lists.
import { createHash } from 'node:crypto';
import { createReadStream, existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { isWithin } from './context.ts';
import { filesUnder } from './files.ts';
import { packageNames } from './packages.ts';
import { saveFile } from './saving.ts';

const SOURCE = /\.[cm]?[jt]sx?$/;
/** Anything in quotes that might be an import. One too many only costs a rerun. */
const SPECIFIER = /['"`](@p\/[\w.-]+|\.\.?\/[^'"`\n\0]{1,200})/g;
const ENDINGS = ['', '.ts', '.js', '.json', '/index.ts', '/index.js'];

export async function writeDigests(home: string): Promise<void> {
  const hashOf = remembering(hashFile);
  const importsOf = remembering((file) => importsIn(home, file));
  for (const name of packageNames(home)) {
    const folder = join(home, 'packages', name);
    // A set also visits what is added to it during the loop.
    const reached = new Set(filesUnder(folder));
    for (const file of reached) for (const next of importsOf(file)) reached.add(next);
    const imported = [...reached].filter((file) => !isWithin(folder, file)).sort();
    const inputs = filesUnder(join(home, 'inputs', name));

    for (const [kind, files] of Object.entries({ imported, inputs })) {
      const hash = createHash('sha256');
      for (const file of files) {
        hash.update(`${relative(home, file).replaceAll(sep, '/')}\0${await hashOf(file)}`);
      }
      const [file, digest] = [join(folder, '.digests', kind), hash.digest('hex')];
      if (!existsSync(file) || readFileSync(file, 'utf8') !== digest) saveFile(file, digest);
    }
  }
}

/** For a workspace package, all its sources. For a path, each file that it may stand for. */
function importsIn(home: string, file: string): string[] {
  if (!SOURCE.test(file)) return [];
  const specifiers = Array.from(
    readFileSync(file, 'utf8').matchAll(SPECIFIER),
    ([, text]) => text!,
  );
  return [...new Set(specifiers)].flatMap((specifier) => {
    if (specifier.startsWith('@p/')) {
      const folder = join(home, 'packages', specifier.slice('@p/'.length));
      return ['package.json', 'src'].flatMap((inner) => filesUnder(join(folder, inner)));
    }
    const path = resolve(dirname(file), specifier);
    const candidates = [...ENDINGS.map((ending) => path + ending), path.replace(/js$/, 'ts')];
    return candidates
      .filter((one) => existsSync(one) && statSync(one).isFile())
      .map((one) => resolve(one));
  });
}

async function hashFile(file: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(file)) hash.update(chunk as Buffer);
  return hash.digest('hex');
}

function remembering<T>(compute: (file: string) => T): (file: string) => T {
  const known = new Map<string, T>();
  return (file) => known.get(file) ?? known.set(file, compute(file)).get(file)!;
}
