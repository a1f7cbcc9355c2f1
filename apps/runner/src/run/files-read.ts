import type { FileUse } from '../sandbox/protocol.ts';
import { stateOf } from '../workspace/files.ts';

/** The files that one round has read or imported, each as it was at that moment. */
export class FilesRead {
  readonly #states = new Map<string, string | undefined>();
  /** What the solver writes is no save by the player. So these count only once it has ended. */
  readonly #written = new Set<string>();

  note(use: FileUse): void {
    if ('written' in use) this.#written.add(use.written);
    else if (!this.#states.has(use.read)) this.#states.set(use.read, use.state);
  }

  /** For when the solver has ended. */
  settle(): void {
    for (const file of this.#written) {
      if (this.#states.has(file)) this.#states.set(file, stateOf(file));
    }
    this.#written.clear();
  }

  forget(): void {
    this.#states.clear();
    this.#written.clear();
  }

  /** Looks at the disk, so it does not depend on how soon a change is reported. */
  changedFile(): string | undefined {
    for (const [file, state] of this.#states) {
      if (!this.#written.has(file) && stateOf(file) !== state) return file;
    }
    return undefined;
  }
}
