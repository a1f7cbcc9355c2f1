// Tells whether a day's code and input are those that were timed, on any machine.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { reachOf } from '../bench/reach.ts';
import { ImportGraph } from '../checks/imports.ts';
import { sha256 } from '../hash.ts';
import { memoised, onDemand } from '../lazy.ts';
import type { Request } from '../sandbox/protocol.ts';
import { slashedPath } from '../workspace/context.ts';
import { filesUnder, isGenerated, namesIn, TEST_FILE } from '../workspace/files.ts';
import { tryReadJson } from '../workspace/json.ts';
import type { PuzzlePackage } from '../workspace/packages.ts';
import { digestOfInput } from '../workspace/text.ts';

const VERSION_LENGTH = 10;

export class Versions {
  readonly #home: string;
  readonly #graph: ImportGraph;
  readonly #hashOf = memoised((path) => sha256(readFileSync(join(this.#home, path))));
  /** Hidden files and folders at the top are for git, editors and caches. */
  readonly #paths = onDemand(() =>
    namesIn(this.#home)
      .filter((name) => !name.startsWith('.') && !isGenerated(this.#home, name))
      .flatMap((name) => filesUnder(join(this.#home, name)))
      .filter((file) => !TEST_FILE.test(file))
      .map((file) => slashedPath(this.#home, file)),
  );

  constructor(home: string) {
    this.#home = home;
    this.#graph = new ImportGraph(home);
  }

  of(puzzle: PuzzlePackage, requests: Request[]): string {
    const reach = reachOf(puzzle, this.#graph);
    const paths = this.#paths().filter((path) => reach.includes(path));
    const packages = reach.packages.map(releaseIn);
    const inputs = requests.map(({ input }) => digestOfInput(input.file));
    const files = paths.map((path) => [path, this.#hashOf(path)]);
    return sha256(JSON.stringify([files, packages.sort(), inputs])).slice(0, VERSION_LENGTH);
  }
}

/** The folder itself would not do, since pnpm names it differently on Windows. */
function releaseIn(folder: string): string {
  const manifest = tryReadJson<{ name: string; version: string }>(join(folder, 'package.json'));
  return `${manifest?.name}@${manifest?.version}`;
}
