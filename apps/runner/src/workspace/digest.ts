// turbo sees a package's own files and its declared dependencies, and hashes a link as its target's
// path. What else a package reads is hashed here, into git-ignored files that turbo.json lists.
import { createHash } from 'node:crypto';
import { closeSync, existsSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { filesUnder } from './files.ts';
import { packageNames } from './packages.ts';
import { saveFile } from './saving.ts';

const SOURCE = /\.[cm]?[jt]sx?$/;
/** Anything in quotes that might be an import. One too many only costs a rerun. */
const SPECIFIER = /(?<=['"`])(@p\/[\w.-]+|\.\.?\/[^'"`\n\0]{1,200})/g;
const ENDINGS = ['', '.ts', '.js', '.json', '/index.ts', '/index.js'];

export function writeDigests(home: string): void {
  // Every day reaches the same libraries, so each of their files is looked at once.
  const sourcesOf = remembering((name) =>
    ['package.json', 'src'].flatMap((inner) => filesUnder(join(home, 'packages', name, inner))),
  );
  const importsOf = remembering((file) =>
    specifiersIn(file).flatMap((specifier) =>
      specifier.startsWith('@p/')
        ? sourcesOf(specifier.slice('@p/'.length))
        : filesMeantBy(resolve(dirname(file), specifier)),
    ),
  );
  const fingerprintOf = remembering(
    (file) => `${relative(home, file).replaceAll(sep, '/')}\0${hashFile(file)}`,
  );

  for (const name of packageNames(home)) {
    const folder = join(home, 'packages', name);
    // A set also visits what is added to it during the loop.
    const reached = new Set(filesUnder(folder));
    for (const file of reached) for (const next of importsOf(file)) reached.add(next);
    const imported = [...reached].filter((file) => !file.startsWith(folder + sep)).sort();
    const inputs = filesUnder(join(home, 'inputs', name));

    for (const [kind, files] of Object.entries({ imported, inputs })) {
      const digest = createHash('sha256').update(files.map(fingerprintOf).join('')).digest('hex');
      const file = join(folder, '.digests', kind);
      if (!existsSync(file) || readFileSync(file, 'utf8') !== digest) saveFile(file, digest);
    }
  }
}

function specifiersIn(file: string): string[] {
  return SOURCE.test(file) ? [...new Set(readFileSync(file, 'utf8').match(SPECIFIER))] : [];
}

/** An import may leave out its ending, or say .js for .ts. */
function filesMeantBy(path: string): string[] {
  return [...ENDINGS.map((ending) => resolve(path + ending)), path.replace(/js$/, 'ts')].filter(
    (file) => existsSync(file) && statSync(file).isFile(),
  );
}

const piece = Buffer.allocUnsafe(2 ** 16);

/** In pieces, as an input may be huge, and without a stream, which costs more than a small file does. */
function hashFile(file: string): string {
  const hash = createHash('sha256');
  const descriptor = openSync(file, 'r');
  for (let length; (length = readSync(descriptor, piece)) > 0;) {
    hash.update(piece.subarray(0, length));
  }
  closeSync(descriptor);
  return hash.digest('hex');
}

function remembering<T>(compute: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => known.get(key) ?? known.set(key, compute(key)).get(key)!;
}
