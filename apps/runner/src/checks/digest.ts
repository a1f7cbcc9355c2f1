// turbo sees a package's tracked files and its declared npm packages, and nothing else. All that a
// package really depends on is hashed here, into two git-ignored files that turbo reads just before
// each task: `code` for every task, and `run` for what matters only to tests.
import { createHash } from 'node:crypto';
import { closeSync, existsSync, openSync, readFileSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { memoised } from '../lazy.ts';
import { cacheFolder, readCache, writeCache } from '../workspace/cache.ts';
import { type Context, slashedPath } from '../workspace/context.ts';
import { TEST_FILE, unlessGone } from '../workspace/files.ts';
import { DependencyScan } from './dependencies.ts';
import { ImportGraph, readMentions } from './imports.ts';
import type { Mentions } from './mentions.ts';

export function writeDigests(context: Context): void {
  const hashOf = memoised((file) => unlessGone(() => hashFile(file)) ?? 'gone');
  const parsed = new ParsedFiles(context, hashOf);
  const graph = new ImportGraph(context.home, (file) => parsed.mentionsOf(file));
  const scan = new DependencyScan(context, graph);
  // Paths are from the root, so that a digest is the same on every machine.
  const shorten = memoised((path) => slashedPath(context.home, path));
  const fingerprint = memoised((file) => `${shorten(file)} ${hashOf(file)}`);
  // Each file is compiled under the tsconfig that is nearest to it.
  const settingsIn = memoised((folder) => {
    const options = graph.resolver.tsconfigOf(join(folder, 'any'))?.config.compilerOptions;
    return `${shorten(folder)} ${JSON.stringify(options)}`;
  });
  const settingsOf = (file: string): string =>
    settingsIn(graph.resolver.tsconfigFolderOf(file) ?? context.home);
  const lockedVersions = hashText(scan.lockfile.versions);
  const system = `Node ${parseInt(process.versions.node)} ${process.platform} ${process.arch}`;

  // For the root's own tasks.
  writeDigest(context.home, 'system', [system]);
  for (const folder of scan.folders) {
    const { code, data } = scan.dependenciesOf(folder);
    const own = graph.reachedFrom(code.filter((file) => file.startsWith(folder)));
    const packages = new Set(own.flatMap((file) => graph.needsOf(file).packages));
    const usesNpm = own.some(
      (file) => graph.needsOf(file).packages.length > 0 && graph.needsOf(file).mayRead,
    );
    writeDigest(folder, 'code', [
      system,
      ...new Set([join(folder, 'src/index.ts'), ...own].map(settingsOf)),
      ...code.map(fingerprint),
      ...[...packages].map(shorten),
      // The folders above name each package's version, but not those of its own dependencies.
      usesNpm ? lockedVersions : '',
    ]);
    writeDigest(folder, 'run', [
      ...data.map(fingerprint),
      `timeout ${process.env.PUZZLES_TEST_TIMEOUT}`,
      // vitest refuses `it.only` under CI, and lets it pass elsewhere.
      own.some((file) => TEST_FILE.test(file)) ? `CI ${Boolean(process.env.CI)}` : '',
    ]);
  }
  parsed.save();
}

/** Keeps what the parser has found from one run to the next, by each file's name and content. */
class ParsedFiles {
  readonly #cacheFile: string;
  readonly #hashOf: (file: string) => string;
  readonly #earlier: Record<string, Mentions>;
  readonly #current: Record<string, Mentions> = {};
  #hasParsed = false;

  constructor(context: Context, hashOf: (file: string) => string) {
    this.#cacheFile = join(cacheFolder(context), `mentions-${context.version}.json`);
    this.#hashOf = hashOf;
    this.#earlier = readCache(this.#cacheFile) ?? {};
  }

  mentionsOf(file: string): Mentions {
    const key = `${file} ${this.#hashOf(file)}`;
    this.#hasParsed ||= !(key in this.#earlier);
    this.#current[key] = this.#earlier[key] ?? readMentions(file);
    return this.#current[key];
  }

  save(): void {
    if (this.#hasParsed) writeCache(this.#cacheFile, JSON.stringify(this.#current));
  }
}

function writeDigest(folder: string, name: string, lines: string[]): void {
  const file = join(folder, '.digests', name);
  const digest = hashText(lines.join('\n'));
  if (!existsSync(file) || readFileSync(file, 'utf8') !== digest) writeCache(file, digest);
}

function hashText(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

const piece = Buffer.allocUnsafe(2 ** 16);

/** In pieces, as an input may be huge, and without a stream, which costs more than a small file does. */
function hashFile(file: string): string {
  const hash = createHash('sha256');
  const descriptor = openSync(file, 'r');
  let length = readSync(descriptor, piece);
  while (length > 0) {
    hash.update(piece.subarray(0, length));
    length = readSync(descriptor, piece);
  }
  closeSync(descriptor);
  return hash.digest('hex');
}
