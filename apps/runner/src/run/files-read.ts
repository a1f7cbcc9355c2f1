import { dirname } from 'node:path';
import type { FileUse, Reading } from '../sandbox/protocol.ts';
import { seenBy } from '../workspace/looks.ts';

/**
 * The paths that one round has looked at or imported, each as it was at that moment. What the solver
 * may have changed itself is no save by the player, so that counts only once the solver has ended.
 */
export class FilesRead {
  readonly #readings = new Map<string, Reading>();
  readonly #written = new Set<string>();
  /** A write may also make these folders, or change the names in them. */
  readonly #aboveWritten = new Set<string>();
  /** What another program reads and writes cannot be seen. */
  #program: 'none' | 'started' | 'ended' = 'none';

  /** If so, an answer may be out of date although no file is known to have changed. */
  get hasUsedProgram(): boolean {
    return this.#program !== 'none';
  }

  note(use: FileUse): void {
    if ('startedProgram' in use) this.#program = 'started';
    else if ('written' in use) {
      this.#written.add(use.written);
      for (const folder of foldersAbove(use.written)) this.#aboveWritten.add(folder);
    } else {
      const key = `${use.look} ${use.read}`;
      if (!this.#readings.has(key)) this.#readings.set(key, { ...use });
    }
  }

  /** For when the solver has ended. */
  settle(): void {
    for (const reading of this.#readings.values()) {
      if (this.#mayBeSolversChange(reading.read))
        reading.state = seenBy(reading.look, reading.read);
    }
    this.#written.clear();
    this.#aboveWritten.clear();
    if (this.#program === 'started') this.#program = 'ended';
  }

  forget(): void {
    this.#readings.clear();
    this.#written.clear();
    this.#aboveWritten.clear();
    this.#program = 'none';
  }

  /** Looks at the disk, so it does not depend on how soon a change is reported. */
  changedFile(): string | undefined {
    for (const { read, look, state } of this.#readings.values()) {
      if (!this.#mayBeSolversChange(read) && seenBy(look, read) !== state) return read;
    }
    return undefined;
  }

  #mayBeSolversChange(path: string): boolean {
    if (this.#program === 'started' || this.#aboveWritten.has(path)) return true;
    return [path, ...foldersAbove(path)].some((one) => this.#written.has(one));
  }
}

function foldersAbove(path: string): string[] {
  const folder = dirname(path);
  return folder === path ? [] : [folder, ...foldersAbove(folder)];
}
