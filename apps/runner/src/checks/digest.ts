// turbo sees a package's tracked files and its declared npm packages, and nothing else. All that a
// package really depends on is hashed here, into two git-ignored files that turbo reads just before
// each task: `code` for every task, and `run` for what matters only to tests.
import { createHash } from 'node:crypto';
import { closeSync, existsSync, openSync, readFileSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { lostInputs } from '../answers/orphans.ts';
import { sha256 } from '../hash.ts';
import { memoised, onDemand } from '../lazy.ts';
import { cacheFolder, type Context, slashedPath } from '../workspace/context.ts';
import { replaceFile } from '../workspace/disk.cjs';
import { TEST_FILE, unlessGone } from '../workspace/files.ts';
import { ownInputFile } from '../workspace/inputs.ts';
import { tryReadJson } from '../workspace/json.ts';
import { listPuzzles } from '../workspace/packages.ts';
import { DependencyScan } from './dependencies.ts';
import { ImportGraph, readMentions } from './imports.ts';
import type { Mentions } from './mentions.ts';
import { SnapshotTaker } from './snapshot.ts';
import { spoiledDigests } from './spoiled.ts';

export function writeDigests(context: Context): void {
  const snapshot = new SnapshotTaker();
  const spoiled = spoiledDigests(context);
  const hashOf = memoised((file) => {
    snapshot.note(file);
    return unlessGone(() => hashFile(file)) ?? 'gone';
  });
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
  const lockedVersions = sha256(scan.lockfile.versions);
  const system = `Node ${parseInt(process.versions.node)} ${process.platform} ${process.arch}`;
  const everything = onDemand(() => {
    snapshot.addFiles(scan.everything());
    return sha256([lockedVersions, ...scan.everything().map(fingerprint)].join('\n'));
  });
  const puzzles = new Map(listPuzzles(context.home).map((puzzle) => [puzzle.folder, puzzle]));

  // For the root's own tasks.
  writeDigest(context.home, 'system', sha256(system));
  for (const folder of scan.folders) {
    const { code, data, runsFiles } = scan.dependenciesOf(folder);
    const own = graph.reachedFrom(code.filter((file) => file.startsWith(folder)));
    const packages = new Set(own.flatMap((file) => graph.needsOf(file).packages));
    const usesNpm = own.some(
      (file) => graph.needsOf(file).packages.length > 0 && graph.needsOf(file).mayRead,
    );
    const codeDigest = digestOf(spoiled, [
      system,
      ...new Set([join(folder, 'src/index.ts'), ...own].map(settingsOf)),
      ...code.map(fingerprint),
      ...[...packages].map(shorten),
      // The folders above name each package's version, but not those of its own dependencies.
      usesNpm ? lockedVersions : '',
    ]);
    const puzzle = puzzles.get(folder);
    const runDigest = digestOf(spoiled, [
      codeDigest,
      ...data.map(fingerprint),
      runsFiles ? everything() : '',
      puzzle && lostInputs(puzzle) ? 'its inputs are lost' : '',
      `timeout ${process.env.PUZZLES_TEST_TIMEOUT}`,
      // vitest refuses `it.only` under CI, and lets it pass elsewhere.
      own.some((file) => TEST_FILE.test(file)) ? `CI ${Boolean(process.env.CI)}` : '',
    ]);
    writeDigest(folder, 'code', codeDigest);
    writeDigest(folder, 'run', runDigest);
    snapshot.addPackage(folder, {
      digests: { code: codeDigest, run: runDigest },
      code,
      // The input is named even if there is none, since one that arrives changes the test.
      data: puzzle ? [...data, ownInputFile(puzzle)] : data,
      runsFiles,
    });
  }
  snapshot.save(context);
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
    this.#earlier = tryReadJson(this.#cacheFile) ?? {};
  }

  mentionsOf(file: string): Mentions {
    const key = `${file} ${this.#hashOf(file)}`;
    this.#hasParsed ||= !(key in this.#earlier);
    this.#current[key] = this.#earlier[key] ?? readMentions(file);
    return this.#current[key];
  }

  save(): void {
    if (this.#hasParsed) replaceFile(this.#cacheFile, JSON.stringify(this.#current));
  }
}

function digestOf(spoiled: string[], lines: string[]): string {
  let digest = sha256(lines.join('\n'));
  while (spoiled.includes(digest)) digest = sha256(digest);
  return digest;
}

function writeDigest(folder: string, name: string, digest: string): void {
  const file = join(folder, '.digests', name);
  if (!existsSync(file) || readFileSync(file, 'utf8') !== digest) replaceFile(file, digest);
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
