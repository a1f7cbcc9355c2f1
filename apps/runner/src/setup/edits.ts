import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../hash.ts';
import type { Changes } from './changes.ts';

/** Tells which of the tool's files a player has edited, and lists those that were kept or moved. */
export class Edits {
  readonly folder: string;
  /** The edited files and libraries that stay as they are. */
  readonly kept: string[] = [];
  /** The new paths, under kept/, of the edited files that had to make way. */
  readonly moved: string[] = [];
  readonly #changes: Changes;
  readonly #hashes: Record<string, string>;

  /** `hashes` are by path, of each file as the tool last wrote it. */
  constructor(changes: Changes, folder: string, hashes: Record<string, string>) {
    this.folder = folder;
    this.#changes = changes;
    this.#hashes = hashes;
  }

  /** Whether the file is there, and is neither what the tool wrote nor `next`, which it is about to write. */
  isEdited(path: string, next?: Buffer | string): boolean {
    const file = join(this.folder, path);
    if (!existsSync(file)) return false;
    const hash = sha256(readFileSync(file));
    if (hash === this.#hashes[path]) return false;
    return next === undefined || hash !== sha256(next);
  }

  /** Undefined content removes the file. */
  write(path: string, content: Buffer | string | undefined): void {
    this.#changes.write(join(this.folder, path), content);
  }

  /** Moves a file to kept/, without replacing one that an earlier update has put there. */
  setAside(path: string): void {
    let place = `kept/${path}`;
    for (let copy = 2; existsSync(join(this.folder, place)); copy++) place = `kept/${copy}/${path}`;
    this.write(place, readFileSync(join(this.folder, path)));
    this.write(path, undefined);
    this.moved.push(place);
  }
}
